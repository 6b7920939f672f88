package dev.tweenery.nativedriver.trace;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tweenery.check.Require;
import dev.tweenery.graph.TransformStep;
import dev.tweenery.nativedriver.AnimatedHost;
import dev.tweenery.nativedriver.AnimatedListener;
import dev.tweenery.nativedriver.Fault;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The host and the listener of a replay: it gathers what has changed since the last frame. A view is only its tag. */
final class FrameLog implements AnimatedHost<FrameLog.View>, AnimatedListener {
    private final int driver;
    private final Consumer<Fault> faults;
    private final Map<Integer, Map<String, Object>> views = new TreeMap<>();
    private final List<End> ended = new ArrayList<>();
    private final Map<Integer, Double> values = new TreeMap<>();
    private long frame;

    FrameLog(int driver, Consumer<Fault> faults) {
        this.driver = driver;
        this.faults = faults;
    }

    /** Every view is there. A replay never commits a change of views, so each connection asks only once. */
    @Override
    public View findView(int tag) {
        propsOf(tag);
        return new View(tag);
    }

    @Override
    public void set(View view, String name, Object value) {
        propsOf(view.tag).put(name, value);
    }

    @Override
    public void fault(Fault fault) {
        faults.accept(fault);
    }

    @Override
    public void animationEnded(int id, boolean finished, double value, double offset) {
        ended.add(new End(id, finished, value, offset));
    }

    @Override
    public void valueUpdated(int tag, double value, double offset) {
        values.put(tag, value + offset);
    }

    @Override
    public void valueRead(int tag, double value) {
        values.put(tag, value);
    }

    /** Writes one frame's line, and starts on the next. */
    void writeFrame(JsonGenerator out) throws IOException {
        out.writeStartObject();
        if (driver != 1) {
            out.writeNumberField("driver", driver);
        }
        out.writeNumberField("frame", frame++);
        writeField(out, "views", views);
        writeField(out, "ended", ended);
        writeField(out, "values", values);
        out.writeEndObject();
        out.writeRaw('\n');
        views.clear();
        ended.clear();
        values.clear();
    }

    private Map<String, Object> propsOf(int tag) {
        return views.computeIfAbsent(tag, unused -> new LinkedHashMap<>());
    }

    private static void writeField(JsonGenerator out, String name, @Nullable Object value) throws IOException {
        out.writeFieldName(name);
        write(out, value);
    }

    private static void write(JsonGenerator out, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                writeField(out, String.valueOf(entry.getKey()), entry.getValue());
            }
            out.writeEndObject();
        } else if (value instanceof List<?> list) {
            out.writeStartArray();
            for (Object item : list) {
                write(out, item);
            }
            out.writeEndArray();
        } else if (value instanceof TransformStep step) {
            write(out, Map.of(step.operation(), step.amount()));
        } else if (value instanceof End end) {
            out.writeStartObject();
            writeField(out, "id", end.id);
            writeField(out, "finished", end.finished);
            writeField(out, "value", end.value);
            writeField(out, "offset", end.offset);
            out.writeEndObject();
        } else if (value instanceof Double number && Double.isFinite(number)) {
            out.writeNumber(Require.text(number));
        } else {
            out.writeObject(value);
        }
    }

    record View(int tag) {}

    private record End(int id, boolean finished, double value, double offset) {}
}
