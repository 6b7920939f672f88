package dev.tweenery.cli.demo.basics;

import java.awt.Graphics2D;

/** One card of the opening scene. Its origin is the centre of the card's picture. */
interface Card {
    String title();

    /** The live numbers under the title. */
    String reading();

    void paint(Graphics2D graphics);

    /** A click anywhere in the scene. */
    default void click(double x, double y) {}
}
