package dev.tweenery.react.tree;

import dev.tweenery.geometry.Point;
import dev.tweenery.react.view.Font;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.TextRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Flattens a text and the texts within it into a paragraph. */
final class TextContent {
    private static final double DEFAULT_SIZE = 14;
    private static final double SMALLEST_SIZE = 0.1;
    private static final double LARGEST_SIZE = 10_000;
    private static final Pattern FIRST_LETTER = Pattern.compile("(?<!\\S)\\p{L}");

    private final ViewNode view;
    private @Nullable Paragraph paragraph;

    /** From the last measuring. */
    double baseline;

    TextContent(ViewNode view) {
        this.view = view;
    }

    void invalidate() {
        paragraph = null;
    }

    Paragraph paragraph() {
        if (paragraph == null) {
            List<TextRun> runs = new ArrayList<>();
            collect(view, runs);
            String align = view.styles().text(Key.TEXT_ALIGN, "auto").replace("auto", "left");
            paragraph = new Paragraph(
                    runs,
                    Paragraph.Align.valueOf(align.toUpperCase(Locale.ROOT)),
                    (int) Math.max(0, view.styles().number(Key.NUMBER_OF_LINES, 0)),
                    Paragraph.Ellipsis.valueOf(
                            view.styles().text(Key.ELLIPSIZE_MODE, "tail").toUpperCase(Locale.ROOT)));
        }
        return paragraph;
    }

    /** The text view that a run was written in. */
    ViewNode ownerOf(int run) {
        List<TextRun> runs = paragraph().runs();
        return run >= 0 && run < runs.size() ? ((Run) runs.get(run)).owner : view;
    }

    /** Strings that are next to each other make one run, so that their glyphs are shaped together. */
    private void collect(ViewNode text, List<TextRun> runs) {
        StringBuilder pending = new StringBuilder();
        for (ViewNode child : text.children) {
            if (child.type() == ViewNode.Type.STRING && !child.styles().flag(Key.SUSPENDED, false)) {
                pending.append(child.styles().text(Key.TEXT, ""));
            } else if (child.type() == ViewNode.Type.TEXT && child.isDisplayed()) {
                addRun(text, pending, runs);
                collect(child, runs);
            }
        }
        addRun(text, pending, runs);
    }

    private void addRun(ViewNode owner, StringBuilder pending, List<TextRun> runs) {
        if (!pending.isEmpty()) {
            runs.add(new Run(owner, pending.toString()));
            pending.setLength(0);
        }
    }

    private final class Run implements TextRun {
        final ViewNode owner;
        private final String text;
        private final Font font;
        private final Shadow shadow = new GlyphShadow();

        Run(ViewNode owner, String written) {
            this.owner = owner;
            text = switch (choice(Key.TEXT_TRANSFORM)) {
                case "uppercase" -> written.toUpperCase(Locale.ROOT);
                case "lowercase" -> written.toLowerCase(Locale.ROOT);
                case "capitalize" ->
                    FIRST_LETTER
                            .matcher(written)
                            .replaceAll(first -> first.group().toUpperCase(Locale.ROOT));
                default -> written;
            };
            font = new Font(
                    choice(Key.FONT_FAMILY),
                    Math.max(SMALLEST_SIZE, Math.min(LARGEST_SIZE, number(Key.FONT_SIZE, DEFAULT_SIZE))),
                    (int) number(Key.FONT_WEIGHT, 400),
                    choice(Key.FONT_STYLE).equals("italic"),
                    number(Key.LETTER_SPACING, 0),
                    Math.max(0, number(Key.LINE_HEIGHT, 0)));
        }

        @Override
        public String text() {
            return text;
        }

        @Override
        public Font font() {
            return font;
        }

        @Override
        public int color() {
            return faded((int) number(Key.COLOR, Styles.BLACK));
        }

        @Override
        public int backgroundColor() {
            Styles styles = inherited(Key.BACKGROUND_COLOR);
            return styles == view.styles() ? 0 : faded(styles.color(Key.BACKGROUND_COLOR, 0));
        }

        @Override
        public boolean isUnderlined() {
            return choice(Key.TEXT_DECORATION_LINE).startsWith("underline");
        }

        @Override
        public boolean isStruckThrough() {
            return choice(Key.TEXT_DECORATION_LINE).endsWith("line-through");
        }

        @Override
        public @Nullable Shadow shadow() {
            return shadow.blur() > 0 || shadow.offsetX() != 0 || shadow.offsetY() != 0 ? shadow : null;
        }

        /** The styles of the nearest text that sets a key, or else those of the outermost. */
        private Styles inherited(Key key) {
            ViewNode at = owner;
            while (at != view && !at.styles().has(key)) {
                at = Objects.requireNonNull(at.parent());
            }
            return at.styles();
        }

        private double number(Key key, double fallback) {
            return inherited(key).number(key, fallback);
        }

        private String choice(Key key) {
            return inherited(key).text(key, "");
        }

        /** A nested text is no group of its own, so its opacity goes into its colours. */
        private int faded(int color) {
            double opacity = 1;
            for (ViewNode at = owner; at != view; at = Objects.requireNonNull(at.parent())) {
                opacity *= at.opacity();
            }
            return Styles.faded(color, opacity);
        }

        private final class GlyphShadow implements Shadow {
            private static final int DEFAULT_COLOR = 0x55000000;

            @Override
            public int color() {
                return faded((int) number(Key.TEXT_SHADOW_COLOR, DEFAULT_COLOR));
            }

            @Override
            public double offsetX() {
                return inherited(Key.TEXT_SHADOW_OFFSET).object(Key.TEXT_SHADOW_OFFSET) instanceof Point at
                        ? at.x()
                        : 0;
            }

            @Override
            public double offsetY() {
                return inherited(Key.TEXT_SHADOW_OFFSET).object(Key.TEXT_SHADOW_OFFSET) instanceof Point at
                        ? at.y()
                        : 0;
            }

            @Override
            public double blur() {
                return Math.max(0, number(Key.TEXT_SHADOW_RADIUS, 0));
            }

            @Override
            public double spread() {
                return 0;
            }

            @Override
            public boolean isInset() {
                return false;
            }
        }
    }
}
