package dev.tweenery.cli.plot;

import java.io.IOException;
import java.io.OutputStream;

/** The little that a chart draws, in either format. The paper is white, and colours are {@code 0xRRGGBB}. */
interface Canvas {
    int INK = 0x1f2937;
    int MUTED = 0x6b7280;
    int AXIS = 0x9ca3af;
    int GRID = 0xe5e7eb;

    /** Which part of a text is at its x. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    /** A line through points, given as x, y, x, y and so on. */
    void line(int color, double width, double... points);

    void text(String text, double x, double baseline, int size, Anchor anchor, int color);

    void writeTo(OutputStream out) throws IOException;
}
