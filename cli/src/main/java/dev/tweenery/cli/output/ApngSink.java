package dev.tweenery.cli.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tweenery.cli.output.FrameDiffer.Patch;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a looping, lossless animated PNG, which the JDK's encoder cannot. Each frame holds only its changes. */
final class ApngSink implements FrameSink {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int LONGEST_DELAY = 0xFFFF;
    private static final byte RGBA = 6;
    private static final byte FILTER_SUB = 1;
    private static final byte DISPOSE_NONE = 0;
    private static final byte BLEND_OVER = 1;

    private final int framesPerSecond;
    private final RandomAccessFile out;

    private @Nullable FrameDiffer differ;
    private long controlPosition;
    private int written;
    private int sequence;

    /** Held back until the next change, which says how long it shows. */
    private @Nullable Patch pending;

    private int pendingFrames;

    ApngSink(Path draft, int framesPerSecond) throws IOException {
        this.framesPerSecond = framesPerSecond;
        out = new RandomAccessFile(draft.toFile(), "rw");
    }

    @Override
    public void add(BufferedImage frame) throws IOException {
        if (differ == null) {
            differ = new FrameDiffer(frame.getWidth(), frame.getHeight());
            out.writeLong(SIGNATURE);
            ByteBuffer header = ByteBuffer.allocate(13).putInt(frame.getWidth()).putInt(frame.getHeight());
            chunk("IHDR", header.put((byte) 8).put(RGBA));
            controlPosition = out.getFilePointer();
            writeControl();
        }
        Patch patch = differ.next(frame);
        if (patch != null || pendingFrames == LONGEST_DELAY) {
            writePending();
            pending = patch != null ? patch : new Patch(new Rectangle(1, 1), new int[1]);
        }
        pendingFrames++;
    }

    @Override
    public void finish() throws IOException {
        if (pending == null) {
            throw new IllegalStateException("an animated PNG needs at least one frame");
        }
        writePending();
        chunk("IEND", ByteBuffer.allocate(0));
        out.seek(controlPosition);
        writeControl();
        out.close();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    /** The number of frames, and zero plays, which means no end. */
    private void writeControl() throws IOException {
        chunk("acTL", ByteBuffer.allocate(8).putInt(written).putInt(0));
    }

    private void writePending() throws IOException {
        if (pending == null) {
            return;
        }
        Rectangle area = pending.area();
        ByteBuffer control = ByteBuffer.allocate(26).putInt(sequence++);
        control.putInt(area.width).putInt(area.height).putInt(area.x).putInt(area.y);
        control.putShort((short) pendingFrames).putShort((short) framesPerSecond);
        chunk("fcTL", control.put(DISPOSE_NONE).put(BLEND_OVER));

        byte[] data = compress(pending.pixels(), area.width);
        if (written++ == 0) {
            chunk("IDAT", ByteBuffer.wrap(data));
        } else {
            chunk(
                    "fdAT",
                    ByteBuffer.allocate(4 + data.length).putInt(sequence++).put(data));
        }
        pendingFrames = 0;
    }

    private static byte[] compress(int[] pixels, int width) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream deflated = new DeflaterOutputStream(bytes)) {
            byte[] row = new byte[1 + 4 * width];
            row[0] = FILTER_SUB;
            for (int start = 0; start < pixels.length; start += width) {
                int left = 0;
                for (int x = 0, at = 1; x < width; x++) {
                    int rgba = Integer.rotateLeft(pixels[start + x], 8);
                    for (int shift = 24; shift >= 0; shift -= 8) {
                        row[at++] = (byte) ((rgba >> shift) - (left >> shift));
                    }
                    left = rgba;
                }
                deflated.write(row);
            }
        }
        return bytes.toByteArray();
    }

    @SuppressWarnings("ByteBufferBackingArray") // Each buffer is made here, and is all of its array.
    private void chunk(String type, ByteBuffer content) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(12 + content.capacity());
        chunk.putInt(content.capacity()).put(type.getBytes(US_ASCII)).put(content.array());
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, chunk.position() - 4);
        out.write(chunk.putInt((int) checksum.getValue()).array());
    }
}
