package dev.tweenery.inspector.capture;

import java.lang.reflect.Method;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whether an object is a view that is switched off. Swing, JavaFX and libGDX name the two methods for this alike. */
final class Sight {
    private static final int MAX_DEPTH = 1000;
    private static final ClassValue<Optional<Method>> IS_VISIBLE = method("isVisible");
    private static final ClassValue<Optional<Method>> GET_PARENT = method("getParent");

    private Sight() {}

    static boolean isHidden(Object target) {
        Object view = target;
        for (int depth = 0; view != null && depth < MAX_DEPTH; depth++) {
            if (!(call(IS_VISIBLE, view) instanceof Boolean visible)) {
                return false;
            }
            if (!visible) {
                return true;
            }
            view = call(GET_PARENT, view);
        }
        return false;
    }

    private static @Nullable Object call(ClassValue<Optional<Method>> methods, Object view) {
        Method method = methods.get(view.getClass()).orElse(null);
        try {
            return method == null ? null : method.invoke(view);
        } catch (ReflectiveOperationException unanswered) {
            return null;
        }
    }

    private static ClassValue<Optional<Method>> method(String name) {
        return new ClassValue<>() {
            @Override
            protected Optional<Method> computeValue(Class<?> type) {
                try {
                    return Optional.of(type.getMethod(name));
                } catch (NoSuchMethodException | LinkageError notAView) {
                    return Optional.empty();
                }
            }
        };
    }
}
