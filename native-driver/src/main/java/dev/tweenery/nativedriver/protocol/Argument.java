package dev.tweenery.nativedriver.protocol;

import dev.tweenery.check.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A part of a script's call. It knows its own path, so that a refusal can say which part was wrong. */
public final class Argument {
    /** The most entries in a list or a map, and the most characters in a text. */
    static final int MAX_LENGTH = 100_000;

    private static final int MAX_NESTING = 32;

    private final @Nullable Argument parent;
    /** A name, or an index. */
    private final Object key;

    private final @Nullable Object value;

    private Argument(@Nullable Argument parent, Object key, @Nullable Object value) {
        this.parent = parent;
        this.key = key;
        this.value = value;
    }

    /** A whole argument. */
    public static Argument of(String name, @Nullable Object value) {
        return new Argument(null, name, value);
    }

    /** Whether it is missing or null, which a script does not tell apart. */
    public boolean isAbsent() {
        return value == null;
    }

    boolean is(Class<?> type) {
        return type.isInstance(value);
    }

    /** A finite number. */
    public double number() {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw refusal("a finite number");
    }

    double number(double otherwise) {
        return isAbsent() ? otherwise : number();
    }

    /** The end of a range, which may be infinite. */
    double bound() {
        if (value instanceof Number number && !Double.isNaN(number.doubleValue())) {
            return number.doubleValue();
        }
        throw refusal("a number");
    }

    /** A whole number within a range that includes its ends. */
    public long whole(long min, long max) {
        if (value instanceof Number number && isWhole(number.doubleValue())) {
            if (number.doubleValue() >= (double) min && number.doubleValue() <= (double) max) {
                return number.longValue();
            }
            throw refusal("between " + min + " and " + max);
        }
        throw refusal("a whole number");
    }

    private static boolean isWhole(double number) {
        return number - Math.rint(number) == 0;
    }

    /** The number of a node, a view or an animation. */
    public int tag() {
        return (int) whole(NodeConfig.NO_TAG + 1, Integer.MAX_VALUE);
    }

    boolean flag() {
        if (value == null || value instanceof Boolean) {
            return Boolean.TRUE.equals(value);
        }
        throw refusal("true or false");
    }

    /** A text. */
    public String text() {
        if (value instanceof String text) {
            requireShort(text.length(), "characters");
            return text;
        }
        throw refusal("a text");
    }

    /** A list of any length, as it was sent. */
    public List<?> list() {
        if (value instanceof List<?> list) {
            return list;
        }
        throw refusal("a list");
    }

    /** A map, as it was sent. */
    public Map<?, ?> map() {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw refusal("an object");
    }

    /** An entry of a map, which may be absent. */
    public Argument field(String name) {
        return new Argument(this, name, map().get(name));
    }

    /** An entry of a map, or of a list by its index written as a text. */
    public Argument step(String name) {
        if (!(value instanceof List<?> list)) {
            return field(name);
        }
        int index = name.matches("[0-9]{1,9}") ? Integer.parseInt(name) : list.size();
        return new Argument(this, name, index < list.size() ? list.get(index) : null);
    }

    List<Argument> items() {
        List<?> list = list();
        requireShort(list.size(), "entries");
        List<Argument> items = new ArrayList<>(list.size());
        for (Object item : list) {
            items.add(new Argument(this, items.size(), item));
        }
        return items;
    }

    <T> List<T> each(Function<Argument, T> reader) {
        List<T> read = new ArrayList<>();
        items().forEach(item -> read.add(reader.apply(item)));
        return List.copyOf(read);
    }

    double[] numbers(ToDoubleFunction<Argument> reader) {
        List<Argument> items = items();
        double[] numbers = new double[items.size()];
        Arrays.setAll(numbers, i -> reader.applyAsDouble(items.get(i)));
        return numbers;
    }

    /** Whether it is a list of exactly these numbers. */
    boolean isListOf(double[] numbers) {
        if (!(value instanceof List<?> list) || list.size() != numbers.length) {
            return false;
        }
        int index = 0;
        for (Object item : list) {
            if (!(item instanceof Number number) || number.doubleValue() != numbers[index++]) {
                return false;
            }
        }
        return true;
    }

    List<String> names() {
        requireShort(map().size(), "entries");
        return new Argument(parent, key, new ArrayList<>(map().keySet())).each(Argument::text);
    }

    /** A copy of a tree of plain values, with every number a {@link Double}, and a leaf's result where it has one. */
    @Nullable
    Object copy(Function<Argument, @Nullable Object> leaf) {
        return copy(leaf, 0);
    }

    private @Nullable Object copy(Function<Argument, @Nullable Object> leaf, int depth) {
        Object replacement = leaf.apply(this);
        if (replacement != null) {
            return replacement;
        }
        if (depth > MAX_NESTING) {
            throw new IllegalArgumentException(path() + " nests more than " + MAX_NESTING + " deep");
        }
        if (value instanceof List) {
            List<@Nullable Object> copy = new ArrayList<>(0);
            items().forEach(item -> copy.add(item.copy(leaf, depth + 1)));
            return Collections.unmodifiableList(copy);
        }
        if (value instanceof Map) {
            Map<String, @Nullable Object> copy = new LinkedHashMap<>(4);
            names().forEach(name -> copy.put(name, field(name).copy(leaf, depth + 1)));
            return Collections.unmodifiableMap(copy);
        }
        if (value instanceof Number) {
            return number();
        }
        return value == null || value instanceof Boolean ? value : text();
    }

    /** The exception for a part that is not what it must be, such as "a list". */
    public IllegalArgumentException refusal(String rule) {
        return new IllegalArgumentException(path() + " must be " + rule + ", but was " + describe());
    }

    private void requireShort(int length, String unit) {
        if (length > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    path() + " may have at most " + MAX_LENGTH + " " + unit + ", but had " + length);
        }
    }

    private String path() {
        if (parent == null) {
            return key.toString();
        }
        if (key instanceof String name) {
            return parent.path() + (name.matches("\\w{1,40}") ? "." + name : "[" + Require.quote(name) + "]");
        }
        return parent.path() + "[" + key + "]";
    }

    private String describe() {
        if (value instanceof Number number) {
            return Require.text(number.doubleValue());
        }
        if (value instanceof String text) {
            return Require.quote(text);
        }
        if (value instanceof List<?> list) {
            return "a list of " + list.size();
        }
        if (value == null) {
            return "missing";
        }
        return value instanceof Boolean ? value.toString() : "an object";
    }
}
