package dev.tweenery.host;

import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.Motion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Turns what a toolkit says of the pointer and the keyboard into a view's hover, press and focus numbers. */
public final class InteractionStates implements Subscription {
    /** The motion that is used unless another is given. */
    public static final Motion DEFAULT_MOTION = Motion.spring(Duration.ofMillis(220), 0);

    private final Motion motion;
    private final State hover;
    private final State press;
    private final State focus;
    private boolean over;
    private boolean held;
    private boolean armed;
    private boolean focused;
    private boolean enabled;
    private boolean showing;
    private boolean closed;

    /** Creates the states of a view that is not showing, from numbers of the view's that are 0. */
    public InteractionStates(Supplier<AnimatedDouble> numbers, Motion motion) {
        this.motion = Objects.requireNonNull(motion, "motion");
        hover = new State(numbers.get());
        press = new State(numbers.get());
        focus = new State(numbers.get());
    }

    /** The hover state. */
    public State hover() {
        return hover;
    }

    /** The press state. */
    public State press() {
        return press;
    }

    /** The focus state. */
    public State focus() {
        return focus;
    }

    /** Says whether the mouse is over the view. */
    public void setOver(boolean now) {
        over = now;
        update();
    }

    /** Says whether a mouse button that went down on the view is held. That is a press while the mouse is over it. */
    public void setHeld(boolean now) {
        held = now;
        update();
    }

    /** Says whether the view is pressed wherever the mouse is, as by a key or a finger. */
    public void setArmed(boolean now) {
        armed = now;
        update();
    }

    /** Says whether the keyboard focus is in the view. */
    public void setFocused(boolean now) {
        focused = now;
        update();
    }

    /** Says whether the view is enabled and showing. Unless it is both, all states are off. */
    public void setAvailable(boolean nowEnabled, boolean nowShowing) {
        enabled = nowEnabled;
        showing = nowShowing;
        update();
    }

    /** Lets the numbers go back to 0 for good. */
    @Override
    public void close() {
        closed = true;
        update();
    }

    private void update() {
        boolean live = enabled && showing && !closed;
        hover.set(live && over);
        press.set(live && (armed || (held && over)));
        focus.set(live && focused);
    }

    /** One of the three. */
    public final class State {
        private final AnimatedDouble value;
        private final List<Runnable> colors = new ArrayList<>();
        private boolean on;

        private State(AnimatedDouble value) {
            this.value = value;
        }

        /** The number, which is 1 when the state is on. */
        public NumberNode node() {
            return value;
        }

        void watch(Runnable color) {
            colors.add(color);
            value.onChange(color);
        }

        boolean isOver() {
            return closed && value.get() == 0;
        }

        private void set(boolean now) {
            boolean changed = now != on;
            on = now;
            if (showing && changed) {
                value.animateTo(now ? 1 : 0, motion);
            } else if (!showing && (changed || value.get() != 0)) {
                value.set(0);
                // A view that has left its window gets no frame in which listeners would hear of this.
                colors.forEach(Runnable::run);
            }
        }
    }
}
