package dev.tweenery.react.script;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plain data as the text that crosses to a script and back. Every number that is read is a {@code Double}. */
final class Json {
    private static final int MAX_NESTING = 40;
    private static final int MAX_VALUES = 1_000_000;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
            // Half of a surrogate pair has no UTF-8.
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:\\\\|u(d[89a-f]\\p{XDigit}{2}))");

    private final JsonParser parser;
    private int values;

    private Json(JsonParser parser) {
        this.parser = parser;
    }

    static Value read(String text) {
        try (JsonParser parser = FACTORY.createParser(withRawSurrogates(text))) {
            return new Value(new Json(parser).read(parser.nextToken(), 0));
        } catch (IOException malformed) {
            throw new Refusal("data for the host must be JSON; has the script replaced JSON.stringify?");
        }
    }

    static String write(@Nullable Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(value, out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** Jackson refuses half of a surrogate pair in a name if it is escaped, which would lose a whole batch. */
    private static String withRawSurrogates(String text) {
        return !text.contains("\\ud")
                ? text
                : ESCAPE.matcher(text)
                        .replaceAll(escape -> escape.group(1) == null
                                ? "$0"
                                : String.valueOf((char) Integer.parseInt(escape.group(1), 16)));
    }

    private @Nullable Object read(@Nullable JsonToken token, int depth) throws IOException {
        if (++values > MAX_VALUES) {
            throw new Refusal("data for the host may have at most " + MAX_VALUES + " values");
        }
        if (depth > MAX_NESTING) {
            throw new Refusal("data for the host may be nested at most " + MAX_NESTING + " deep");
        }
        return switch (token == null ? JsonToken.VALUE_NULL : token) {
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_STRING -> parser.getText();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                    items.add(read(next, depth + 1));
                }
                yield items;
            }
            case START_OBJECT -> {
                Map<String, @Nullable Object> entries = new LinkedHashMap<>();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    entries.put(key, read(parser.nextToken(), depth + 1));
                }
                yield entries;
            }
            default -> null;
        };
    }

    private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value instanceof List<?> list) {
            out.writeStartArray();
            for (Object item : list) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.writeFieldName(String.valueOf(entry.getKey()));
                write(entry.getValue(), out);
            }
            out.writeEndObject();
        } else {
            out.writeObject(value);
        }
    }
}
