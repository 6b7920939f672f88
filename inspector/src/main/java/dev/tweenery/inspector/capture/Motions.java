package dev.tweenery.inspector.capture;

import dev.tweenery.controller.TimedSimulation;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.engine.Mover;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.PlayheadRun;
import dev.tweenery.engine.Run;
import dev.tweenery.graph.node.Follower;
import dev.tweenery.motion.trajectory.DecayTrajectory;
import dev.tweenery.motion.trajectory.SpringTrajectory;
import dev.tweenery.motion.trajectory.TimedTrajectory;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.motion.trajectory.Trajectory;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says in a few words what an animation is, and how it moves. */
final class Motions {
    private static final Map<Object, String> CONSTANTS = constantsOf(Curves.class, Spring.class);
    private static final MathContext DIGITS = new MathContext(4);

    private Motions() {}

    /** The {@code kind} of an owner that is starting now. */
    static String kindOf(Owner owner) {
        if (owner instanceof Run run && !(run instanceof PlayheadRun)) {
            return !run.trajectory().followsClock() ? "drag" : Sites.isInGesture() ? "release" : "run";
        }
        if (owner instanceof Mover) {
            return owner instanceof PlayheadRun ? "timeline" : "track";
        }
        return owner instanceof Follower ? "follower" : "binding";
    }

    static @Nullable String of(Run run) {
        Trajectory whole = run.trajectory();
        if (!whole.followsClock()) {
            return null;
        }
        Timing timing = run.timing();
        return (run instanceof PlayheadRun ? millis(whole.duration()) : pace(whole))
                + (timing.delay() > 0 ? ", after " + millis(timing.delay()) : "")
                + repeats(timing.passes() == Timing.FOREVER ? -1 : timing.passes())
                + (timing.alternate() ? ", back and forth" : "");
    }

    static String of(Simulation simulation) {
        if (simulation instanceof TimedSimulation timed) {
            return millis(timed.duration().toNanos()) + ", " + curve(timed.curve());
        }
        // A controller's repeat has a class that users do not know, and describes itself.
        boolean own = simulation.getClass().getPackage().equals(TimedSimulation.class.getPackage());
        return own ? simulation.toString() : Views.typeOf(simulation);
    }

    /** The config of a script's animation, which the driver has checked. */
    static @Nullable String ofScript(Map<?, ?> config) {
        String repeats = config.get("iterations") instanceof Double count ? repeats(count.longValue()) : "";
        if (config.get("frames") instanceof List<?> frames) {
            return "timing, " + millis(Math.round((frames.size() - 1) * 1e9 / 60)) + repeats;
        }
        if (config.get("stiffness") instanceof Double stiffness
                && config.get("damping") instanceof Double damping
                && config.get("mass") instanceof Double mass) {
            return spring(stiffness, damping, mass) + repeats;
        }
        return config.get("deceleration") instanceof Double deceleration
                ? "decay, deceleration " + number(deceleration) + repeats
                : null;
    }

    static boolean isSpring(Trajectory whole) {
        return whole.scalar() instanceof SpringTrajectory || whole.restEnergy() > 0;
    }

    private static String pace(Trajectory whole) {
        Trajectory scalar = whole.scalar();
        if (scalar instanceof TimedTrajectory timed) {
            return timed.duration() == 0 ? "at once" : millis(timed.duration()) + ", " + curve(timed.curve());
        }
        if (scalar instanceof SpringTrajectory sprung) {
            Spring spring = sprung.step().spring();
            return CONSTANTS.getOrDefault(spring, spring(spring.stiffness(), spring.damping(), spring.mass()));
        }
        String kind = scalar instanceof DecayTrajectory
                ? "decay"
                : isSpring(whole) || Sites.isInGesture() ? "spring" : "custom motion";
        return whole.duration() == Timing.FOREVER ? kind : kind + ", " + millis(whole.duration());
    }

    private static String spring(double stiffness, double damping, double mass) {
        return "spring, stiffness " + number(stiffness) + ", damping " + number(damping) + ", mass " + number(mass);
    }

    private static String curve(Curve curve) {
        boolean ours =
                curve.getClass().isRecord() && curve.getClass().getPackage().equals(Curve.class.getPackage());
        return CONSTANTS.getOrDefault(curve, ours ? curve.toString() : "a custom curve");
    }

    private static String repeats(long passes) {
        return passes < 0 ? ", for ever" : passes == 1 ? "" : ", " + passes + " times";
    }

    private static String millis(long nanos) {
        return nanos == Timing.FOREVER ? "endless" : Math.round(nanos / 1e6) + " ms";
    }

    private static String number(double value) {
        return new BigDecimal(value, DIGITS).stripTrailingZeros().toPlainString();
    }

    private static Map<Object, String> constantsOf(Class<?>... holders) {
        Map<Object, String> names = new HashMap<>();
        for (Class<?> holder : holders) {
            for (Field constant : holder.getFields()) {
                try {
                    names.putIfAbsent(constant.get(null), holder.getSimpleName() + "." + constant.getName());
                } catch (IllegalAccessException impossible) {
                    throw new LinkageError(constant + " is public", impossible);
                }
            }
        }
        return Map.copyOf(names);
    }
}
