package dev.tweenery.benchmarks.workload;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A scene with its clock and its checks. A check that fails throws {@link IllegalStateException}. */
public final class Trial {
    private static final double EXACT = 1e-6;

    /** Peers work in floats. */
    private static final double ROUGH = 5e-5;

    /** A follower that comes to rest jumps the last of its way, and the next move starts from there. */
    private static final double FOLLOWED = 1e-4;

    private final Workload workload;
    private final List<Track> tracks;
    private final Scene scene;
    private final Clock clock;
    private final boolean exact;

    /**
     * Sets a scene up, and checks every value in its opening frames.
     *
     * @param exact whether it is held to a millionth of the distance, and to frames that are off the grid
     */
    public Trial(Workload workload, int size, Scenes scenes, boolean exact) {
        this.workload = workload;
        this.exact = exact;
        tracks = Tracks.of(workload, size);
        scene = scenes.create(workload, tracks);
        clock = new Clock(workload);
        int last = workload.kind().openingFrames;
        while (clock.frame() < last) {
            frame();
            if (clock.frame() >= last - 1) {
                checkValues();
            }
        }
    }

    /** Runs the next frame. */
    public void frame() {
        clock.advance();
        scene.frame(clock);
    }

    /** Starts no more runs, so that the frames that follow are steady ones. They cannot be checked. */
    public void coast() {
        clock.coast();
    }

    /**
     * Checks that the scene is still at work after any number of frames. Peers round the time, so off the grid they can
     * only be asked to be moving.
     */
    public void checkAfterwards() {
        if (exact) {
            checkValues();
        } else {
            checkMoving();
        }
    }

    private void checkValues() {
        scene.copyToSprites();
        Expected expected = new Expected(workload, tracks, clock);
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            double[] shown = shown(track);
            double[] right = valuesAt(track, expected.share(i, false));
            if (!agree(track, shown, right) && !agree(track, shown, valuesAt(track, expected.share(i, true)))) {
                throw fault("track " + i + " shows " + Arrays.toString(shown) + ", but should show "
                        + Arrays.toString(right));
            }
        }
    }

    private boolean agree(Track track, double[] shown, double[] right) {
        double tolerance = switch (workload.kind()) {
            case COLORS -> 1.01;
            case FOLLOWERS -> FOLLOWED * track.distance();
            default -> (exact ? EXACT : ROUGH) * track.distance();
        };
        return IntStream.range(0, shown.length)
                .allMatch(i -> Math.abs(shown[i] - right[i]) <= tolerance + Math.ulp((float) right[i]));
    }

    private void checkMoving() {
        scene.copyToSprites();
        List<double[]> before = tracks.stream().map(this::shown).toList();
        // Half of a timeline's children are at rest on average, and nearly all are at its ends.
        int needed = workload.units(tracks.size()) / 2;
        for (int frames = 0; frames < 200; frames++) {
            frame();
            scene.copyToSprites();
            long moved = IntStream.range(0, tracks.size())
                    .filter(i -> !Arrays.equals(shown(tracks.get(i)), before.get(i)))
                    .count();
            if (moved > needed) {
                return;
            }
        }
        throw fault("most tracks have stopped moving");
    }

    private double[] shown(Track track) {
        Sprite sprite = track.sprite();
        return switch (workload.kind()) {
            case POINTS -> new double[] {sprite.x, sprite.y};
            case COLORS -> levels(sprite.color);
            default -> new double[] {track.field().get(sprite)};
        };
    }

    private double[] valuesAt(Track track, double share) {
        double moved = track.distance() * share;
        return switch (workload) {
            case POINT -> new double[] {track.from() + moved, track.to() - moved};
            case COLOR -> {
                double[] from = levels(track.colors().from());
                double[] to = levels(track.colors().to());
                Arrays.setAll(to, i -> from[i] + (to[i] - from[i]) * share);
                yield to;
            }
            case COLOR_OKLAB -> {
                double[] mixed = Oklab.mix(track.colors().from(), track.colors().to(), share);
                yield new double[] {255, mixed[0], mixed[1], mixed[2]};
            }
            default -> new double[] {track.from() + moved};
        };
    }

    private static double[] levels(int argb) {
        return new double[] {argb >>> 24, (argb >> 16) & 255, (argb >> 8) & 255, argb & 255};
    }

    private IllegalStateException fault(String what) {
        return new IllegalStateException(workload + ", frame " + clock.frame() + ": " + what);
    }
}
