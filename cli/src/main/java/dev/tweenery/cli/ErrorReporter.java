package dev.tweenery.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns what a subcommand throws into a message and an exit status: a {@link ParameterException} for wrong usage, or an
 * {@link IOException} for a file. Anything else is a bug.
 */
final class ErrorReporter implements IParameterExceptionHandler, IExecutionExceptionHandler {
    @Override
    public int handleParseException(ParameterException error, String[] arguments) {
        PrintWriter err = error.getCommandLine().getErr();
        String name = error.getCommandLine().getCommandSpec().qualifiedName();
        err.println(name + ": " + error.getMessage());
        UnmatchedArgumentException.printSuggestions(error, err);
        err.println("See '" + name + " --help'.");
        return ExitStatus.CANNOT_RUN;
    }

    @Override
    public int handleExecutionException(Exception error, CommandLine command, ParseResult parsed) {
        Throwable cause = error instanceof UncheckedIOException ? error.getCause() : error;
        if (cause instanceof IOException failure) {
            command.getErr().println(command.getCommandSpec().qualifiedName() + ": " + describe(failure));
            return ExitStatus.CANNOT_RUN;
        }
        error.printStackTrace(command.getErr());
        return ExitStatus.BUG;
    }

    /** The two commonest failures come with no words of their own. */
    private static String describe(IOException error) {
        if (error instanceof FileSystemException failure && failure.getReason() == null) {
            if (failure instanceof NoSuchFileException) {
                return failure.getFile() + ": no such file or folder";
            }
            if (failure instanceof AccessDeniedException) {
                return failure.getFile() + ": permission denied";
            }
        }
        return Objects.requireNonNullElse(error.getMessage(), error.toString());
    }
}
