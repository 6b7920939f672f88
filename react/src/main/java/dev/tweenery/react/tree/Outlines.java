package dev.tweenery.react.tree;

import dev.tweenery.react.svg.Fonts;
import dev.tweenery.react.text.Glyphs;
import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.Font;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.TextRun;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shapes texts for the rasteriser, in the fonts that a {@code Text} would have. */
record Outlines(ViewTree tree) implements Fonts {
    @Override
    public List<Glyphs> shape(String text, String family, int weight, boolean italic, double spacing) {
        if (!(tree.layer instanceof Typefaces<?> typefaces)) {
            return List.of();
        }
        Font font = new Font(family, SIZE, weight, italic, spacing, 0, tree.fonts.find(family, weight, italic));
        Typeface.Shaper<? extends Glyphs> shaper =
                typefaces.typeface(new Run(text, font)).shaper();
        Bidi bidi = new Bidi(text, Bidi.DIRECTION_LEFT_TO_RIGHT);
        byte[] levels = new byte[text.length()];
        List<Glyphs> pieces = new ArrayList<>();
        for (int run = 0; run < bidi.getRunCount(); run++) {
            for (int start = bidi.getRunStart(run); start < bidi.getRunLimit(run); ) {
                int end = shaper.endOfFont(text, start, bidi.getRunLimit(run));
                levels[pieces.size()] = (byte) bidi.getRunLevel(run);
                pieces.add(shaper.shape(text.substring(start, end), bidi.getRunLevel(run) % 2 == 1, 0));
                start = end;
            }
        }
        Glyphs[] ordered = pieces.toArray(Glyphs[]::new);
        if (ordered.length > 1) {
            Bidi.reorderVisually(levels, 0, ordered, 0, ordered.length);
        }
        return List.of(ordered);
    }

    private record Run(String text, Font font) implements TextRun {
        @Override
        public int color() {
            return 0;
        }

        @Override
        public int backgroundColor() {
            return 0;
        }

        @Override
        public boolean isUnderlined() {
            return false;
        }

        @Override
        public boolean isStruckThrough() {
            return false;
        }

        @Override
        public @Nullable Shadow shadow() {
            return null;
        }
    }
}
