package dev.tweenery.benchmarks;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** The least that a JVM can do to show something, which a first frame is compared with. */
final class LineOfText {
    private LineOfText() {}

    /** Draws one line of text into the PNG that the argument names. */
    public static void main(String[] arguments) throws IOException {
        BufferedImage image = new BufferedImage(400, 400, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.drawString("One line of text", 20, 40);
        graphics.dispose();
        ImageIO.write(image, "png", new File(arguments[0]));
    }
}
