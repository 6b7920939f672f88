package dev.tweenery.cli.output;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;

/** Writes an animation's frames to a draft, one at a time, in memory that does not grow with their number. */
interface FrameSink extends Closeable {
    /** Adds a {@code TYPE_INT_RGB} frame of the same size as the first. The caller may reuse the image. */
    void add(BufferedImage frame) throws IOException;

    /** Completes the draft. */
    void finish() throws IOException;

    @Override
    default void close() throws IOException {}
}
