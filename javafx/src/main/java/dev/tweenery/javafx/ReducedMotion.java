package dev.tweenery.javafx;

import java.lang.reflect.Method;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableBooleanValue;

/** The system's reduced-motion setting, which JavaFX has had since 24. This module is compiled against 21. */
final class ReducedMotion {
    private ReducedMotion() {}

    static Optional<ObservableBooleanValue> setting() {
        try {
            Method preferences = Platform.class.getMethod("getPreferences");
            Method property = preferences.getReturnType().getMethod("reducedMotionProperty");
            return Optional.of((ObservableBooleanValue) property.invoke(preferences.invoke(null)));
        } catch (NoSuchMethodException older) {
            return Optional.empty();
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException("cannot read JavaFX's reduced-motion setting", error);
        }
    }
}
