package dev.tweenery.react.tree;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The styles and props that are not Yoga's. Each is named in a script by its constant's name in camel case. */
@SuppressWarnings("ImmutableEnumChecker") // Decoders have no state.
public enum Key {
    OPACITY(Decoder.NUMBER),
    Z_INDEX(Decoder.NUMBER, Effect.ORDER),
    DISPLAY(Decoder.oneOf("flex", "none", "contents"), Effect.LAYOUT),
    SUSPENDED(Decoder.FLAG, Effect.LAYOUT),
    OVERFLOW(Decoder.oneOf("visible", "hidden", "scroll"), Effect.LAYOUT),
    BACKFACE_VISIBILITY(Decoder.oneOf("visible", "hidden")),
    TRANSFORM_ORIGIN(Decoder::origin, Effect.PLACEMENT),

    BACKGROUND_COLOR(Decoder.COLOR),
    BACKGROUND_IMAGE(BackgroundImage::new),
    EXPERIMENTAL__BACKGROUND_IMAGE(BackgroundImage::new),
    BORDER_COLOR(Decoder.COLOR),
    BORDER_LEFT_COLOR(Decoder.COLOR),
    BORDER_TOP_COLOR(Decoder.COLOR),
    BORDER_RIGHT_COLOR(Decoder.COLOR),
    BORDER_BOTTOM_COLOR(Decoder.COLOR),
    BORDER_START_COLOR(Decoder.COLOR),
    BORDER_END_COLOR(Decoder.COLOR),
    BORDER_STYLE(Decoder.oneOf("solid", "dashed", "dotted")),
    BORDER_RADIUS(Decoder.RADIUS),
    BORDER_TOP_LEFT_RADIUS(Decoder.RADIUS),
    BORDER_TOP_RIGHT_RADIUS(Decoder.RADIUS),
    BORDER_BOTTOM_RIGHT_RADIUS(Decoder.RADIUS),
    BORDER_BOTTOM_LEFT_RADIUS(Decoder.RADIUS),
    BORDER_TOP_START_RADIUS(Decoder.RADIUS),
    BORDER_TOP_END_RADIUS(Decoder.RADIUS),
    BORDER_BOTTOM_END_RADIUS(Decoder.RADIUS),
    BORDER_BOTTOM_START_RADIUS(Decoder.RADIUS),

    BOX_SHADOW(Decoder::shadows),
    SHADOW_COLOR(Decoder.COLOR),
    SHADOW_OFFSET(Decoder::offset),
    SHADOW_OPACITY(Decoder.NUMBER),
    SHADOW_RADIUS(Decoder.NUMBER),
    ELEVATION(Decoder.NUMBER),

    COLOR(Decoder.COLOR),
    TEXT_SHADOW_COLOR(Decoder.COLOR),
    TEXT_SHADOW_OFFSET(Decoder::offset),
    TEXT_SHADOW_RADIUS(Decoder.NUMBER),
    TEXT(Decoder::text, Effect.TEXT),
    FONT_FAMILY(Decoder::text, Effect.TEXT),
    FONT_SIZE(Decoder.NUMBER, Effect.TEXT),
    FONT_WEIGHT(Decoder::weight, Effect.TEXT),
    FONT_STYLE(Decoder.oneOf("normal", "italic"), Effect.TEXT),
    LETTER_SPACING(Decoder.NUMBER, Effect.TEXT),
    LINE_HEIGHT(Decoder.NUMBER, Effect.TEXT),
    TEXT_ALIGN(Decoder.oneOf("auto", "left", "center", "right", "justify", "start", "end"), Effect.TEXT),
    TEXT_ALIGN_VERTICAL(Decoder.oneOf("auto", "top", "center", "bottom"), Effect.TEXT),
    VERTICAL_ALIGN(Decoder.oneOf("auto", "top", "middle", "bottom"), Effect.TEXT),
    WRITING_DIRECTION(Decoder.oneOf("auto", "ltr", "rtl"), Effect.TEXT),
    ON_TEXT_LAYOUT(Decoder.FLAG, Effect.TEXT),
    TEXT_TRANSFORM(Decoder.oneOf("none", "uppercase", "lowercase", "capitalize"), Effect.TEXT),
    TEXT_DECORATION_LINE(Decoder.oneOf("none", "underline", "line-through", "underline line-through"), Effect.TEXT),
    NUMBER_OF_LINES(Decoder.NUMBER, Effect.TEXT),
    ELLIPSIZE_MODE(Decoder.oneOf("head", "middle", "tail", "clip"), Effect.TEXT),

    PLACEHOLDER(Decoder::text, Effect.TEXT),
    PLACEHOLDER_TEXT_COLOR(Decoder.COLOR),
    SELECTION_COLOR(Decoder.COLOR),
    CURSOR_COLOR(Decoder.COLOR),
    CARET_HIDDEN(Decoder.FLAG),
    MULTILINE(Decoder.FLAG, Effect.TEXT),
    SECURE_TEXT_ENTRY(Decoder.FLAG, Effect.TEXT),
    MAX_LENGTH(Decoder.NUMBER),
    READ_ONLY(Decoder.FLAG),
    SELECT_TEXT_ON_FOCUS(Decoder.FLAG),
    SUBMIT_BEHAVIOR(Decoder.oneOf("submit", "blurAndSubmit", "newline")),

    SHOWN_VALUE(NumberText::decode, Effect.NUMBER),
    DECIMALS(Decoder.NUMBER, Effect.NUMBER),
    MIN_DIGITS(Decoder.NUMBER, Effect.NUMBER),
    GROUP_SEPARATOR(Decoder::text, Effect.NUMBER),
    DECIMAL_SEPARATOR(Decoder::text, Effect.NUMBER),

    ASSET(Decoder.NUMBER, Effect.PICTURE),
    RESIZE_MODE(Decoder.oneOf("cover", "contain", "stretch", "center", "repeat", "none"), Effect.PICTURE),
    OBJECT_FIT(Decoder.oneOf("cover", "contain", "fill", "scale-down", "none"), Effect.PICTURE),
    REGION(Region::decode, Effect.PICTURE),
    CAP_INSETS(Decoder::insets, Effect.PICTURE),
    ON_DECODED(Decoder.FLAG, Effect.PICTURE),
    IMAGE_RENDERING(Decoder.oneOf("auto", "pixelated", "crisp-edges")),
    TINT_COLOR(Decoder.COLOR),
    BLUR_RADIUS(Decoder.NUMBER),

    TEST_I_D(Decoder::text),
    POINTER_EVENTS(Decoder.oneOf("auto", "none", "box-none", "box-only")),
    HIT_SLOP(Decoder::insets),
    ON_LAYOUT(Decoder.FLAG, Effect.LISTENER),
    ON_TOUCH(Decoder.FLAG),
    ON_HOVER(Decoder.FLAG),
    ON_PAGE_SCROLL(Decoder.FLAG),
    GESTURES(GestureRules::decodeAll),

    FOCUSABLE(Decoder.FLAG),
    TAB_INDEX(Decoder.NUMBER),
    DISABLED(Decoder.FLAG),
    INERT(Decoder.FLAG),
    MODAL(Decoder.FLAG),
    VIRTUALIZED(Decoder.FLAG),
    ENABLE_FOCUS_RING(Decoder.FLAG),
    NEXT_FOCUS_UP(Decoder.NUMBER),
    NEXT_FOCUS_DOWN(Decoder.NUMBER),
    NEXT_FOCUS_LEFT(Decoder.NUMBER),
    NEXT_FOCUS_RIGHT(Decoder.NUMBER),
    NEXT_FOCUS_FORWARD(Decoder.NUMBER),
    CLAIMED_KEYS(Decoder::text),
    ON_KEY(Decoder.FLAG),
    ON_PRESS(Decoder.FLAG),
    ON_REQUEST_CLOSE(Decoder.FLAG),
    ON_CONTEXT_MENU(Decoder.FLAG),
    SEMANTICS(SemanticsDecoder::decode),

    HORIZONTAL(Decoder.FLAG, Effect.LAYOUT),
    SCROLL_ENABLED(Decoder.FLAG),
    BOUNCES(Decoder.FLAG),
    DECELERATION_RATE(Decoder.NUMBER),
    DISABLE_INTERVAL_MOMENTUM(Decoder.FLAG),
    PAGING_ENABLED(Decoder.FLAG),
    SNAP_TO_INTERVAL(Decoder.NUMBER),
    SNAP_TO_OFFSETS(Decoder::numbers),
    SNAP_TO_START(Decoder.FLAG),
    SNAP_TO_END(Decoder.FLAG),
    MAINTAIN_VISIBLE_CONTENT_POSITION(KeptPosition::decode, Effect.LAYOUT),
    SHOWS_HORIZONTAL_SCROLL_INDICATOR(Decoder.FLAG),
    SHOWS_VERTICAL_SCROLL_INDICATOR(Decoder.FLAG),
    PERSISTENT_SCROLLBAR(Decoder.FLAG),
    INDICATOR_STYLE(Decoder.oneOf("default", "black", "white")),
    IS_INVERTED_VIRTUALIZED_LIST(Decoder.FLAG),
    SNAP_TO_ALIGNMENT(Decoder.oneOf("start", "center", "end"));

    /** What has to be worked out again when it changes, besides the picture on the screen. */
    enum Effect {
        NONE,
        ORDER,
        LAYOUT,
        PLACEMENT,
        TEXT,
        NUMBER,
        PICTURE,
        LISTENER
    }

    private static final Map<String, Key> BY_NAME =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(Key::scriptName, key -> key));

    static final int COUNT = BY_NAME.size();

    final Decoder decoder;
    final Effect effect;

    Key(Decoder decoder) {
        this(decoder, Effect.NONE);
    }

    Key(Decoder decoder, Effect effect) {
        this.decoder = decoder;
        this.effect = effect;
    }

    static @Nullable Key named(String name) {
        return BY_NAME.get(name);
    }

    private String scriptName() {
        return Pattern.compile("_(.)")
                .matcher(name().toLowerCase(Locale.ROOT))
                .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
    }
}
