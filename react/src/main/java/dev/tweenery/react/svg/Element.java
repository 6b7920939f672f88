package dev.tweenery.react.svg;

import dev.tweenery.react.view.Placement;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One element of an SVG picture, with its attributes as they were last rendered or animated. */
@SuppressWarnings("EnumOrdinal") // The attributes index arrays, so that a number is set with no boxing.
public final class Element {
    /** The element's name. */
    enum Kind {
        ROOT,
        SVG,
        G,
        DEFS,
        USE,
        SYMBOL,
        CLIPPATH,
        MASK,
        LINEARGRADIENT,
        RADIALGRADIENT,
        STOP,
        PATH,
        RECT,
        CIRCLE,
        ELLIPSE,
        LINE,
        POLYGON,
        POLYLINE,
        TEXT,
        TSPAN,
        CHARACTERS,
        UNKNOWN
    }

    /** What the element needs of the view that stands for it. */
    public interface Owner {
        /** The transform that was given as a list of steps, as for any view. */
        Placement placement();

        /** Whether React has hidden it. */
        boolean isSuspended();

        /** Its {@code pointerEvents}. */
        String pointerEvents();

        /** Says that something is ignored. It may be called in a paint, and many times over. */
        void warn(String message);
    }

    private static final double FONT_SIZE = 12;
    private static final int ATTRIBUTES = Attribute.values().length;

    /** Props that a device acts on. Any other that is unknown is dropped in silence, as it is there. */
    private static final Set<String> IGNORED = Set.of(
            "baselineShift",
            "clipPathUnits",
            "maskContentUnits",
            "spreadMethod",
            "filter",
            "fontFeatureSettings",
            "fontStretch",
            "fontVariant",
            "fontVariantLigatures",
            "fontVariationSettings",
            "inlineSize",
            "kerning",
            "lengthAdjust",
            "marker",
            "markerEnd",
            "markerMid",
            "markerStart",
            "rotate",
            "textDecoration",
            "textLength",
            "verticalAlign",
            "wordSpacing");

    private static final Set<Object> IDLE = Set.of("none", "normal", "pad", "userSpaceOnUse");

    final Kind kind;
    final Owner owner;
    List<Element> children = List.of();

    /** What it inherits from, which is a {@code Use} while that draws it. */
    @Nullable
    Element parent;

    /** Whether it is a clip or a mask that is being drawn, so that a reference to it would be a cycle. */
    boolean isOpen;

    /** Its characters as they were last shaped. */
    Texts.@Nullable Span span;

    private final String name;
    private final double[] numbers = new double[ATTRIBUTES];
    private final @Nullable Object[] objects = new Object[ATTRIBUTES];

    /** Makes one by the name of its component, or {@code Root} for an outermost {@code Svg}. */
    public Element(String name, Owner owner) {
        this.name = name.equals("Root") ? "Svg" : name;
        this.owner = owner;
        kind = Stream.of(Kind.values())
                .filter(each -> each.name().equals(name.toUpperCase(Locale.ROOT)))
                .findAny()
                .orElse(Kind.UNKNOWN);
        Arrays.fill(numbers, Double.NaN);
        if (kind == Kind.UNKNOWN) {
            owner.warn("the SVG element " + name + " is ignored: it is not supported");
        }
    }

    /** The view that stands for it. */
    public Owner owner() {
        return owner;
    }

    /** Replaces its children. */
    public void setChildren(List<Element> children) {
        this.children = children;
        children.forEach(child -> child.parent = this);
    }

    /** Whether a prop is one of its attributes. */
    public boolean has(String prop) {
        Attribute attribute = Attribute.named(prop);
        return attribute != null && (kind != Kind.ROOT || attribute.isOfRoot());
    }

    /** Sets a prop to a number or a string, or takes it away. A wrong value is named in a warning, and left out. */
    public void set(String prop, @Nullable Object value) {
        Attribute attribute = Attribute.named(prop);
        if (attribute == null) {
            if (value != null && !IDLE.contains(value) && IGNORED.contains(prop)) {
                ignore(prop, "it is not supported");
            }
            return;
        }
        numbers[attribute.ordinal()] = Double.NaN;
        objects[attribute.ordinal()] = null;
        if (value == null || (value.equals("inherit") && attribute != Attribute.TEXT) || !has(prop)) {
            return;
        }
        try {
            Object parsed =
                    value instanceof Number && takesNumber(attribute) ? value : Values.parse(attribute, textOf(value));
            if (!(parsed instanceof Number number)) {
                objects[attribute.ordinal()] = parsed;
            } else if (Double.isFinite(number.doubleValue())) {
                numbers[attribute.ordinal()] = number.doubleValue();
            } else {
                throw Values.refusal("a finite number", number);
            }
        } catch (IllegalArgumentException refusal) {
            ignore(prop, String.valueOf(refusal.getMessage()));
        }
    }

    /** Sets a number or a colour, with no garbage. */
    public void setNumber(String prop, double value) {
        Attribute attribute = Attribute.named(prop);
        if (attribute != null && takesNumber(attribute) && Double.isFinite(value)) {
            numbers[attribute.ordinal()] = value;
            objects[attribute.ordinal()] = null;
        } else {
            set(prop, value);
        }
    }

    boolean isSet(Attribute attribute) {
        return !Double.isNaN(numbers[attribute.ordinal()]) || objects[attribute.ordinal()] != null;
    }

    @Nullable
    Object object(Attribute attribute) {
        return objects[attribute.ordinal()];
    }

    /** A number, of which a percentage is a share of 1. */
    double number(Attribute attribute, double fallback) {
        return length(attribute, 1, fallback);
    }

    double length(Attribute attribute, double whole, double fallback) {
        if (object(attribute) instanceof Values.Relative relative) {
            return relative.share() * (relative.ofFont() ? fontSize() : whole);
        }
        double number = numbers[attribute.ordinal()];
        return Double.isNaN(number) ? fallback : number;
    }

    /** One axis of a pair such as {@code scale}, which its own attribute such as {@code scaleX} overrides. */
    double axis(Attribute pair, int index, Attribute own, double fallback) {
        return number(
                own,
                object(pair) instanceof double[] both && both.length > 0
                        ? both[Math.min(index, both.length - 1)]
                        : number(pair, fallback));
    }

    /** The nearest element, from this one outwards, that has an attribute; or else the outermost. */
    Element holder(Attribute attribute) {
        Element holder = this;
        while (!holder.isSet(attribute) && holder.parent != null) {
            holder = holder.parent;
        }
        return holder;
    }

    double inherited(Attribute attribute, double fallback) {
        return holder(attribute).number(attribute, fallback);
    }

    double fontSize() {
        Element holder = holder(Attribute.FONT_SIZE);
        if (holder.object(Attribute.FONT_SIZE) instanceof Values.Relative relative) {
            return relative.share() * (holder.parent == null ? FONT_SIZE : holder.parent.fontSize());
        }
        return holder.number(Attribute.FONT_SIZE, FONT_SIZE);
    }

    boolean isWithin(Element other) {
        return equals(other) || (parent != null && parent.isWithin(other));
    }

    boolean isInText() {
        return parent != null && (parent.kind == Kind.TEXT || parent.kind == Kind.TSPAN);
    }

    boolean isShape() {
        return switch (kind) {
            case PATH, RECT, CIRCLE, ELLIPSE, LINE, POLYGON, POLYLINE, CHARACTERS -> true;
            default -> false;
        };
    }

    /** Whether it is drawn only where something refers to it. */
    boolean isDefinition() {
        return switch (kind) {
            case DEFS, SYMBOL, CLIPPATH, MASK, LINEARGRADIENT, RADIALGRADIENT -> true;
            default -> false;
        };
    }

    boolean isHidden() {
        return owner.isSuspended() || "none".equals(object(Attribute.DISPLAY));
    }

    void ignore(String prop, String reason) {
        owner.warn("the prop " + prop + " of " + name + " is ignored: " + reason);
    }

    private static boolean takesNumber(Attribute attribute) {
        return switch (attribute.syntax) {
            case LENGTH, NUMBERS, COLOR, PAINT, WEIGHT -> true;
            default -> false;
        };
    }

    /** The native driver gives a list where animated values stood in one. */
    private static String textOf(Object value) {
        if (value instanceof Double id && id % 1 == 0) {
            return Long.toString(id.longValue());
        }
        return value instanceof List<?> list ? list.toString().replaceAll("[\\[\\]]", "") : value.toString();
    }
}
