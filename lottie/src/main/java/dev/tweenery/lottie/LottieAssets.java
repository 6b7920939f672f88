package dev.tweenery.lottie;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Gives the bytes of the images that a Lottie file names but does not hold. It is asked only while the file loads. */
@FunctionalInterface
public interface LottieAssets {
    /** Has no assets. */
    LottieAssets NONE = name -> null;

    /** The assets that {@link Lottie#read(Path)} uses: those in a file's own folder and in the folders inside it. */
    static LottieAssets beside(Path file) {
        return Folder.around(file);
    }

    /**
     * Returns an asset's bytes, or null if there is none, which {@link Lottie#ignored()} then lists.
     *
     * @param name the asset's folder and name as the file gives them, such as {@code images/img_0.png}. It comes from
     *     a stranger, so it may be absolute, climb with {@code ..}, or be a URL
     * @throws IOException if the asset cannot or must not be read, which fails the loading
     */
    byte @Nullable [] read(String name) throws IOException;
}
