package dev.tweenery.react.view;

/**
 * An image that the application has loaded itself, and that scripts show by its name.
 *
 * @param bitmap what holds it, such as a page of an atlas
 * @param sprite where it lies in that
 */
public record NamedImage(Bitmap bitmap, Sprite sprite) {}
