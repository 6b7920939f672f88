package dev.tweenery.examples;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An API as lines of text, each one thing that a program may rely on: {@code TYPE MEMBER DETAIL}. A line that a later
 * version lacks is a break, and so is a new method that a program's own subtypes must implement.
 */
final class ApiListing {
    /** Stands for the member, in a line about the type itself. */
    static final String WHOLE = "-";

    static final String ABSTRACT = "must be implemented";

    private static final String OPEN = "can be extended";

    private ApiListing() {}

    static SortedSet<String> of(Stream<Class<?>> types) {
        return types.filter(ApiListing::isVisible)
                .flatMap(type -> facts(type).map(fact -> name(type) + " " + fact))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The lines by which a program that was built on one API may fail on another. */
    static List<String> breaks(Collection<String> earlier, Set<String> later) {
        Set<String> before = Set.copyOf(earlier);
        Stream<String> gone = earlier.stream().filter(line -> !line.endsWith(ABSTRACT) && !later.contains(line));
        Stream<String> required = later.stream()
                .filter(line -> line.endsWith(ABSTRACT) && !before.contains(line))
                .filter(line -> before.contains(line.substring(0, line.indexOf(' ')) + " " + WHOLE + " " + OPEN))
                .sorted();
        return Stream.concat(gone, required).toList();
    }

    private static Stream<String> facts(Class<?> type) {
        boolean open = !type.isSealed()
                && !Modifier.isFinal(type.getModifiers())
                && (type.isInterface()
                        || Arrays.stream(type.getDeclaredConstructors()).anyMatch(made -> isUsable(made, true)));
        Set<Class<?>> ancestry = new LinkedHashSet<>();
        addAncestry(type, ancestry);
        Stream.Builder<String> facts = Stream.builder();
        facts.add(WHOLE + (type.isInterface() ? " is an interface" : " is a class"));
        if (open) {
            facts.add(WHOLE + " " + OPEN);
        }
        for (Constructor<?> made : type.getDeclaredConstructors()) {
            if (isUsable(made, open)) {
                facts.add("constructor " + parameters(made.getParameterTypes()) + access(made));
            }
        }
        Set<String> seen = new TreeSet<>();
        for (Class<?> owner : ancestry) {
            if (owner != type && owner != Object.class && isVisible(owner)) {
                facts.add(WHOLE + " extends " + name(owner));
            }
            // What is inherited from a toolkit follows from the line above.
            if (owner.getName().startsWith("dev.tweenery.")) {
                addMembers(owner, open, seen, facts);
            }
        }
        return facts.build();
    }

    private static void addMembers(Class<?> owner, boolean open, Set<String> seen, Stream.Builder<String> facts) {
        for (Field field : owner.getDeclaredFields()) {
            if (isUsable(field, open)) {
                facts.add(field.getName() + " " + name(field.getType()) + access(field));
            }
        }
        for (Method method : owner.getDeclaredMethods()) {
            String signature = method.getName() + " " + parameters(method.getParameterTypes());
            if (isUsable(method, open)) {
                facts.add(signature + " " + name(method.getReturnType()) + access(method));
                if (seen.add(signature) && open && Modifier.isAbstract(method.getModifiers())) {
                    facts.add(signature + " " + ABSTRACT);
                }
            }
        }
    }

    private static void addAncestry(Class<?> type, Set<Class<?>> ancestry) {
        if (type != null && ancestry.add(type)) {
            addAncestry(type.getSuperclass(), ancestry);
            Arrays.stream(type.getInterfaces()).forEach(parent -> addAncestry(parent, ancestry));
        }
    }

    private static boolean isVisible(Class<?> type) {
        return (Modifier.isPublic(type.getModifiers()) || Modifier.isProtected(type.getModifiers()))
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isUsable(Member member, boolean open) {
        return !member.isSynthetic()
                && (Modifier.isPublic(member.getModifiers()) || (open && Modifier.isProtected(member.getModifiers())));
    }

    private static String access(Member member) {
        String words = Modifier.toString(member.getModifiers() & (Modifier.PROTECTED | Modifier.STATIC));
        return words.isEmpty() ? "" : " " + words;
    }

    private static String parameters(Class<?>[] types) {
        return Arrays.stream(types).map(ApiListing::name).collect(Collectors.joining(",", "(", ")"));
    }

    private static String name(Class<?> type) {
        return type.getTypeName().replace("dev.tweenery.", "").replace("java.lang.", "");
    }
}
