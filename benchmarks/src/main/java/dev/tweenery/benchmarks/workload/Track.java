package dev.tweenery.benchmarks.workload;

/** One property's journey. A workload uses either its timing or its spring. */
public record Track(Sprite sprite, Field field, float from, float to, Timing timing, Oscillator spring) {
    /** A curve, the wait before its first pass, and the length of each pass. */
    public record Timing(Ease ease, int delayMillis, int millis) {
        /** The wait, for engines that count in seconds. */
        public float delaySeconds() {
            return delayMillis / 1000f;
        }

        /** The length, for engines that count in seconds. */
        public float seconds() {
            return millis / 1000f;
        }
    }

    /** How far it goes. */
    public float distance() {
        return to - from;
    }
}
