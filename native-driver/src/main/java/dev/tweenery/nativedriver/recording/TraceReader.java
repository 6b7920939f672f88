package dev.tweenery.nativedriver.recording;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a trace a line at a time. Each line is parsed alone, so a broken one takes no other with it. */
final class TraceReader {
    private static final int MAX_LINE_BYTES = 32 << 20;
    private static final int MAX_TOKENS = 3_000_000;
    private static final int MAX_NESTING = 64;
    private static final int CHUNK = 1 << 16;

    private final JsonFactory json = JsonFactory.builder()
            // JSON has no way to write the infinite end of a range.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxTokenCount(MAX_TOKENS)
                    .build())
            .build();

    private final InputStream in;
    private final Flushable beforeWaiting;
    private final byte[] chunk = new byte[CHUNK];
    private int position;
    private int available;
    private byte[] line = new byte[CHUNK];
    private int length;
    private boolean tooLong;
    private boolean afterReturn;
    private long number;

    /** The results so far are flushed before each read, so that a trace can be played as it is written. */
    TraceReader(InputStream in, Flushable beforeWaiting) {
        this.in = in;
        this.beforeWaiting = beforeWaiting;
    }

    /** The number of the present line, from 1. */
    long number() {
        return number;
    }

    /** Moves to the next line, and says whether there is one. */
    boolean next() throws IOException {
        length = 0;
        tooLong = false;
        while (position < available || refill()) {
            byte next = chunk[position++];
            boolean endsReturn = afterReturn && next == '\n';
            afterReturn = next == '\r';
            if (next != '\n' && next != '\r') {
                append(next);
            } else if (!endsReturn) {
                number++;
                return true;
            }
        }
        if (length > 0) {
            number++;
        }
        return length > 0;
    }

    /** The present line's value, or null if it is blank. It refuses one that is not JSON or is past a limit. */
    @Nullable
    Object parse() throws IOException {
        if (tooLong) {
            throw new IllegalArgumentException("a line may be at most " + (MAX_LINE_BYTES >> 20) + " MiB long");
        }
        try (JsonParser parser = json.createParser(text())) {
            if (parser.nextToken() == null) {
                return null;
            }
            Object value = value(parser);
            if (value == null || parser.nextToken() != null) {
                throw new IllegalArgumentException("a line must hold one JSON object");
            }
            return value;
        } catch (JsonEOFException cutShort) {
            throw new IllegalArgumentException("not valid JSON: the line ends in the middle of a value", cutShort);
        } catch (StreamConstraintsException limit) {
            throw new IllegalArgumentException("past a limit: " + reason(limit), limit);
        } catch (JsonProcessingException broken) {
            throw new IllegalArgumentException("not valid JSON: " + reason(broken), broken);
        } catch (CharacterCodingException broken) {
            throw new IllegalArgumentException("not valid JSON: a trace must be UTF-8 text", broken);
        } finally {
            if (line.length > CHUNK) {
                line = new byte[CHUNK];
            }
        }
    }

    /** Given bytes, Jackson would guess each line's encoding, and so read some lines of a file in UTF-16. */
    private String text() throws CharacterCodingException {
        String text = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(line, 0, length))
                .toString();
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Jackson's words, without its pointers to its own settings. */
    private static String reason(JsonProcessingException error) {
        return error.getOriginalMessage()
                .replaceAll("\\p{Cc}", "?")
                .replaceAll("( '[^']{40})[^']++(?=')", "$1...")
                .replaceAll(
                        ", from `[^`]*`|: enable `.*| \\((not recognized|consider) .*| \\(for \\w+ starting at .*| \\(start marker at .*",
                        "");
    }

    /** The parser bounds this recursion. */
    private static @Nullable Object value(JsonParser parser) throws IOException {
        switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, @Nullable Object> map = new LinkedHashMap<>(4);
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    String name = parser.currentName();
                    parser.nextToken();
                    map.put(name, value(parser));
                }
                return map;
            }
            case START_ARRAY -> {
                List<@Nullable Object> list = new ArrayList<>(2);
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    list.add(value(parser));
                }
                return list;
            }
            default -> {
                return scalar(parser);
            }
        }
    }

    private static @Nullable Object scalar(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    private void append(byte next) {
        if (length >= MAX_LINE_BYTES) {
            tooLong = true;
            return;
        }
        if (length == line.length) {
            line = Arrays.copyOf(line, 2 * length);
        }
        line[length++] = next;
    }

    private boolean refill() throws IOException {
        beforeWaiting.flush();
        position = 0;
        available = in.read(chunk);
        return available > 0;
    }
}
