package dev.tweenery.benchmarks.contender;

import com.sun.scenario.DelayedRunnable;
import com.sun.scenario.animation.AbstractPrimaryTimer;
import dev.tweenery.benchmarks.workload.Clock;
import java.lang.reflect.Constructor;
import java.util.List;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;

/** Stands in for the toolkit's timer, which is the only way to step JavaFX's timelines without a display's pace. */
final class JavaFxPulses extends AbstractPrimaryTimer {
    private static final Constructor<Timeline> ON_TIMER = constructor();

    private long now;

    private static Constructor<Timeline> constructor() {
        try {
            Constructor<Timeline> constructor = Timeline.class.getDeclaredConstructor(AbstractPrimaryTimer.class);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException error) {
            throw new IllegalStateException("this JavaFX cannot put a timeline on another timer", error);
        }
    }

    Timeline timeline(List<KeyFrame> keyFrames) {
        try {
            Timeline timeline = ON_TIMER.newInstance(this);
            timeline.getKeyFrames().setAll(keyFrames);
            return timeline;
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException("could not make a timeline", error);
        }
    }

    void pulse(Clock clock) {
        now = clock.nanos();
        timePulseImpl(now);
    }

    @Override
    public long nanos() {
        return now;
    }

    @Override
    protected void postUpdateAnimationRunnable(DelayedRunnable runnable) {}

    @Override
    protected int getPulseDuration(int precision) {
        return precision / 60;
    }
}
