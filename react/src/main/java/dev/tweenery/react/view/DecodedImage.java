package dev.tweenery.react.view;

/** What a toolkit's decoder has made of a file, in whatever form it keeps that. It is read once, and closed. */
public interface DecodedImage extends AutoCloseable {
    /** The number of columns. */
    int width();

    /** The number of rows. */
    int height();

    /** Fills an array with one row, counted from the top, as ARGB with straight alpha. */
    void readRow(int y, int[] pixels);

    @Override
    default void close() {}
}
