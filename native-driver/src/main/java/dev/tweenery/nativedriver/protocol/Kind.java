package dev.tweenery.nativedriver.protocol;

/** What a node gives. Each kind of structure takes only simpler kinds, so structures cannot name each other in a ring. */
public enum Kind {
    /** A number that can be set and driven. */
    VALUE("a value"),
    /** A number that is computed. */
    NUMBER("a computed number"),
    /** A colour. */
    COLOR("a colour"),
    /** A text. */
    TEXT("a text"),
    /** A tree of plain values. */
    OBJECT("an object"),
    /** A list of transform steps. */
    TRANSFORM("a transform"),
    /** A style. */
    STYLE("a style"),
    /** The props of a view. */
    PROPS("a props node"),
    /** Nothing; it starts an animation. */
    TRACKING("a tracking node");

    private final String phrase;

    Kind(String phrase) {
        this.phrase = phrase;
    }

    /** Whether it is a number. */
    public boolean isNumeric() {
        return isAtMost(NUMBER);
    }

    boolean isAtMost(Kind other) {
        return compareTo(other) <= 0;
    }

    /** How a message names it. */
    public String phrase() {
        return phrase;
    }
}
