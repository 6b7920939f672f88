package dev.tweenery.examples.film;

import java.awt.image.BufferedImage;
import java.util.List;

/** A running program, on a clock that moves only when it is told to. Times are milliseconds since the start. */
public interface Screen extends AutoCloseable {
    /** What the mouse does. */
    enum Mouse {
        MOVE,
        PRESS,
        DRAG,
        RELEASE
    }

    /** A text that the program shows, with its middle as it is drawn. */
    record Caption(String text, double x, double y) {}

    void stepTo(long millis);

    void mouse(Mouse action, int x, int y, long millis);

    default void type(char letter) {
        throw new UnsupportedOperationException(getClass().getSimpleName() + " has no keyboard");
    }

    List<Caption> captions();

    BufferedImage paint();

    @Override
    void close();
}
