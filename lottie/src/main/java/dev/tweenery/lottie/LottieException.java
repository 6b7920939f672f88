package dev.tweenery.lottie;

import org.jspecify.annotations.Nullable;

/** A Lottie file is damaged or past a limit. The message gives the place: a line and column, or a JSON path. */
public final class LottieException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Makes one whose message says what is wrong, and where. */
    public LottieException(String message) {
        super(message);
    }

    /** Makes one with the failure that led to it. */
    public LottieException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
