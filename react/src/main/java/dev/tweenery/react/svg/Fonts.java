package dev.tweenery.react.svg;

import dev.tweenery.lottie.LottieHost;
import dev.tweenery.react.text.Glyphs;
import java.util.List;

/** The host's fonts. */
public interface Fonts {
    /** The size at which all text is shaped. Its outlines are then scaled. */
    int SIZE = LottieHost.FONT_SIZE;

    /** Shapes one line, and gives its pieces from left to right. */
    List<Glyphs> shape(String text, String family, int weight, boolean italic, double spacing);
}
