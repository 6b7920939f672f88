package dev.tweenery.engine;

/** Turns a source's clock into animation time, which starts at zero, can be dilated and never runs backwards. */
final class AnimationTime {
    private static final long LONGEST_MICROS = Long.MAX_VALUE / 4000;

    private double dilation = 1;
    private boolean anchored;
    private long anchorReading;
    private long anchorTime;
    private long time;

    long time() {
        return time;
    }

    double dilation() {
        return dilation;
    }

    /** The next reading becomes the new anchor, so time so far keeps its old scale. */
    void setDilation(double dilation) {
        if (dilation != this.dilation) {
            this.dilation = dilation;
            anchored = false;
        }
    }

    /** The next reading is from another clock. */
    void restart() {
        anchored = false;
    }

    void advanceTo(long reading) {
        if (!anchored) {
            anchored = true;
            anchorReading = reading;
            anchorTime = time;
        }
        long elapsed = reading - anchorReading;
        time = Math.max(time, anchorTime + (dilation == 1 ? elapsed : dilate(elapsed)));
    }

    /** In whole microseconds, like Flutter's clock, so that a slowed run ends on the same frame as it does there. */
    private long dilate(long nanos) {
        return Math.min(Math.round(nanos / 1e3 / dilation), LONGEST_MICROS) * 1000;
    }
}
