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
final class Watch {
    /** Asking whether a scope is idle costs more than a look, so each step asks only one in so many. */
    private static final int STEPS_BETWEEN_CHECKS = 16;

    private final List<ActorTie> ties = new ArrayList<>();
    private final IdentityHashMap<ActorTie, Integer> places = new IdentityHashMap<>();
    private final Clock clock;
    private @Nullable Ending ending;
    private int turn;

    Watch(Function<Watch, Clock> clock) {
        this.clock = clock.apply(this);
    }

    Clock clock() {
        return clock;
    }

    void add(ActorTie tie) {
        places.put(tie, ties.size());
        ties.add(tie);
    }

    void remove(ActorTie tie) {
        Integer place = places.remove(tie);
        ActorTie last = ties.remove(ties.size() - 1);
        if (place != null && last != tie) {
            ties.set(place, last);
            places.put(last, place);
        }
    }

    /** Looks at each actor. */
    void look() {
        turn = (turn + 1) % STEPS_BETWEEN_CHECKS;
        // Backwards, since the last fills the place of one that goes. Callbacks may make any number go.
        for (int i = ties.size() - 1; i >= 0; i = Math.min(i, ties.size()) - 1) {
            ActorTie tie = ties.get(i);
            tie.look();
            if (i % STEPS_BETWEEN_CHECKS == turn) {
                tie.restIfIdle();
            }
        }
    }

    /** Ends the runs of a stage that is being cleared, and lets go of its actors. */
    void clear(Stage stage) {
        clock.scope().holdingContinuations(() -> {
            for (ActorTie tie : new ArrayList<>(ties)) {
                if (tie.isOnOtherThan(stage)) {
                    tie.locate();
                }
            }
            clock.endRuns();
            new ArrayList<>(ties).forEach(ActorTie::leave);
        });
    }

    /** Closes a tie when its game clock closes, also if it is asleep then, and so unknown to the clock. */
    void endWithClock(ActorTie tie) {
        if (ending == null) {
            ending = new Ending();
            ending.lifetime.begin();
        }
        ending.all.add(tie);
    }

    private final class Ending implements Lifetime.Listener {
        final Set<ActorTie> all = Collections.newSetFromMap(new WeakHashMap<>());
        final Lifetime lifetime = new Lifetime(clock.scope(), false, this);

        @Override
        public void wake() {}

        @Override
        public void sleep() {}

        @Override
        public void end() {
            for (ActorTie tie : new ArrayList<>(all)) {
                tie.scope().close();
                tie.restIfIdle();
            }
        }
    }
}
