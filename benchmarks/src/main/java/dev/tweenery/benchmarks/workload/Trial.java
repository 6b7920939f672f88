package dev.tweenery.benchmarks.workload;

import java.util.List;
import java.util.stream.IntStream;

/** A scene with its clock and its checks. A check that fails throws {@link IllegalStateException}. */
public final class Trial {
    private static final double EXACT = 1e-6;

    /** Peers work in floats. */
    private static final double ROUGH = 5e-5;

    private final Workload workload;
    private final List<Track> tracks;
    private final Scene scene;
    private final Clock clock;
    private final boolean exact;

    /**
     * Sets a scene up, and checks every value in its opening frames.
     *
     * @param exact whether it is held to a millionth of the distance, and to keeping time over any number of loops
     */
    public Trial(Workload workload, int size, Scenes scenes, boolean exact) {
        this.workload = workload;
        this.exact = exact;
        tracks = Tracks.of(workload, size);
        scene = scenes.create(workload, tracks);
        clock = new Clock(workload);
        while (clock.frame() < Clock.OPENING_FRAMES) {
            frame();
            if (clock.frame() >= Clock.OPENING_FRAMES - 1) {
                checkValues();
            }
        }
    }

    /** Runs the next frame. */
    public void frame() {
        clock.advance();
        scene.frame(clock);
    }

    /**
     * Checks that the scene is still at work after any number of frames. Peers lose or gain time at each loop, and each
     * engine has its own idea of when a spring rests, so those can only be asked to be moving.
     */
    public void checkAfterwards() {
        if (exact && workload.kind() != Workload.Kind.SPRINGS) {
            checkValues();
        } else {
            checkMoving();
        }
    }

    private void checkValues() {
        Expected expected = new Expected(workload, tracks, clock);
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            double value = expected.value(i, shown(i));
            double tolerance = (exact ? EXACT : ROUGH) * track.distance() + Math.ulp((float) value);
            if (!(Math.abs(shown(i) - value) <= tolerance)) {
                throw fault("track " + i + " shows " + shown(i) + ", but should show " + value);
            }
        }
    }

    private void checkMoving() {
        double[] before =
                IntStream.range(0, tracks.size()).mapToDouble(this::shown).toArray();
        // Half of a timeline's children are at rest on average, and nearly all are at its ends.
        int needed = workload.units(tracks.size()) / 2;
        for (int frames = 0; frames < 200; frames++) {
            frame();
            long moved = IntStream.range(0, before.length)
                    .filter(i -> Math.abs(shown(i) - before[i]) > 0)
                    .count();
            if (moved > needed) {
                return;
            }
        }
        throw fault("most tracks have stopped moving");
    }

    private float shown(int index) {
        return scene.shown(index, tracks.get(index));
    }

    private IllegalStateException fault(String what) {
        return new IllegalStateException(workload + ", frame " + clock.frame() + ": " + what);
    }
}
