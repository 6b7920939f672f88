package dev.tweenery.react.tree;

import dev.tweenery.geometry.Point;
import dev.tweenery.react.view.Font;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.TextRun;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Characters in the style of the text that they were written in, and of the texts around that. */
final class StyledRun implements TextRun {
    private static final double DEFAULT_SIZE = 14;
    private static final double SMALLEST_SIZE = 0.1;
    private static final double LARGEST_SIZE = 10_000;
    private static final Pattern FIRST_LETTER = Pattern.compile("(?<!\\S)\\p{L}");
    private static final int PLACEHOLDER_COLOR = 0xFF8E8E93;

    private enum Use {
        TEXT,
        /** Each character keeps its index. */
        EDITED,
        PLACEHOLDER
    }

    final ViewNode owner;
    /** The outermost text. */
    private final ViewNode view;

    private final Use use;
    private final String text;
    private final Font font;
    private final Shadow shadow = new GlyphShadow();

    private StyledRun(ViewNode view, ViewNode owner, String written, Use use) {
        this.view = view;
        this.owner = owner;
        this.use = use;
        String transformed = transform(written);
        text = use == Use.EDITED && transformed.length() != written.length() ? written : transformed;
        String family = choice(Key.FONT_FAMILY);
        int weight = (int) number(Key.FONT_WEIGHT, 400);
        boolean italic = choice(Key.FONT_STYLE).equals("italic");
        font = new Font(
                family,
                Math.max(SMALLEST_SIZE, Math.min(LARGEST_SIZE, number(Key.FONT_SIZE, DEFAULT_SIZE))),
                weight,
                italic,
                number(Key.LETTER_SPACING, 0),
                Math.max(0, number(Key.LINE_HEIGHT, 0)),
                view.tree.fonts.find(family, weight, italic));
    }

    static StyledRun of(ViewNode outermost, ViewNode owner, String text) {
        return new StyledRun(outermost, owner, text, Use.TEXT);
    }

    static StyledRun edited(ViewNode input, String text) {
        return new StyledRun(input, input, text, Use.EDITED);
    }

    static StyledRun placeholder(ViewNode input, String text) {
        return new StyledRun(input, input, text, Use.PLACEHOLDER);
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
        return use == Use.PLACEHOLDER
                ? (int) number(Key.PLACEHOLDER_TEXT_COLOR, PLACEHOLDER_COLOR)
                : faded((int) number(Key.COLOR, Styles.BLACK));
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

    private String transform(String written) {
        return switch (choice(Key.TEXT_TRANSFORM)) {
            case "uppercase" -> written.toUpperCase(Locale.ROOT);
            case "lowercase" -> written.toLowerCase(Locale.ROOT);
            case "capitalize" ->
                FIRST_LETTER.matcher(written).replaceAll(first -> first.group().toUpperCase(Locale.ROOT));
            default -> written;
        };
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
            return inherited(Key.TEXT_SHADOW_OFFSET).object(Key.TEXT_SHADOW_OFFSET) instanceof Point at ? at.x() : 0;
        }

        @Override
        public double offsetY() {
            return inherited(Key.TEXT_SHADOW_OFFSET).object(Key.TEXT_SHADOW_OFFSET) instanceof Point at ? at.y() : 0;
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
