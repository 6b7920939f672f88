package dev.tweenery.cli.input;

/** What an input script acts on. */
public interface Pointer {
    /** The pointer goes down. */
    void down(double x, double y);

    /** The pointer moves while it is down. */
    void move(double x, double y);

    /** The pointer goes up. */
    void up(double x, double y);

    /** The wheel turns over a point. */
    void wheel(double x, double y, double deltaX, double deltaY);
}
