package dev.tweenery.cli.output;

import dev.tweenery.cli.output.FrameDiffer.Patch;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a looping GIF with the JDK's encoder. Each frame holds only its changes, in a palette of its own. */
final class GifSink implements FrameSink {
    /** GIF counts in hundredths of a second, and browsers slow a delay of one hundredth to ten. */
    private static final int FASTEST = 50;

    private static final int LONGEST_DELAY = 0xFFFF;

    private final int framesPerSecond;
    private final OutputStream bytes;
    private final ImageOutputStream stream;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();

    private @Nullable FrameDiffer differ;
    private long frames;
    private long writtenHundredths;

    /** Held back until the next change, which says how long it shows. */
    private @Nullable Patch pending;

    GifSink(Path draft, int framesPerSecond) throws IOException {
        if (framesPerSecond < 1 || framesPerSecond > FASTEST) {
            throw new IllegalArgumentException(
                    "a GIF plays at 1 to " + FASTEST + " frames a second, not " + framesPerSecond);
        }
        this.framesPerSecond = framesPerSecond;
        bytes = Files.newOutputStream(draft);
        stream = new MemoryCacheImageOutputStream(bytes);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    @Override
    public void add(BufferedImage frame) throws IOException {
        if (differ == null) {
            differ = new FrameDiffer(frame.getWidth(), frame.getHeight());
        }
        Patch patch = differ.next(frame);
        if (patch != null || hundredthsAt(frames + 1) - writtenHundredths > LONGEST_DELAY) {
            writePending();
            pending = patch != null ? patch : new Patch(new Rectangle(1, 1), new int[1]);
        }
        frames++;
    }

    @Override
    public void finish() throws IOException {
        if (frames == 0) {
            throw new IllegalStateException("a GIF needs at least one frame");
        }
        writePending();
        writer.endWriteSequence();
        stream.flush();
        bytes.close();
    }

    @Override
    public void close() throws IOException {
        writer.dispose();
        bytes.close();
    }

    /** Rounding the running total keeps a rate such as 30 from drifting. */
    private long hundredthsAt(long frame) {
        return Math.round(100.0 * frame / framesPerSecond);
    }

    private void writePending() throws IOException {
        if (pending != null) {
            long delay = hundredthsAt(frames) - writtenHundredths;
            Rectangle area = pending.area();
            BufferedImage image = Palette.index(pending.pixels(), area.width, area.height);
            writer.writeToSequence(new IIOImage(image, null, metadata(image, area, delay)), null);
            stream.flush();
            writtenHundredths += delay;
        }
    }

    private IIOMetadata metadata(BufferedImage image, Rectangle area, long delay) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", area.x,
                        "imageTopPosition", area.y,
                        "imageWidth", area.width,
                        "imageHeight", area.height,
                        "interlaceFlag", false)));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "delayTime",
                        delay,
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        true,
                        "transparentColorIndex",
                        0)));
        if (writtenHundredths == 0) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0}); // Repeat without end.
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.setFromTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}
