package dev.tweenery.cli.output;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Several sinks that take the same frames. They finish in the order in which they were included. */
public final class Outputs implements FrameSink {
    private final Deque<FrameSink> sinks = new ArrayDeque<>();

    /** Starts with none. */
    public Outputs() {}

    /** Takes charge of a sink, and closes it with the rest. */
    public void include(FrameSink sink) {
        sinks.add(sink);
    }

    @Override
    public void add(BufferedImage frame) throws IOException {
        for (FrameSink sink : sinks) {
            sink.add(frame);
        }
    }

    @Override
    public void finish() throws IOException {
        for (FrameSink sink : sinks) {
            sink.finish();
        }
    }

    @Override
    public void close() throws IOException {
        if (!sinks.isEmpty()) {
            try {
                sinks.remove().close();
            } finally {
                close();
            }
        }
    }
}
