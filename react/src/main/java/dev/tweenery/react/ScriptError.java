package dev.tweenery.react;

/**
 * Something wrong in a script.
 *
 * @param message what was wrong
 * @param file the user's own file that is nearest to the fault, or the root's source if none is known
 * @param line counted from 1, or 0 if it is not known
 * @param fatal whether the component is gone or the script has been stopped, so that only a reload helps
 */
public record ScriptError(String message, String file, int line, boolean fatal) {
    /** The error as {@code FILE:LINE: message}. */
    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + message;
    }
}
