package dev.tweenery.react.view;

import dev.tweenery.geometry.Size;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A toolkit's part in showing a root. Unless a method says otherwise, it is called on the animator's thread. */
public interface ViewLayer {
    /**
     * Measures a text as it would be painted.
     *
     * @param maxWidth where lines wrap, which may be infinite
     */
    TextSize measure(Paragraph paragraph, double maxWidth);

    /**
     * The size of an image's pixels as they are stored, from its header. This is called on the script's thread, once for
     * each image.
     *
     * @throws IOException if it is not an image that this layer can show
     */
    Size imageSize(ImageSource image) throws IOException;

    /**
     * Tries a font as it is imported, before any {@link Font} has it. This is called on the script's thread.
     *
     * @throws IOException if this layer cannot draw with it
     */
    default void checkFont(FontFile font) throws IOException {}

    /**
     * Decodes an image, without turning it upright. This may be called on any thread, and on several at once.
     *
     * @param shrinking what its sides are about to be divided by, in case the decoder can save work by that
     * @return null if this layer reads the files itself, and never asks a picture for its {@link Picture#bitmap}
     * @throws IOException if the image is damaged
     */
    default @Nullable DecodedImage decode(ImageSource image, int shrinking) throws IOException {
        return null;
    }

    /** The application's image that a script means by {@code {uri: name}}, or null. This is called on the script's thread. */
    default @Nullable NamedImage image(String name) {
        return null;
    }

    /** The tree needs painting again. This comes at most once a frame, before the paint phase, and after input. */
    void changed();

    /** A view has gone for good, so whatever was {@linkplain View#attach attached} to it can be freed. */
    default void released(View view) {}

    /** The clipboard of its text inputs, which is asked for once. Without this, they share one of their own. */
    default Clipboard clipboard() {
        return Clipboard.inMemory();
    }

    /** Which run of a text view is at a point of that view, or -1. Without this, nested texts cannot be pressed. */
    default int runAt(View text, double x, double y) {
        return -1;
    }
}
