package dev.tweenery.cli.input;

import dev.tweenery.react.keyboard.KeyPress;

/** What an input script acts on. */
public interface Controls {
    /** The pointer goes down. */
    void down(double x, double y);

    /** The pointer moves while it is down. */
    void move(double x, double y);

    /** The pointer goes up. */
    void up(double x, double y);

    /** The wheel turns over a point. */
    void wheel(double x, double y, double deltaX, double deltaY);

    /** A key goes down, types its character if it has one, and comes up. */
    void strike(KeyPress key);
}
