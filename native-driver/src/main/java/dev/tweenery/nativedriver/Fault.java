package dev.tweenery.nativedriver;

import dev.tweenery.nativedriver.protocol.Call;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong in what a script sent.
 *
 * @param operation the method, with its first argument if that is a tag or an id, as in {@code dropAnimatedNode(7)}
 * @param reason what was wrong
 * @param origin what was passed to {@link NativeAnimatedModule#call(String, List, Object)}, or null
 */
public record Fault(
        String operation, String reason, @Nullable Object origin) {
    static Fault of(Call call, IllegalArgumentException refusal) {
        return new Fault(call.name(), String.valueOf(refusal.getMessage()), call.origin());
    }

    /** The operation and the reason, as one line. */
    @Override
    public String toString() {
        return operation + ": " + reason;
    }
}
