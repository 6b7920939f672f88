package dev.tweenery.nativedriver;

import dev.tweenery.engine.Scope;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.nativedriver.protocol.DriverConfig;
import dev.tweenery.nativedriver.recording.DriverObserver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A script's animations by id. The engine steps them; a frame has work here only for new ones and for shared values. */
final class Drivers {
    private static final int MAX_DRIVERS = 100_000;
    /** Each start and end shifts the others of its value. */
    private static final int MAX_OF_ONE_VALUE = 10_000;

    private final Scope scope;
    private final Replies replies;
    private final @Nullable DriverObserver observer;
    private final Map<Integer, Driver> byId = new HashMap<>();
    /** Those that read their start value in the coming frame, and some that have ended meanwhile. */
    private List<Driver> waiting = new ArrayList<>();

    private final List<TaggedNode> shared = new ArrayList<>();
    private final Quota quota = new Quota("animations", MAX_DRIVERS);
    private final Origin scratch = new Origin();
    private long lastStep;

    Drivers(Scope scope, Replies replies, @Nullable DriverObserver observer) {
        this.observer = observer;
        this.scope = scope;
        this.replies = replies;
    }

    /** Has an animation begin in the coming frame. One that is running begins again. */
    void start(int id, TaggedNode node, DriverConfig config, double target, @Nullable Object origin) {
        Driver driver = driverFor(id, node, config);
        driver.origin = origin;
        driver.aim(config, target, lastStep, scratch);
        if (!driver.waiting) {
            if (waiting.size() > 2 * byId.size()) {
                waiting.removeIf(other -> !other.waiting);
            }
            driver.waiting = true;
            waiting.add(driver);
        }
        if (observer != null) {
            observer.started(driver);
        }
        scope.requestFrame();
    }

    /** Aims an animation at a leader. One that is running goes on from its last step, or it would never get to move. */
    void follow(int id, TaggedNode node, DriverConfig config, double target) {
        Driver driver = driverFor(id, node, config);
        if (driver.hasBegun()) {
            driver.aim(config, target, lastStep, scratch);
            begin(driver, driver.shown(), lastStep, true);
        } else {
            start(id, node, config, target, null);
        }
    }

    void stop(int id) {
        Driver driver = byId.get(id);
        if (driver != null) {
            end(driver, false);
        }
    }

    void stopOn(TaggedNode node, Predicate<Driver> test) {
        if (node.drivers.isEmpty()) {
            return;
        }
        for (Driver driver : List.copyOf(node.drivers)) {
            if (test.test(driver)) {
                end(driver, false);
            }
        }
    }

    void stopAll() {
        byId.values().stream().sorted(Driver.BY_ID).toList().forEach(driver -> end(driver, false));
        shared.clear();
    }

    private void end(Driver driver, boolean finished) {
        if (observer != null) {
            observer.ended(driver, finished);
        }
        driver.halt();
        byId.remove(driver.id);
        driver.waiting = false;
        driver.node.remove(driver);
        quota.add(-1, -driver.config.size());
        double value = driver.node.value().base();
        double offset = driver.node.value().offset();
        replies.add(to -> to.animationEnded(driver.id, finished, value, offset));
    }

    /** The engine has ended an animation's run. If that was outside a frame, the report needs one. */
    void runEnded(Driver driver, EndReason reason) {
        end(driver, reason == EndReason.FINISHED);
        if (scope.phase() != FramePhase.NOTIFY) {
            scope.requestFrame();
        }
    }

    /** Before the engine advances: launches the new animations that have their value to themselves. */
    void beginWaiting(long now) {
        if (waiting.isEmpty()) {
            return;
        }
        List<Driver> starters = waiting;
        waiting = new ArrayList<>();
        for (Driver driver : starters) {
            if (!driver.waiting) {
                continue;
            }
            driver.waiting = false;
            TaggedNode node = driver.node;
            if (!node.shared && node.drivers.size() > 1) {
                node.shared = true;
                shared.add(node);
                node.drivers.forEach(Driver::share);
            }
            if (!node.shared && !driver.hasBegun()) {
                begin(driver, node.value().base(), now, false);
            }
        }
    }

    /** After the engine has advanced: lets each shared value's animations write to it in ascending id. */
    void mergeShared(long now) {
        lastStep = now;
        for (int i = shared.size() - 1; i >= 0; i--) {
            TaggedNode node = shared.get(i);
            merge(node, now);
            if (node.drivers.size() <= 1) {
                node.shared = false;
                shared.set(i, shared.get(shared.size() - 1));
                shared.remove(shared.size() - 1);
            }
        }
    }

    private void merge(TaggedNode node, long now) {
        for (int i = 0; i < node.drivers.size(); ) {
            Driver driver = node.drivers.get(i);
            if (!driver.hasBegun()) {
                // It starts from what the lower ids have made of this frame.
                if (!begin(driver, node.value().base(), now, false)) {
                    continue;
                }
                driver.catchUp(now);
            }
            node.value().write(driver.shown());
            i++;
        }
    }

    /** Says whether it began; only now is the start value known, and with it whether the numbers overflow. */
    private boolean begin(Driver driver, double from, long time, boolean resumed) {
        try {
            driver.begin(from, time, resumed);
            return true;
        } catch (IllegalArgumentException refusal) {
            String operation = "startAnimatingNode(" + driver.id + ")";
            replies.fault(new Fault(operation, String.valueOf(refusal.getMessage()), driver.origin));
            end(driver, false);
            return false;
        }
    }

    private Driver driverFor(int id, TaggedNode node, DriverConfig config) {
        Driver running = byId.get(id);
        if (running != null) {
            if (running.node != node) {
                throw new IllegalArgumentException(
                        "animation " + id + " is already running on node " + running.node.tag);
            }
            quota.add(0, config.size() - running.config.size());
            running.config = config;
            return running;
        }
        Quota.requireAtMost(MAX_OF_ONE_VALUE, node.drivers.size() + 1, "animations of one value");
        quota.add(1, config.size());
        Driver driver = new Driver(this, scope, id, node, config);
        byId.put(id, driver);
        node.add(driver);
        return driver;
    }
}
