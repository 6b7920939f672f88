package dev.tweenery.nativedriver.trace;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tweenery.Animator;
import dev.tweenery.check.Require;
import dev.tweenery.frame.ErrorHandler;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.frame.Subscription;
import dev.tweenery.nativedriver.NativeDriver;
import dev.tweenery.nativedriver.protocol.Argument;
import dev.tweenery.nativedriver.recording.TraceLines;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One driver of a replay, with an animator of its own and no views but their tags. */
final class ReplayedDriver implements AutoCloseable {
    /** Over a century, and little enough that sums of times cannot overflow. */
    private static final double LONGEST_NANOS = 4e18;

    private static final int MAX_MID_FRAME = 100_000;

    private final ManualFrameSource frames = new ManualFrameSource();
    private final Animator animator = new Animator(frames);
    private final FrameLog log;
    private final Subscription observation;
    private final NativeDriver driver;
    private final TraceLines lines;
    private final TracePlayer.Faults faults;
    private final Queue<Runnable> midFrame = new ArrayDeque<>();
    private @Nullable Long firstFrame;

    ReplayedDriver(int number, TraceLines lines, TracePlayer.Faults faults, Function<Animator, Subscription> observe) {
        this.lines = lines;
        this.faults = faults;
        log = new FrameLog(
                number,
                fault -> faults.report(fault.origin() instanceof Long line ? line : lines.number(), fault.toString()));
        observation = observe.apply(animator);
        driver = new NativeDriver(animator, log, log);
        animator.scheduler()
                .setErrorHandler(ErrorHandler.limited(error -> faults.report(
                        lines.number(), Objects.requireNonNullElse(error.getMessage(), error.toString()))));
        animator.scheduler().addPersistentFrameCallback(FramePhase.ADVANCE, now -> {
            while (!midFrame.isEmpty()) {
                midFrame.remove().run();
            }
        });
    }

    /** Plays a line at once, or if it is {@code deferred}, once the coming frame has advanced. */
    void play(String op, List<?> arguments, boolean deferred, JsonGenerator out) throws IOException {
        if (op.equals("frame")) {
            frame(argument("frame: the time", arguments, 0).whole(Long.MIN_VALUE, Long.MAX_VALUE));
            log.writeFrame(out);
        } else if (deferred) {
            Require.between("the operations in the middle of one frame", midFrame.size() + 1, 1, MAX_MID_FRAME);
            midFrame.add(operation(op, arguments));
        } else {
            operation(op, arguments).run();
        }
    }

    @Override
    public void close() {
        try (animator;
                driver) {
            observation.close();
        }
    }

    private Runnable operation(String op, List<?> arguments) {
        if (op.equals("dispatchEvent")) {
            int view = argument("dispatchEvent: viewTag", arguments, 0).tag();
            String name = argument("dispatchEvent: name", arguments, 1).text();
            Map<?, ?> payload = argument("dispatchEvent: payload", arguments, 2).map();
            return () -> driver.dispatchEvent(view, name, payload);
        }
        long line = lines.number();
        return () -> {
            driver.module().call(op, arguments, line);
            driver.release(driver.module().mark());
            driver.runReleased();
        };
    }

    private void frame(long nanos) {
        if (firstFrame == null) {
            firstFrame = nanos;
            frames.stepTo(nanos);
        } else if (nanos < frames.clockNanos()) {
            faults.report(
                    lines.number(),
                    "frame: the time must not fall, but went from " + frames.clockNanos() + " to " + nanos);
            frames.stepTo(frames.clockNanos());
        } else {
            Require.between("frame: the time since the first", (double) nanos - firstFrame, 0, LONGEST_NANOS);
            frames.stepTo(nanos);
        }
    }

    private static Argument argument(String name, List<?> arguments, int index) {
        return Argument.of(name, index < arguments.size() ? arguments.get(index) : null);
    }
}
