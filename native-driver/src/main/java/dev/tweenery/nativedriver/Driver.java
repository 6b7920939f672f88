package dev.tweenery.nativedriver;

import dev.tweenery.engine.Run;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.node.ValueVertex;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.trajectory.NumberTrajectory;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.nativedriver.protocol.DriverConfig;
import dev.tweenery.nativedriver.recording.ScriptAnimation;
import java.time.Duration;
import java.util.Comparator;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One animation of a script: an id that outlives the engine's runs, which are replaced whenever it is aimed anew.
 *
 * <p>Most runs write straight to their value. One that shares its value, or is a spring that repeats, writes here first.
 */
final class Driver implements ScriptAnimation {
    static final Comparator<Driver> BY_ID = Comparator.comparingInt(driver -> driver.id);

    private static final Timing ONCE = Timing.ONCE.asEssential();
    private static final DoubleProperty<Driver> SHOWN = DoubleProperty.of("value", Driver::shown, Driver::show);

    final int id;
    final TaggedNode node;

    DriverConfig config;

    @Nullable
    Object origin;

    /** Whether it is to begin in the coming frame. */
    boolean waiting;

    private final Drivers owner;
    private final Scope scope;
    private double target;
    private OptionalDouble velocity = OptionalDouble.empty();
    /** Null until its first step. */
    private @Nullable Stretch stretch;

    private @Nullable Run run;
    private boolean direct;
    private double shown;
    /** How often a spring is still to start again, or negative for always. */
    private int restarts;

    Driver(Drivers owner, Scope scope, int id, TaggedNode node, DriverConfig config) {
        this.owner = owner;
        this.scope = scope;
        this.id = id;
        this.node = node;
        this.config = config;
    }

    boolean hasBegun() {
        return stretch != null;
    }

    @Override
    public Vertex value() {
        return node.vertex;
    }

    @Override
    public @Nullable Run run() {
        return run;
    }

    @Override
    public boolean isEndless() {
        return config.iterations() == DriverConfig.ENDLESS
                || (config instanceof DriverConfig.Sprung sprung
                        && sprung.spring().damping() == 0);
    }

    double shown() {
        return shown;
    }

    /** Halts it, to begin again with another config. It remembers where it was at its last step, and how fast. */
    void aim(DriverConfig newConfig, double newTarget, long lastStep, Origin scratch) {
        if (stretch != null) {
            scratch.continueFrom(stretch.trajectory, stretch.timing, Math.max(0, lastStep - stretch.anchor), 1);
            shown = scratch.position(0);
            velocity = OptionalDouble.of(scratch.velocity(0));
        }
        halt();
        config = newConfig;
        target = newTarget;
    }

    /** Starts its clock at a frame's time. This may refuse. */
    void begin(double from, long time, boolean resumed) {
        int iterations = config.iterations();
        NumberTrajectory trajectory = iterations == 0
                ? DriverConfig.standing(from, false)
                : config.trajectory(
                        from, target, velocity, scope.engine().owners().springSteps());
        // A spring's length depends on the frames that see it, so the engine cannot lay its passes end to end.
        boolean sprung = config instanceof DriverConfig.Sprung;
        restarts = !sprung || iterations == 0 ? 0 : iterations - 1;
        Timing timing = sprung || iterations == 0 || iterations == 1
                ? ONCE
                : ONCE.withPasses(iterations == DriverConfig.ENDLESS ? Timing.FOREVER : iterations);
        shown = from;
        launch(new Stretch(trajectory, timing, time - config.lead(resumed)));
    }

    /** Takes the step of this frame, for a run that was launched after the engine had advanced. */
    void catchUp(long now) {
        if (stretch != null && run != null) {
            long time = now - stretch.anchor;
            if (stretch.timing.passAt(stretch.trajectory, time) == Timing.AFTER) {
                run.finish();
            } else {
                run.seek(Duration.ofNanos(time));
            }
        }
    }

    /** Stops writing straight to the value, because another animation has joined it there. */
    void share() {
        if (stretch != null && direct) {
            launch(stretch);
        }
    }

    void halt() {
        Run last = run;
        run = null;
        stretch = null;
        if (last != null) {
            last.cancel();
        }
    }

    private void launch(Stretch next) {
        halt();
        direct = !node.shared && restarts == 0;
        // React Native leaves reduced motion to the app, so every timing here is essential.
        Run launched = direct
                ? scope.runs().launch(node.vertex, ValueVertex.VALUE, next.trajectory, next.timing, next.anchor)
                : scope.runs().launch(this, SHOWN, next.trajectory, next.timing, next.anchor);
        stretch = next;
        run = launched;
        // End callbacks come after the graph's update, in which tracking may have given it another run.
        launched.onEnd(reason -> {
            if (run == launched) {
                owner.runEnded(this, reason);
            }
        });
    }

    private void show(double value) {
        shown = value;
        // A run has already ended when it makes its last write.
        if (restarts != 0
                && stretch != null
                && run != null
                && run.rate() == 0
                && run.endReason().orElse(null) == EndReason.FINISHED) {
            restarts = Math.max(-1, restarts - 1);
            shown = stretch.trajectory.start();
            launch(new Stretch(stretch.trajectory, stretch.timing, scope.frameNanos()));
        }
        if (!node.shared) {
            node.value().write(shown);
        }
    }

    /** What a run plays, and the frame time that its clock counts from. */
    private record Stretch(NumberTrajectory trajectory, Timing timing, long anchor) {}
}
