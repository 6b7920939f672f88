package dev.tweenery.react;

import java.util.List;
import java.util.stream.Collectors;

/** A component could not be bundled. The message has a line for each fault, as {@code FILE:LINE: message}. */
public final class BundleException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient List<ScriptError> errors;

    BundleException(List<ScriptError> errors) {
        super(errors.stream().map(ScriptError::toString).collect(Collectors.joining(System.lineSeparator())));
        this.errors = List.copyOf(errors);
    }

    /** The faults, of which there is at least one. */
    public List<ScriptError> errors() {
        return errors;
    }
}
