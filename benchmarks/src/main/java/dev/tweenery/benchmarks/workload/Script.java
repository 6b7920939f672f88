package dev.tweenery.benchmarks.workload;

/** What the application does between frames. Each is a function of the frame's number, so that checks need no log. */
public final class Script {
    /** The length of the timeline. Its children start throughout the first half, and each lasts a half. */
    public static final int TIMELINE_MILLIS = 4000;

    /** When a spring starts over, in engines that leave that to the application. It has just come to rest. */
    public static final long SPRING_PASS_NANOS = 7_600_000_000L;

    /** The cells of a {@code frames} table: one second at 60 Hz. */
    public static final int TABLE_CELLS = 60;

    /** How many chains run in {@link Workload#GRAPH_IDLE}. */
    public static final int IDLE_RUNNERS = 100;

    /** Stands for no chain. */
    public static final int NONE = -1;

    static final int SPARSE_STRIDE = 100;

    private Script() {}

    /** The first of the tracks that start a short run before this frame. Every second one after it does too. */
    public static int firstChurned(int frame) {
        return frame & 1;
    }

    /** Whether those runs go to the end of their tracks, or back to the start. */
    public static boolean churnsOutward(int frame) {
        return (frame & 2) == 0;
    }

    /** The share of its track that each spring is sent to before this frame. */
    public static float springGoal(int frame) {
        return 0.5f + Math.abs(frame % 128 - 64) / 128f;
    }

    /** Where the timeline is moved to in this frame. */
    public static int seekMillis(int frame) {
        return frame % TIMELINE_MILLIS * 1543 % TIMELINE_MILLIS;
    }

    /** Whether a chain runs from the start. */
    public static boolean runs(Workload workload, int chain) {
        return switch (workload) {
            case GRAPH_SPARSE -> chain % SPARSE_STRIDE == 0;
            case GRAPH_IDLE -> chain < IDLE_RUNNERS;
            default -> true;
        };
    }

    /** The chain that {@link Workload#GRAPH_CHURN} stops before this frame. */
    public static int stoppedChain(int frame, int size) {
        return frame < 1 ? NONE : (frame - 1) % size;
    }

    /** The chain that it sets back to 0 and starts again: the one that it stopped a frame ago. */
    public static int startedChain(int frame, int size) {
        return stoppedChain(frame - 1, size);
    }
}
