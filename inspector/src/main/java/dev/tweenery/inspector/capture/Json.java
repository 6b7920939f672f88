package dev.tweenery.inspector.capture;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists, streams and scalars as JSON. */
public final class Json {
    private static final double LARGEST_EXACT_INTEGER = 0x1p53;

    private Json() {}

    /** A generator that puts nothing between values. */
    public static JsonGenerator generator(OutputStream out) throws IOException {
        return JsonFactory.builder()
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .build()
                .createGenerator(out)
                .setRootValueSeparator(null);
    }

    /** An object from names and values in turn. One whose value is null is left out. */
    public static Map<String, Object> object(@Nullable Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            Object value = namesAndValues[i + 1];
            if (value != null) {
                object.put(String.valueOf(namesAndValues[i]), value);
            }
        }
        return object;
    }

    /** Writes a value. A number that JSON lacks becomes {@code 1e999}, or the text {@code "NaN"}. */
    public static void write(JsonGenerator out, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.writeFieldName(String.valueOf(entry.getKey()));
                write(out, entry.getValue());
            }
            out.writeEndObject();
        } else if (value instanceof Iterable<?> items) {
            writeAll(out, items.iterator());
        } else if (value instanceof BaseStream<?, ?> stream) {
            writeAll(out, stream.iterator());
        } else if (value instanceof double[] numbers) {
            write(out, Arrays.stream(numbers));
        } else if (value instanceof Double number && number.isInfinite()) {
            out.writeNumber(number > 0 ? "1e999" : "-1e999");
        } else if (value instanceof Double number && Math.abs(number) < LARGEST_EXACT_INTEGER && number % 1 == 0) {
            out.writeNumber(number.longValue());
        } else {
            out.writeObject(value);
        }
    }

    private static void writeAll(JsonGenerator out, Iterator<?> items) throws IOException {
        out.writeStartArray();
        while (items.hasNext()) {
            write(out, items.next());
        }
        out.writeEndArray();
    }
}
