package dev.tweenery.lottie;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a text layer shows.
 *
 * @param documents its keyframes, each held until the next
 * @param alignment where each character turns, in percent of its advance and of the ascent, from its foot's middle
 */
record Text(int id, List<Document> documents, List<Animator> animators, Track alignment) implements Layer.Content {
    /** @param ascent at a size of 100, as the glyphs are */
    record Font(String family, String style, double ascent, Map<String, Glyph> glyphs) {}

    record Glyph(Item.Group outline, double advance) {}

    /** Where a paragraph is wrapped. */
    record Box(double left, double top, double width) {}

    /**
     * Text in one style.
     *
     * @param characters as a reader sees them, with {@code "\n"} between lines
     * @param justification the share of a line's spare width that goes before it
     * @param tracking the space added after each character
     * @param fill red, green and blue
     */
    record Document(
            double start,
            List<String> characters,
            Font font,
            double size,
            double justification,
            double tracking,
            double lineHeight,
            double baselineShift,
            @Nullable Box box,
            @Nullable Track fill,
            @Nullable Track stroke,
            double strokeWidth,
            boolean strokeOnTop) {}

    /** Changes each character by as much as its selector covers it. The transform's anchor and position are offsets. */
    record Animator(
            TextSelector selector,
            Transform transform,
            Track tracking,
            @Nullable Track fill,
            @Nullable Track stroke,
            Track strokeWidth) {}
}
