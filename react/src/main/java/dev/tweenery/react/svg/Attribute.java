package dev.tweenery.react.svg;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The props of SVG elements that are understood. */
@SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
enum Attribute {
    // Children inherit these, up to TEXT_ANCHOR.
    COLOR("color", Syntax.COLOR),
    FILL("fill", Syntax.PAINT),
    FILL_OPACITY("fillOpacity", Syntax.LENGTH),
    FILL_RULE("fillRule", "nonzero", "evenodd"),
    CLIP_RULE("clipRule", "nonzero", "evenodd"),
    STROKE("stroke", Syntax.PAINT),
    STROKE_OPACITY("strokeOpacity", Syntax.LENGTH),
    STROKE_WIDTH("strokeWidth", Syntax.LENGTH),
    STROKE_LINECAP("strokeLinecap", "butt", "round", "square"),
    STROKE_LINEJOIN("strokeLinejoin", "miter", "round", "bevel"),
    STROKE_MITERLIMIT("strokeMiterlimit", Syntax.LENGTH),
    STROKE_DASHARRAY("strokeDasharray", Syntax.NUMBERS),
    STROKE_DASHOFFSET("strokeDashoffset", Syntax.LENGTH),
    FONT_FAMILY("fontFamily", Syntax.TEXT),
    FONT_SIZE("fontSize", Syntax.LENGTH),
    FONT_WEIGHT("fontWeight", Syntax.WEIGHT),
    FONT_STYLE("fontStyle", "normal", "italic", "oblique"),
    LETTER_SPACING("letterSpacing", Syntax.LENGTH),
    ALIGNMENT_BASELINE("alignmentBaseline", Syntax.BASELINE),
    TEXT_ANCHOR("textAnchor", "start", "middle", "end"),

    VIEW_BOX("viewBox", Syntax.VIEW_BOX),
    PRESERVE_ASPECT_RATIO("preserveAspectRatio", Syntax.ALIGNMENT),

    ID("id", Syntax.TEXT),
    HREF("href", Syntax.REFERENCE),
    CLIP_PATH("clipPath", Syntax.REFERENCE),
    MASK("mask", Syntax.REFERENCE),
    MASK_TYPE("maskType", "luminance", "alpha"),
    MASK_UNITS("maskUnits", "objectBoundingBox", "userSpaceOnUse"),
    OPACITY("opacity", Syntax.LENGTH),
    DISPLAY("display", Syntax.TEXT),
    VECTOR_EFFECT("vectorEffect", "none", "default", "non-scaling-stroke", "nonScalingStroke"),

    TRANSFORM("transform", Syntax.TRANSFORM),
    TRANSLATE("translate", Syntax.NUMBERS),
    TRANSLATE_X("translateX", Syntax.LENGTH),
    TRANSLATE_Y("translateY", Syntax.LENGTH),
    ORIGIN("origin", Syntax.NUMBERS),
    ORIGIN_X("originX", Syntax.LENGTH),
    ORIGIN_Y("originY", Syntax.LENGTH),
    SCALE("scale", Syntax.NUMBERS),
    SCALE_X("scaleX", Syntax.LENGTH),
    SCALE_Y("scaleY", Syntax.LENGTH),
    SKEW("skew", Syntax.NUMBERS),
    SKEW_X("skewX", Syntax.LENGTH),
    SKEW_Y("skewY", Syntax.LENGTH),
    ROTATION("rotation", Syntax.LENGTH),

    X("x", Syntax.LENGTH),
    Y("y", Syntax.LENGTH),
    DX("dx", Syntax.LENGTH),
    DY("dy", Syntax.LENGTH),
    WIDTH("width", Syntax.LENGTH),
    HEIGHT("height", Syntax.LENGTH),
    X1("x1", Syntax.LENGTH),
    Y1("y1", Syntax.LENGTH),
    X2("x2", Syntax.LENGTH),
    Y2("y2", Syntax.LENGTH),
    CX("cx", Syntax.LENGTH),
    CY("cy", Syntax.LENGTH),
    FX("fx", Syntax.LENGTH),
    FY("fy", Syntax.LENGTH),
    R("r", Syntax.LENGTH),
    RX("rx", Syntax.LENGTH),
    RY("ry", Syntax.LENGTH),
    D("d", Syntax.PATH),
    POINTS("points", Syntax.NUMBERS),
    TEXT("text", Syntax.TEXT),

    GRADIENT_UNITS("gradientUnits", "objectBoundingBox", "userSpaceOnUse"),
    GRADIENT_TRANSFORM("gradientTransform", Syntax.TRANSFORM),
    OFFSET("offset", Syntax.LENGTH),
    STOP_COLOR("stopColor", Syntax.COLOR),
    STOP_OPACITY("stopOpacity", Syntax.LENGTH);

    /** How a value is written. */
    enum Syntax {
        LENGTH,
        NUMBERS,
        COLOR,
        PAINT,
        CHOICE,
        TEXT,
        WEIGHT,
        BASELINE,
        REFERENCE,
        TRANSFORM,
        PATH,
        VIEW_BOX,
        ALIGNMENT
    }

    private static final Map<String, Attribute> BY_PROP =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(each -> each.prop, each -> each));

    final String prop;
    final Syntax syntax;
    final List<String> choices;

    Attribute(String prop, Syntax syntax) {
        this.prop = prop;
        this.syntax = syntax;
        choices = List.of();
    }

    /** One whose value is kept as the index of a word. */
    Attribute(String prop, String... choices) {
        this.prop = prop;
        syntax = Syntax.CHOICE;
        this.choices = List.of(choices);
    }

    static @Nullable Attribute named(String prop) {
        return BY_PROP.get(prop);
    }

    /** Whether the outermost {@code Svg} has it. For that, the others are styles of its view. */
    boolean isOfRoot() {
        return compareTo(PRESERVE_ASPECT_RATIO) <= 0;
    }
}
