package dev.tweenery.inspector.capture;

import java.util.ArrayList;
import java.util.List;

/** The samples of one frame, by the type of their line. */
record Changes(List<Object> animations, List<Object> values, List<Object> steps) {
    /** Keeps a line far below what a reader takes. */
    private static final int SAMPLES_A_LINE = 10_000;

    Changes() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    void writeTo(Session session) {
        write(session, "animations", animations);
        write(session, "values", values);
        write(session, "steps", steps);
    }

    private static void write(Session session, String type, List<Object> samples) {
        for (int from = 0; from < samples.size(); from += SAMPLES_A_LINE) {
            session.write(type, "samples", samples.subList(from, Math.min(samples.size(), from + SAMPLES_A_LINE)));
        }
    }
}
