package dev.tweenery.react.view;

/**
 * The room that a paragraph takes.
 *
 * @param width that of the longest line
 * @param height that of all the lines
 * @param baseline from the top to the first line's baseline
 */
public record TextSize(double width, double height, double baseline) {}
