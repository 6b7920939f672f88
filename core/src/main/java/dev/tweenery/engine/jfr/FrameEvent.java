package dev.tweenery.engine.jfr;

import dev.tweenery.check.NotOnAndroid;
import dev.tweenery.frame.FramePhase;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

@Name("dev.tweenery.Frame")
@Label("Animation Frame")
@Description("The engine's work for one frame of one window")
@Category("Tweenery")
@StackTrace(false)
@NotOnAndroid
final class FrameEvent extends Event {
    /** The recorder shows this as N/A. */
    static final long NO_INTERVAL = Long.MIN_VALUE;

    @Label("Clock")
    @Description("The same number for all events of one window or animator")
    int clock;

    @Label("Interval")
    @Description("The time since the last frame began, unless the clock was at rest in between")
    @Timespan
    long interval;

    @Label("Runs")
    @Description("How many runs were under way when the frame began")
    int runs;

    @Label("Commands")
    @Description("Posted tasks and the operations of scripts")
    @Timespan
    long commands;

    @Label("Advance")
    @Description("Tickers and runs, with the setters that they call")
    @Timespan
    long advance;

    @Label("Propagate")
    @Description("Updating the nodes of the graph")
    @Timespan
    long propagate;

    @Label("Write")
    @Description("The setters that are bound to the graph")
    @Timespan
    long write;

    @Label("Notify")
    @Description("Value listeners and end callbacks")
    @Timespan
    long notify;

    @Label("Paint")
    @Description("Paint callbacks and post-frame callbacks")
    @Timespan
    long paint;

    void addTime(FramePhase phase, long nanos) {
        switch (phase) {
            case COMMANDS -> commands += nanos;
            case ADVANCE -> advance += nanos;
            case PROPAGATE -> propagate += nanos;
            case WRITE -> write += nanos;
            case NOTIFY -> notify += nanos;
            case PAINT, POST_FRAME -> paint += nanos;
            case IDLE -> {}
        }
    }
}
