package dev.tweenery.cli.demo;

import java.awt.Graphics2D;

/** One card of the demo. Its origin is the centre of the card's picture. */
interface Scene {
    String title();

    /** The live numbers under the title. */
    String reading();

    void paint(Graphics2D graphics);

    /** A click anywhere on the stage. */
    default void click(double x, double y) {}
}
