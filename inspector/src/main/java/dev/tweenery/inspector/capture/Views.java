package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Described;
import dev.tweenery.engine.Owner;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks an object what it is called and whether it can be seen, by the methods that the toolkits' views have. */
final class Views {
    private static final int MAX_DEPTH = 1000;
    private static final Getter NAME = new Getter("getName", "getId");
    private static final Getter PARENT = new Getter("getParent", "parent");
    private static final Getter VISIBLE = new Getter("isVisible");
    private static final Getter OPACITY = new Getter("getOpacity", "opacity");
    private static final Getter VISIBLE_RECT = new Getter("getVisibleRect");
    private static final Getter EMPTY = new Getter("isEmpty");

    private Views() {}

    /** A name that is the same for all owners of one property of one object. */
    static String nameOf(Owner owner) {
        Object target = owner.target();
        if (target instanceof Described) {
            return owner.toString();
        }
        String name = VISIBLE.of(target) != null && NAME.of(target) instanceof String given ? " \"" + given + '"' : "";
        return owner.property() + " of " + typeOf(target) + name + hashOf(target);
    }

    static String typeOf(Object object) {
        return object.getClass().getName().replaceAll("\\$\\$Lambda.*", "").replaceAll(".*\\.", "");
    }

    /** What tells two objects of one name apart. */
    static String hashOf(Object object) {
        return "@" + Integer.toHexString(System.identityHashCode(object));
    }

    /** Whether it, or a view around it, is switched off. */
    static boolean isHidden(Object target) {
        return holdsAround(target, view -> Boolean.FALSE.equals(VISIBLE.of(view)));
    }

    /** Why a view cannot be seen, if it cannot. */
    static @Nullable String whyUnseen(Object target) {
        if (holdsAround(target, view -> OPACITY.of(view) instanceof Number opacity && opacity.doubleValue() == 0)) {
            return "transparent";
        }
        if (isHidden(target)) {
            return "hidden";
        }
        Object shown = VISIBLE_RECT.of(target);
        return shown != null && Boolean.TRUE.equals(EMPTY.of(shown)) ? "clipped" : null;
    }

    private static boolean holdsAround(Object target, Predicate<Object> test) {
        Object view = target;
        for (int depth = 0; view != null && VISIBLE.of(view) != null && depth < MAX_DEPTH; depth++) {
            if (test.test(view)) {
                return true;
            }
            view = PARENT.of(view);
        }
        return false;
    }

    /** The first of some methods that a class has. */
    private static final class Getter extends ClassValue<Optional<Method>> {
        private final String[] names;

        Getter(String... names) {
            this.names = names;
        }

        @Nullable
        Object of(Object object) {
            Method method = get(object.getClass()).orElse(null);
            try {
                return method == null ? null : method.invoke(object);
            } catch (ReflectiveOperationException unanswered) {
                return null;
            }
        }

        @Override
        protected Optional<Method> computeValue(Class<?> type) {
            for (String name : names) {
                // A class that is not public, or not exported, answers through a supertype that is.
                for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                    Optional<Method> found = Stream.concat(Stream.of(owner), Stream.of(owner.getInterfaces()))
                            .flatMap(candidate -> callable(candidate, name).stream())
                            .findFirst();
                    if (found.isPresent()) {
                        return found;
                    }
                }
            }
            return Optional.empty();
        }

        private static Optional<Method> callable(Class<?> type, String name) {
            try {
                return Optional.of(type.getMethod(name)).filter(Method::trySetAccessible);
            } catch (NoSuchMethodException | LinkageError notAView) {
                return Optional.empty();
            }
        }
    }
}
