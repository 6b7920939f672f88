package dev.tweenery.engine.plan;

import dev.tweenery.engine.Engine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The work of the active vertices, in the order that a frame does it. */
final class Buckets {
    private final Slots slots;
    private final Engine engine;

    // One of each for every level. Vertices on one level cannot depend on each other.
    private final ArrayList<@Nullable LineBucket> lines = new ArrayList<>();
    private final ArrayList<@Nullable VertexBucket> computers = new ArrayList<>();
    private int levelsInUse;

    private final VertexBucket writers;
    private final Map<Class<?>, OutletBucket> outletsByClass = new HashMap<>();
    private final List<OutletBucket> outlets = new ArrayList<>();
    private final VertexBucket watchers;

    Buckets(Slots slots, Engine engine) {
        this.slots = slots;
        this.engine = engine;
        writers = new VertexBucket(engine);
        watchers = new VertexBucket(engine);
    }

    void add(Vertex vertex) {
        switch (vertex.stage()) {
            case NONE -> {}
            case COMPUTE -> {
                reach(vertex.level);
                VertexBucket bucket = computers.get(vertex.level);
                if (bucket == null) {
                    bucket = new VertexBucket(engine);
                    computers.set(vertex.level, bucket);
                }
                bucket.append(vertex);
            }
            case WRITE -> writers.append(vertex);
            case NOTIFY -> watchers.append(vertex);
        }
    }

    void add(Vertex vertex, Vertex source, Line line) {
        reach(vertex.level);
        LineBucket bucket = lines.get(vertex.level);
        if (bucket == null) {
            bucket = new LineBucket(slots);
            lines.set(vertex.level, bucket);
        }
        bucket.add(vertex, source, line);
    }

    void add(Outlet outlet) {
        Class<?> setterClass = outlet.setter.getClass();
        OutletBucket bucket = outletsByClass.get(setterClass);
        if (bucket == null) {
            bucket = new OutletBucket(slots, engine, outlet.setter);
            outletsByClass.put(setterClass, bucket);
            outlets.add(bucket);
        }
        bucket.add(outlet);
    }

    void compute() {
        int deepest = 0;
        for (int level = 0; level < levelsInUse; level++) {
            int work = run(lines.get(level)) + run(computers.get(level));
            deepest = work > 0 ? level + 1 : deepest;
        }
        levelsInUse = deepest;
    }

    void write() {
        writers.run();
        for (int i = 0; i < outlets.size(); i++) {
            outlets.get(i).run();
        }
    }

    void notifyWatchers() {
        watchers.run();
    }

    /** Gives back the room of buckets that are empty for good, since idle vertices still refer to them. */
    void discard() {
        List<@Nullable Bucket> all = new ArrayList<>(outlets);
        all.addAll(lines);
        all.addAll(computers);
        all.add(writers);
        all.add(watchers);
        for (Bucket bucket : all) {
            if (bucket != null) {
                bucket.resize(0);
            }
        }
    }

    private static int run(@Nullable Bucket bucket) {
        if (bucket == null) {
            return 0;
        }
        bucket.run();
        return bucket.size;
    }

    private void reach(int level) {
        while (lines.size() <= level) {
            lines.add(null);
            computers.add(null);
        }
        levelsInUse = Math.max(levelsInUse, level + 1);
    }
}
