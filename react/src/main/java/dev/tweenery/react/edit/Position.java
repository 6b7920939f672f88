package dev.tweenery.react.edit;

/**
 * A place between two characters.
 *
 * @param upstream whether it is shown with the character before it. That matters where a line wraps, and where the
 *     direction changes.
 */
public record Position(int index, boolean upstream) {
    /** The place before a character. */
    public static Position before(int index) {
        return new Position(index, false);
    }

    /** The place at the end of a stretch. */
    public static Position behind(int end) {
        return new Position(end, true);
    }
}
