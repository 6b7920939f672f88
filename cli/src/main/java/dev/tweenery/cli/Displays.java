package dev.tweenery.cli;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;

/** AWT decides once, on first use, whether it has a display. Call one of these before any other use of it. */
final class Displays {
    /** What became of the attempt to reach a display. */
    enum Connection {
        OPEN,
        NONE,
        /** One is named but does not answer. AWT is now broken for this process, even for drawing on images. */
        FAILED
    }

    private Displays() {}

    /** For work on images, which a stale DISPLAY must not spoil. */
    static void ignore() {
        System.setProperty("java.awt.headless", "true");
    }

    static Connection connect() {
        try {
            return GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance()
                    ? Connection.NONE
                    : Connection.OPEN;
        } catch (AWTError | UnsatisfiedLinkError unreachable) {
            return Connection.FAILED;
        }
    }
}
