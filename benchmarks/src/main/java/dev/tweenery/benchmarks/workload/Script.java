package dev.tweenery.benchmarks.workload;

/**
 * What the application does in a frame, besides the {@link Starts}. Each is a function of the frame's number, so that
 * checks need no log.
 */
public final class Script {
    /** The length of the timeline. Its children start throughout the first half, and each lasts a half. */
    public static final int TIMELINE_MILLIS = 4000;

    /** How many chains run in {@link Workload#GRAPH_IDLE}. */
    public static final int IDLE_RUNNERS = 100;

    /** How many leaders there are. A track follows the one whose number is the remainder of its index. */
    public static final int LEADERS = 16;

    /** The frames after which a spring's goals come round again. */
    static final int GOALS = 128;

    static final int SPARSE_STRIDE = 100;

    private static final int LEADER_MOVES = 80;

    private Script() {}

    /** The share of its track that a spring is sent to before this frame. */
    public static float springGoal(int frame, int index) {
        return 0.5f + Math.abs(((frame + index) & (GOALS - 1)) - GOALS / 2) / (float) GOALS;
    }

    /** The share of its track at which a leader is, from this frame's time on. It goes there, waits, and comes back. */
    public static float leaderShare(int frame, int leader) {
        int own = Math.max(0, frame - leader * GOALS / LEADERS);
        float share = Math.min(own % GOALS, LEADER_MOVES) / (float) LEADER_MOVES;
        return own / GOALS % 2 == 0 ? share : 1 - share;
    }

    /** Where the timeline is moved to in this frame. */
    public static int seekMillis(int frame) {
        return frame % TIMELINE_MILLIS * 1543 % TIMELINE_MILLIS;
    }
}
