package dev.tweenery.javafx;

import dev.tweenery.frame.FrameSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Frames on the pulse. The toolkit keeps a running timer alive and pulses for it, so it runs only while a frame is due. */
final class PulseSource extends FrameSource {
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            pulse(now);
        }
    };

    private @Nullable CompletableFuture<Boolean> alarm;
    private long alarmTime;
    private long lastPulse;
    private boolean due;

    @Override
    protected void requestFrame(long delayNanos) {
        if (!isFrameThread()) {
            Platform.runLater(() -> requestFrame(delayNanos));
        } else if (delayNanos == 0) {
            cancelAlarm();
            due = true;
            timer.start();
        } else if (!due && (alarm == null || System.nanoTime() + delayNanos - alarmTime < 0)) {
            setAlarm(delayNanos);
        }
    }

    @Override
    protected void cancelFrame() {
        cancelAlarm();
        due = false;
        timer.stop();
    }

    @Override
    protected long nanosSinceFrame() {
        return System.nanoTime() - lastPulse;
    }

    @Override
    protected boolean isFrameThread() {
        return Platform.isFxApplicationThread();
    }

    /** JavaFX refuses {@code showAndWait} within a pulse. */
    @Override
    protected void callBack(Runnable callbacks) {
        Platform.runLater(callbacks);
    }

    private void pulse(long now) {
        due = false;
        lastPulse = System.nanoTime();
        try {
            deliver(now);
        } finally {
            if (!due) {
                timer.stop();
            }
        }
    }

    /** JavaFX's own ways of waiting keep the pulse going meanwhile. */
    @SuppressWarnings("FutureReturnValueIgnored") // The alarm never fails.
    private void setAlarm(long delayNanos) {
        cancelAlarm();
        alarmTime = System.nanoTime() + delayNanos;
        alarm = new CompletableFuture<Boolean>().completeOnTimeout(true, delayNanos, TimeUnit.NANOSECONDS);
        alarm.thenAccept(rang -> {
            if (rang) {
                requestFrame(0);
            }
        });
    }

    private void cancelAlarm() {
        if (alarm != null) {
            alarm.complete(false);
            alarm = null;
        }
    }
}
