package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Owners;
import dev.tweenery.graph.node.Peek;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Records each stretch for which a binding has its property as an animation. */
final class BindingProbe {
    private final Session session;
    private final EngineProbe engine;
    private final Owners owners;
    private final Map<Owner, Entry> known = new WeakHashMap<>();

    /** Keeps the references whose collection must be heard of. */
    private final Set<Entry> owning = new HashSet<>();

    private final ReferenceQueue<Owner> collected = new ReferenceQueue<>();

    BindingProbe(Session session, EngineProbe engine, Owners owners) {
        this.session = session;
        this.engine = engine;
        this.owners = owners;
    }

    /** A binding has its property; from now on, or else since before the recording, so that the stack says nothing of it. */
    void started(Owner binding, boolean now) {
        Entry entry = known.computeIfAbsent(binding, unused -> new Entry(binding, now ? Sites.here() : List.of()));
        if (owning.add(entry)) {
            entry.id = engine.idFor(binding);
            entry.value = null;
            Boolean color = Values.isColor(binding) ? true : null;
            String name = Views.nameOf(binding);
            session.write("start", "id", entry.id, "kind", "binding", "name", name, "at", entry.at, "color", color);
        }
    }

    void ended(Owner binding) {
        Entry entry = known.get(binding);
        if (entry != null && owning.remove(entry)) {
            Map<String, Object> successor = engine.successor();
            String reason = successor.isEmpty() ? "cancelled" : "interrupted";
            Map<String, Object> line = Json.object("type", "end", "id", entry.id, "wall", session.wall());
            line.putAll(Json.object("reason", reason, "at", Sites.here()));
            line.putAll(successor);
            session.write(line);
        }
    }

    /** Lists the value of a binding that this frame's update has reached, if that is a new one. */
    void sample(Owner binding, List<Object> samples) {
        if (!known.containsKey(binding) && owners.writerOf(binding.target(), binding.property()) == binding) {
            started(binding, false);
        }
        Entry entry = known.get(binding);
        if (entry != null && owning.contains(entry)) {
            double[] value = Values.written(binding, Peek.written(binding));
            if (!Arrays.equals(value, entry.value)) {
                entry.value = value;
                samples.add(List.of(entry.id, value, List.of()));
            }
        }
    }

    /** Ends the bindings that have gone with their views or their sources. */
    void endCollected() {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            if (gone instanceof Entry entry && owning.remove(entry)) {
                session.write("end", "id", entry.id, "wall", session.wall(), "reason", "disposed");
            }
        }
    }

    private final class Entry extends WeakReference<Owner> {
        final List<String> at;
        int id;
        double @Nullable [] value;

        Entry(Owner binding, List<String> at) {
            super(binding, collected);
            this.at = at;
        }
    }
}
