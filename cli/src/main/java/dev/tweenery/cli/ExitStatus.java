package dev.tweenery.cli;

/** What a subcommand returns. */
final class ExitStatus {
    static final int FINE = 0;

    /** The input had faults, which have been reported on standard error. */
    static final int FAULTY_INPUT = 1;

    /** Wrong usage, or a file that cannot be read or written. */
    static final int CANNOT_RUN = 2;

    /** A fault of this program, reported with its stack trace. */
    static final int BUG = 70;

    private ExitStatus() {}
}
