package dev.tweenery.gdx;

import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Lifetime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The actors that have work on one clock. Each step looks whether they have been removed, hidden or shown. */
final class ActorPoller {
    /** Asking whether a scope is idle costs more than a look, so each step asks only one in so many. */
    private static final int STEPS_BETWEEN_CHECKS = 16;

    private final List<ActorTracker> trackers = new ArrayList<>();
    private final IdentityHashMap<ActorTracker, Integer> places = new IdentityHashMap<>();
    private final Clock clock;
    private @Nullable Ending ending;
    private int turn;

    ActorPoller(Function<ActorPoller, Clock> clock) {
        this.clock = clock.apply(this);
    }

    Clock clock() {
        return clock;
    }

    void add(ActorTracker tracker) {
        places.put(tracker, trackers.size());
        trackers.add(tracker);
    }

    void remove(ActorTracker tracker) {
        Integer place = places.remove(tracker);
        ActorTracker last = trackers.remove(trackers.size() - 1);
        if (place != null && last != tracker) {
            trackers.set(place, last);
            places.put(last, place);
        }
    }

    /** Looks at each actor. */
    void look() {
        turn = (turn + 1) % STEPS_BETWEEN_CHECKS;
        // Backwards, since the last fills the place of one that goes. Callbacks may make any number go.
        for (int i = trackers.size() - 1; i >= 0; i = Math.min(i, trackers.size()) - 1) {
            ActorTracker tracker = trackers.get(i);
            tracker.look();
            if (i % STEPS_BETWEEN_CHECKS == turn) {
                tracker.restIfIdle();
            }
        }
    }

    /** Ends the runs of a stage that is being cleared, and lets go of its actors. */
    void clear(Stage stage) {
        clock.scope().holdingContinuations(() -> {
            for (ActorTracker tracker : new ArrayList<>(trackers)) {
                if (tracker.isOnOtherThan(stage)) {
                    tracker.locate();
                }
            }
            clock.endRuns();
            new ArrayList<>(trackers).forEach(ActorTracker::leave);
        });
    }

    /** Closes a tracker when its game clock closes, also if it is asleep then, and so unknown to the clock. */
    void endWithClock(ActorTracker tracker) {
        if (ending == null) {
            ending = new Ending();
            ending.lifetime.begin();
        }
        ending.all.add(tracker);
    }

    private final class Ending implements Lifetime.Listener {
        final Set<ActorTracker> all = Collections.newSetFromMap(new WeakHashMap<>());
        final Lifetime lifetime = new Lifetime(clock.scope(), false, this);

        @Override
        public void wake() {}

        @Override
        public void sleep() {}

        @Override
        public void end() {
            for (ActorTracker tracker : new ArrayList<>(all)) {
                tracker.scope().close();
                tracker.restIfIdle();
            }
        }
    }
}
