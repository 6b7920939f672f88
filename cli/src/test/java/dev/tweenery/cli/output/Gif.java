package dev.tweenery.cli.output;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ObjIntConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;

/** Plays a GIF as a viewer would. */
public final class Gif {
    private Gif() {}

    /** Shows each whole picture with its delay in hundredths of a second. The image is reused. */
    public static void play(Path file, ObjIntConsumer<BufferedImage> viewer) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream stream = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(stream);
            BufferedImage canvas =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = canvas.createGraphics();
            for (int i = 0, count = reader.getNumImages(true); i < count; i++) {
                IIOMetadataNode tree =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                graphics.drawImage(
                        reader.read(i),
                        number(tree, "ImageDescriptor", "imageLeftPosition"),
                        number(tree, "ImageDescriptor", "imageTopPosition"),
                        null);
                viewer.accept(canvas, number(tree, "GraphicControlExtension", "delayTime"));
            }
        }
    }

    private static int number(IIOMetadataNode tree, String element, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }
}
