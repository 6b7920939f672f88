package dev.tweenery.nativedriver.protocol;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One decoded call. One that could not be decoded refuses when it is applied, so that faults keep their order.
 *
 * @param method its name in the protocol
 * @param subject its first argument, if that is a tag or an id, and otherwise {@link NodeConfig#NO_TAG}
 * @param origin whatever the caller uses to say where the call came from
 * @param size how much it holds, counted in numbers
 * @param action what it does
 */
public record Call(String method, int subject, @Nullable Object origin, int size, Consumer<Operations> action) {
    /** A call that is refused for a reason. */
    public static Call refused(String method, int subject, @Nullable Object origin, @Nullable String reason) {
        return new Call(method, subject, origin, 0, operations -> {
            throw new IllegalArgumentException(reason);
        });
    }

    /** How a message names it. */
    public String name() {
        return subject == NodeConfig.NO_TAG ? method : method + "(" + subject + ")";
    }
}
