package dev.tweenery.host;

import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Presence;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleFunction;

/**
 * The looks of a tab pane's pages while one takes another's place. It holds no page at rest.
 *
 * @param <K> the type of page
 */
public final class TabSwitch<K> {
    /** The motion of a tab change, unless the application names one. */
    public static final Motion DEFAULT_MOTION = Motion.spring(Duration.ofMillis(280), 0);

    /** How far a sliding page travels. It is short, so that a page is never drawn far from where it will rest. */
    public static final double SLIDE = 48;

    /**
     * What draws the pages.
     *
     * @param <K> the type of page
     */
    public interface Host<K> {
        /** Applies a page's look, in each frame in which that changes. */
        void show(K page, Look look, boolean leaving);

        /** Undoes {@link #show}, for a page that has left or come to rest. */
        void withdraw(K page, Look look);
    }

    private final Presence<K> presence;
    private final Map<K, Look> looks = new LinkedHashMap<>();
    private final Motion motion;
    private final double distance;
    private final Host<K> host;
    private boolean changing;

    /** Creates one at rest. With a distance of zero, pages only fade. */
    public TabSwitch(DoubleFunction<AnimatedDouble> values, Motion motion, double distance, Host<K> host) {
        this.motion = MotionSpec.ofTransition(motion);
        this.distance = distance;
        this.host = host;
        presence = new Presence<>(values, new Pages());
    }

    /**
     * Whether a change leads to a later tab. The tab that moves up into a closed one's place was a later one.
     *
     * @param old the old tab's index now, or -1 if it has been closed
     * @param oldBefore the index that it had last
     * @param next the new tab's index
     */
    public static boolean isForward(int old, int oldBefore, int next) {
        return next >= (old < 0 ? oldBefore : old);
    }

    /** Starts a change. The new page comes from the side that the signs give, unless it is leaving, and so turns back. */
    public void change(K old, K next, int signX, int signY) {
        changing = true;
        try {
            presence.adopt(old);
            presence.switchTo(next, effect(signX, signY), effect(-signX, -signY), motion);
        } finally {
            changing = false;
        }
        finishIfSettled();
    }

    /** Whether any page has a look. */
    public boolean isMoving() {
        return !looks.isEmpty();
    }

    /** Ends any change at once. */
    public void finish() {
        presence.children().forEach(presence::remove);
    }

    private Effect effect(int signX, int signY) {
        return Effect.FADE.and(Effect.slide(signX * distance, signY * distance));
    }

    private void finishIfSettled() {
        if (!changing && looks.size() == 1) {
            Map.Entry<K, Look> last = looks.entrySet().iterator().next();
            if (last.getValue().presence() == 1 && !presence.isLeaving(last.getKey())) {
                finish();
            }
        }
    }

    private final class Pages implements Presence.Host<K> {
        @Override
        public void add(K page) {
            // The tab pane has put it in.
        }

        @Override
        public void show(K page, Look look) {
            looks.put(page, look);
            host.show(page, look, presence.isLeaving(page));
            finishIfSettled();
        }

        @Override
        public void remove(K page) {
            Look look = looks.remove(page);
            if (look != null) {
                host.withdraw(page, look);
            }
            finishIfSettled();
        }
    }
}
