package dev.tweenery.engine;

import dev.tweenery.frame.ErrorHandler;
import org.jspecify.annotations.Nullable;

/** What has been set for a window, an application or the system. What has not is inherited. */
final class Settings {
    @Nullable
    Boolean reducedMotion;

    @Nullable
    Double dilation;

    @Nullable
    ErrorHandler errors;

    @Nullable
    Settings parent;

    Settings(@Nullable Settings parent) {
        this.parent = parent;
    }

    boolean isReducedMotion() {
        return reducedMotion != null ? reducedMotion : parent != null && parent.isReducedMotion();
    }

    /** The same without the system's settings, which are those with no parent. */
    boolean isReducedByProgram() {
        return parent != null && (reducedMotion != null ? reducedMotion : parent.isReducedByProgram());
    }

    double dilation() {
        return dilation != null ? dilation : parent == null ? 1 : parent.dilation();
    }

    void report(Throwable error) {
        if (errors == null) {
            if (parent != null) {
                parent.report(error);
                return;
            }
            errors = ErrorHandler.limited(ErrorHandler.uncaught());
        }
        try {
            errors.handle(error);
        } catch (Throwable handlerFailure) {
            ErrorHandler.uncaught().handle(handlerFailure);
        }
    }

    /** Takes on whatever has been set in others. */
    void adopt(Settings others) {
        reducedMotion = others.reducedMotion != null ? others.reducedMotion : reducedMotion;
        dilation = others.dilation != null ? others.dilation : dilation;
        errors = others.errors != null ? others.errors : errors;
    }
}
