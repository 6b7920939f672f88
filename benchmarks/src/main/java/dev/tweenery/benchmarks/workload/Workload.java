package dev.tweenery.benchmarks.workload;

import java.util.Locale;

/**
 * The rows of the suite. Objects start their runs in different frames, and each run ends and is replaced by one that
 * goes back, so a figure includes the cost of starting and ending. A run takes about a second unless its row says otherwise.
 */
public enum Workload {
    /** One number on each plain object, on a quadratic in-out curve. */
    POLYNOMIAL(Kind.TWEENS),
    /** The same, on CSS's {@code ease}. */
    BEZIER(Kind.TWEENS),
    /** {@link #POLYNOMIAL}, on one spring. */
    SPRING(Kind.SPRINGS),
    /** Eight curves in random order, and durations from a third of a second to two seconds. */
    MIX(Kind.TWEENS),
    /** {@link #MIX}, through four interleaved properties. */
    MIX_SETTERS(Kind.TWEENS),
    /** Runs that last two frames. Half of the objects start one in each frame, and the cost is per run. */
    CHURN(Kind.TWEENS),
    /** Chains of value, interpolation, transform, style and props nodes, each with a {@code frames} driver. */
    GRAPH(Kind.GRAPH),
    /** {@link #GRAPH}, where each run is stopped half-way, and its value is set back before the next. */
    GRAPH_CHURN(Kind.GRAPH),
    /** {@link #GRAPH}, with one chain in a hundred running. The cost is per running chain. */
    GRAPH_SPARSE(Kind.GRAPH),
    /** {@link #BEZIER}, with the durations of {@link #MIX}, so that few runs are at one point of the curve. */
    BEZIER_STAGGERED(Kind.TWEENS),
    /** {@link #BEZIER}, on 2,000 different curves. */
    BEZIER_DISTINCT(Kind.TWEENS),
    /** {@link #POLYNOMIAL}, moving x and y together. */
    POINT(Kind.POINTS),
    /** {@link #POLYNOMIAL}, mixing an ARGB colour's channels as they are stored, as the peers do. */
    COLOR(Kind.COLORS),
    /** {@link #COLOR}, mixing in OKLab, which is Tweenery's default. */
    COLOR_OKLAB(Kind.COLORS),
    /** {@link #POLYNOMIAL}, where Tweenery gives each object a controller, a curved tween and a listener. */
    CONTROLLER(Kind.CONTROLLERS),
    /** {@link #SPRING}, with no two springs alike. */
    SPRING_DISTINCT(Kind.SPRINGS),
    /** Springs that are given a new target before every frame. */
    SPRING_RETARGET(Kind.RETARGET),
    /** Springs that follow one of 16 leaders, each of which moves for a while and then lets them come to rest. */
    FOLLOWER(Kind.FOLLOWERS),
    /** One timeline of staggered children, playing again and again. */
    TIMELINE_PLAY(Kind.TIMELINE),
    /** The same timeline, moved to a far-off time in every frame. */
    TIMELINE_SEEK(Kind.SEEK),
    /** {@link #GRAPH}, with the same hundred chains running however many there are. */
    GRAPH_IDLE(Kind.GRAPH),
    /** {@link #GRAPH}, with several tables and properties. It is there to be rehearsed. */
    GRAPH_MIX(Kind.GRAPH),
    /** {@link #CONTROLLER}, with several curves and listeners. It is there to be rehearsed. */
    CONTROLLER_MIX(Kind.CONTROLLERS);

    /** Workloads of one kind differ only in their tracks, so a contender has one scene for each kind. */
    public enum Kind {
        TWEENS(20, 125),
        POINTS(20, 65),
        COLORS(20, 65),
        CONTROLLERS(20, 65),
        SPRINGS(50, 65),
        RETARGET(50, 5),
        FOLLOWERS(20, 125),
        GRAPH(50, 65),
        TIMELINE(300, 5),
        SEEK(300, 5);

        /** The interval of the opening frames. React Native reads a table only at whole sixtieths of a second. */
        final long openingNanos;

        /** How many there are: enough for every track to begin, and some to turn back, but for no timeline to loop. */
        final int openingFrames;

        Kind(int openingMillis, int openingFrames) {
            openingNanos = openingMillis * 1_000_000L;
            this.openingFrames = openingFrames;
        }
    }

    private final Kind kind;

    Workload(Kind kind) {
        this.kind = kind;
    }

    /** Which scene plays it. */
    public Kind kind() {
        return kind;
    }

    /** Whether it is a row of plain tweens of one number that last as long as real ones. */
    public boolean isTween() {
        return kind == Kind.TWEENS && this != CHURN;
    }

    /** How many animations share the cost of one frame. */
    public int units(int size) {
        return switch (this) {
            case CHURN -> size / 2;
            case GRAPH_SPARSE -> (size + Script.SPARSE_STRIDE - 1) / Script.SPARSE_STRIDE;
            case GRAPH_IDLE -> Math.min(size, Script.IDLE_RUNNERS);
            default -> size;
        };
    }

    /** The name in reports and on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
