package dev.tweenery.react.swing;

import dev.tweenery.geometry.Size;
import dev.tweenery.react.swing.paint.Java2dCanvas;
import dev.tweenery.react.swing.text.FontFiles;
import dev.tweenery.react.swing.text.Java2dGlyphs;
import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.Clipboard;
import dev.tweenery.react.view.DecodedImage;
import dev.tweenery.react.view.FontFile;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.TextSize;
import dev.tweenery.react.view.View;
import dev.tweenery.react.view.ViewLayer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The view layer of one root, and the picture of it, which is painted again only when something has changed. */
final class Java2dLayer implements ViewLayer, Typefaces<Java2dGlyphs> {
    private final Java2dCanvas canvas = new Java2dCanvas();
    private final Runnable onChange;
    private final Clipboard clipboard;
    private @Nullable BufferedImage image;
    private double paintedRatio;
    private int paintedBackground;
    private boolean stale = true;

    Java2dLayer(Runnable onChange, Clipboard clipboard) {
        this.clipboard = clipboard;
        this.onChange = onChange;
    }

    /** The picture, of {@code TYPE_INT_RGB} if the background is opaque. It is the same object while it can be. */
    BufferedImage picture(View root, int width, int height, double pixelRatio, int background) {
        int type = background >>> 24 == 0xff ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB_PRE;
        if (image == null || image.getWidth() != width || image.getHeight() != height || image.getType() != type) {
            image = new BufferedImage(width, height, type);
            stale = true;
        }
        if (stale || pixelRatio != paintedRatio || background != paintedBackground) {
            stale = false;
            paintedRatio = pixelRatio;
            paintedBackground = background;
            canvas.paint(root, image, pixelRatio, background);
        }
        return image;
    }

    /** For a change that the root does not know of. */
    void invalidate() {
        stale = true;
    }

    @Override
    public void changed() {
        stale = true;
        onChange.run();
    }

    @Override
    public TextSize measure(Paragraph paragraph, double maxWidth) {
        return canvas.painter().measure(paragraph, maxWidth);
    }

    @Override
    public Typeface<Java2dGlyphs> typeface(TextRun run) {
        return Java2dGlyphs.typeface(run);
    }

    @Override
    public Clipboard clipboard() {
        return clipboard;
    }

    @Override
    public Size imageSize(ImageSource source) throws IOException {
        return ImageFiles.size(source);
    }

    @Override
    public DecodedImage decode(ImageSource source, int shrinking) throws IOException {
        return ImageFiles.decode(source, shrinking);
    }

    @Override
    public void checkFont(FontFile font) throws IOException {
        FontFiles.open(font);
    }

    @Override
    public int runAt(View text, double x, double y) {
        return canvas.painter().runAt(text, x, y);
    }
}
