package dev.tweenery.engine;

import dev.tweenery.frame.Subscription;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The scope of something that moves several objects. It is wherever the best placed of their {@linkplain Scope#homeOf
 * homes} is, so it sleeps when the last view leaves, held only by the views, and wakes when any returns.
 */
public final class SharedScope implements Subscription {
    private final Scope starter;
    private final Scope shared;
    private final Map<Scope, Home> homes = new LinkedHashMap<>();
    private final Map<Standing, Set<Home>> byStanding = new TreeMap<>();
    private @Nullable Lifetime startersLife;

    /** How many reasons there are to count the starter's scope among the homes. */
    private int starterUses;

    private boolean closed;

    /** Creates one with no objects yet, for something that a scope's animator starts. */
    public SharedScope(Scope starter) {
        starter.locate();
        this.starter = starter;
        shared = starter.engine.newScope();
    }

    /**
     * Adds an object, and a task for when its view's scope closes.
     *
     * @param maker the scope that made it, if it is a value
     */
    public void add(Object target, @Nullable Scope maker, Runnable onClose) {
        Scope view = starter.isClosed() ? null : maker != null ? starter.asView(maker) : starter.viewOf(target);
        if (view == null || view == starter) {
            useStarter();
            return;
        }
        Home home = homes.computeIfAbsent(view, Home::new);
        home.onClose.add(onClose);
        if (!view.hasBeenPlaced() && !home.borrows) {
            home.borrows = true;
            useStarter();
        }
    }

    /** Counts the starter's scope among the homes, until {@link #releaseStarter}. */
    public void useStarter() {
        starterUses++;
    }

    /** Undoes one {@link #useStarter}. */
    public void releaseStarter() {
        Home home = --starterUses == 0 ? homes.remove(starter) : null;
        if (home != null) {
            home.drop();
            follow();
        }
    }

    /** Starts to follow the homes, and gives the scope to use. */
    public Scope open() {
        if (homes.isEmpty()) {
            return starter;
        }
        if (starterUses > 0) {
            homes.put(starter, new Home(starter));
        }
        for (Home home : homes.values()) {
            home.join();
            home.rank();
        }
        follow();
        // A lifetime, since the starter must end this without keeping it.
        startersLife = new Lifetime(starter, false, new Lifetime.Listener() {
            @Override
            public void wake() {}

            @Override
            public void sleep() {}

            @Override
            public void end() {
                if (!closed) {
                    shared.close();
                }
            }
        });
        startersLife.begin();
        return shared;
    }

    /** Has the views let go of it. */
    @Override
    public void close() {
        closed = true;
        homes.values().forEach(Home::drop);
        homes.clear();
        if (startersLife != null) {
            startersLife.close();
        }
    }

    private void follow() {
        for (Set<Home> equals : byStanding.values()) {
            if (!equals.isEmpty()) {
                Scope best = equals.iterator().next().scope;
                shared.place(best.clock(), best.isShowing());
                if (best.hasBeenShown()) {
                    shared.countAsShown();
                }
                return;
            }
        }
    }

    /** How well a home is placed, best first. */
    private enum Standing {
        SEEN,
        IN_HIDDEN_WINDOW,
        HIDDEN,
        NEVER_SHOWN,
        NO_WINDOW;

        static Standing of(Scope scope) {
            if (scope.clock() == null) {
                return NO_WINDOW;
            }
            if (!scope.hasBeenShown()) {
                return NEVER_SHOWN;
            }
            if (scope.isShowing()) {
                return scope.isVisible() ? SEEN : IN_HIDDEN_WINDOW;
            }
            return HIDDEN;
        }
    }

    private final class Home extends Member {
        final List<Runnable> onClose = new ArrayList<>(1);

        /** Whether the starter stands in for a view that has never had a window. */
        boolean borrows;

        private @Nullable Set<Home> peers;

        Home(Scope view) {
            super(view);
        }

        @Override
        protected void refresh() {
            if (index != NOT_HELD) {
                rank();
                if (scope.hasBeenPlaced()) {
                    stopBorrowing();
                }
                follow();
            }
        }

        @Override
        protected void dispose() {
            drop();
            homes.remove(scope);
            onClose.forEach(Runnable::run);
            stopBorrowing();
            if (homes.isEmpty() && !closed) {
                shared.close();
            }
            follow();
        }

        void rank() {
            Set<Home> now = byStanding.computeIfAbsent(Standing.of(scope), unused -> new LinkedHashSet<>());
            if (now.add(this) && peers != null) {
                peers.remove(this);
            }
            peers = now;
        }

        void drop() {
            leave();
            if (peers != null) {
                peers.remove(this);
            }
        }

        private void stopBorrowing() {
            if (borrows) {
                borrows = false;
                releaseStarter();
            }
        }
    }
}
