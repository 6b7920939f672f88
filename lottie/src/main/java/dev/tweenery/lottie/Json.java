package dev.tweenery.lottie;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows its place, so that any complaint can name it. A Lottie file is mostly lists of numbers, and
 * each of those is one {@code double[]}. A member that is null counts as absent, and a boolean as 0 or 1.
 */
final class Json {
    static final int MAX_VALUES = 2_000_000;

    /** A member is found by going through them all. */
    private static final int MAX_MEMBERS = 1000;

    /** Numbers are cut to this, which is far off any screen, and whose products stay finite. */
    private static final double LARGEST = 1e9;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(4 * Lottie.MAX_DEPTH)
                    .maxStringLength(Lottie.MAX_BYTES)
                    .build())
            .build();

    private final @Nullable Json parent;
    private final @Nullable String key;

    /** A {@code String}, a {@code double[]}, a {@code Json[]} of members or elements, or null for a number. */
    private @Nullable Object value;

    private double number;

    private Json(@Nullable Json parent, @Nullable String key) {
        this.parent = parent;
        this.key = key;
    }

    static Json parse(byte[] bytes) {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            try {
                if (parser.nextToken() != JsonToken.START_OBJECT) {
                    throw error(parser, "a Lottie file is a JSON object, which starts with {", null);
                }
                Json root = new Builder(parser).read(JsonToken.START_OBJECT, null, null);
                if (parser.nextToken() != null) {
                    throw error(parser, "there is more after the end of the animation", null);
                }
                return root;
            } catch (JsonProcessingException e) {
                throw error(
                        parser,
                        e.getOriginalMessage().replaceAll("Source: [^;]*; |, from `[^`]*`|: enable `.*", ""),
                        e);
            }
        } catch (IOException e) {
            throw new LottieException("line 1, column 1: this is not JSON text: " + e.getMessage(), e);
        }
    }

    private static LottieException error(JsonParser parser, String problem, @Nullable Throwable cause) {
        JsonLocation at = parser.currentLocation();
        return new LottieException("line " + at.getLineNr() + ", column " + at.getColumnNr() + ": " + problem, cause);
    }

    LottieException error(String problem) {
        return new LottieException(path() + ": " + problem);
    }

    /** Such as {@code $.layers[2].ks}. */
    String path() {
        if (parent == null) {
            return "$";
        }
        return parent.path() + (key != null ? "." + key : "[" + parent.list().indexOf(this) + "]");
    }

    /** An object is known by its members' keys, which saves a field in every value. An empty list is numbers. */
    boolean isObject() {
        return value instanceof Json[] children && (children.length == 0 || children[0].key != null);
    }

    boolean isText() {
        return value instanceof String;
    }

    boolean isNumber() {
        return value == null;
    }

    /** Whether this is a list that holds more than numbers. */
    boolean isList() {
        return !isObject() && value instanceof Json[];
    }

    @Nullable
    Json find(String name) {
        if (!isObject() || !(value instanceof Json[] members)) {
            throw expected("an object");
        }
        for (Json member : members) {
            if (name.equals(member.key)) {
                return member;
            }
        }
        return null;
    }

    /** An object's members by name. */
    Map<String, Json> members() {
        if (!isObject() || !(value instanceof Json[] members)) {
            throw expected("an object");
        }
        Map<String, Json> byName = new HashMap<>();
        for (Json member : members) {
            byName.putIfAbsent(Objects.requireNonNull(member.key), member);
        }
        return byName;
    }

    /** How many values it holds, at any depth, itself included. */
    int weight() {
        int weight = 1;
        if (value instanceof Json[] children) {
            for (Json child : children) {
                weight += child.weight();
            }
        }
        return weight
                + (value instanceof double[] numbers ? numbers.length : 0)
                + (value instanceof String text ? text.length() / 16 : 0);
    }

    boolean has(String name) {
        return find(name) != null;
    }

    Json get(String name) {
        Json member = find(name);
        if (member == null) {
            throw error('"' + name + "\" is missing");
        }
        return member;
    }

    /** The number, which exporters also write as a list of one. */
    double number() {
        if (value == null) {
            return number;
        }
        if (value instanceof double[] numbers && numbers.length > 0) {
            return numbers[0];
        }
        throw expected("a number");
    }

    double number(String name, double otherwise) {
        Json member = find(name);
        return member == null ? otherwise : member.number();
    }

    int integer(String name, int otherwise) {
        return (int) number(name, otherwise);
    }

    boolean flag(String name) {
        return number(name, 0) != 0;
    }

    double[] numbers() {
        if (value == null) {
            return new double[] {number};
        }
        if (value instanceof double[] numbers) {
            return numbers;
        }
        throw expected("numbers");
    }

    /** The text, or the digits of a number, which some exporters write for a name. */
    String text() {
        if (value == null) {
            return Long.toString((long) number);
        }
        if (value instanceof String text) {
            return text;
        }
        throw expected("text");
    }

    String text(String name, String otherwise) {
        Json member = find(name);
        return member == null ? otherwise : member.text();
    }

    List<Json> list() {
        if (!isObject() && value instanceof Json[] elements) {
            return Arrays.asList(elements);
        }
        if (value instanceof double[] numbers && numbers.length == 0) {
            return List.of();
        }
        throw expected("a list of objects or lists");
    }

    List<Json> list(String name) {
        Json member = find(name);
        return member == null ? List.of() : member.list();
    }

    private LottieException expected(String kind) {
        String found = isObject() ? "an object" : isNumber() ? "the number " + number : isText() ? "text" : "a list";
        return error("expected " + kind + ", but found " + found);
    }

    /** Builds the tree, with one stack for the children of all the values that are open. */
    private static final class Builder {
        private final JsonParser parser;
        private final List<Json> stack = new ArrayList<>();
        private double[] numbers = new double[16];
        private int values;

        Builder(JsonParser parser) {
            this.parser = parser;
        }

        Json read(JsonToken token, @Nullable Json parent, @Nullable String key) throws IOException {
            Json json = create(parent, key);
            switch (token) {
                case START_OBJECT -> members(json);
                case START_ARRAY -> elements(json);
                case VALUE_STRING -> json.value = parser.getText();
                default -> json.number = number(token);
            }
            return json;
        }

        private Json create(@Nullable Json parent, @Nullable String key) {
            count();
            return new Json(parent, key);
        }

        private void count() {
            if (++values > MAX_VALUES) {
                throw error(parser, "the file has more than the limit of " + MAX_VALUES + " values", null);
            }
        }

        private double number(JsonToken token) throws IOException {
            double number = token.isNumeric() ? parser.getDoubleValue() : token == JsonToken.VALUE_TRUE ? 1 : 0;
            return number > LARGEST ? LARGEST : number < -LARGEST ? -LARGEST : number;
        }

        private void members(Json json) throws IOException {
            int start = stack.size();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                JsonToken token = parser.nextToken();
                if (token != JsonToken.VALUE_NULL) {
                    stack.add(read(token, json, name));
                }
                if (stack.size() - start > MAX_MEMBERS) {
                    throw error(parser, "an object has more than the limit of " + MAX_MEMBERS + " members", null);
                }
            }
            json.value = pop(start);
        }

        private void elements(Json json) throws IOException {
            int count = 0;
            JsonToken token = parser.nextToken();
            for (; token.isNumeric() || token == JsonToken.VALUE_NULL; token = parser.nextToken()) {
                if (count == numbers.length) {
                    numbers = Arrays.copyOf(numbers, 2 * count);
                }
                if (count > 3) {
                    count();
                }
                numbers[count++] = number(token);
            }
            if (token == JsonToken.END_ARRAY) {
                json.value = Arrays.copyOf(numbers, count);
                return;
            }
            int start = stack.size();
            for (int i = 0; i < count; i++) {
                Json element = create(json, null);
                element.number = numbers[i];
                stack.add(element);
            }
            for (; token != JsonToken.END_ARRAY; token = parser.nextToken()) {
                stack.add(read(token, json, null));
            }
            json.value = pop(start);
        }

        private Json[] pop(int start) {
            Json[] children = new Json[stack.size() - start];
            for (int i = children.length - 1; i >= 0; i--) {
                children[i] = stack.remove(start + i);
            }
            return children;
        }
    }
}
