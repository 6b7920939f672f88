package dev.tweenery.benchmarks.workload;

/**
 * One property's way there and back. A point's y goes from {@code to} to {@code from} while its x goes the other way. A
 * spring uses its timing only for the time by which it is at rest.
 */
public record Track(
        Sprite sprite,
        Field field,
        float from,
        float to,
        Colors colors,
        Timing timing,
        Turns turns,
        Oscillator spring) {
    /** A curve, the length of a run, and its place in a timeline. */
    public record Timing(Ease ease, int delayMillis, int millis) {
        /** The wait, for engines that count in seconds. */
        public float delaySeconds() {
            return delayMillis / 1000f;
        }

        /** The length, for engines that count in seconds. */
        public float seconds() {
            return millis / 1000f;
        }

        /** The cells of its {@code frames} table, of which a second has 60. */
        public int cells() {
            return Math.round(millis * 0.06f);
        }
    }

    /** The frame of the first run, and the frames from one to the next. */
    public record Turns(int first, int every) {
        /** For a track that stays where it is. */
        public static final Turns NEVER = new Turns(Integer.MAX_VALUE, 1);
    }

    /** The two opaque colours, as ARGB. */
    public record Colors(int from, int to) {}

    /** How far it goes. */
    public float distance() {
        return to - from;
    }
}
