package dev.tweenery.swing;

import dev.tweenery.host.InteractionStates;
import dev.tweenery.host.InteractionStates.State;
import dev.tweenery.host.StateMix;
import java.awt.Color;
import java.util.Objects;
import javax.swing.UIManager;

/**
 * One of a component's colours, which goes from its own to those of its states and back. Where several states are on, the
 * one that was given its colour last lies on top.
 */
public final class StateColor {
    private final InteractionStates states;
    private final StateMix mix;

    StateColor(InteractionStates states, StateMix mix) {
        this.states = states;
        this.mix = mix;
    }

    /** Sets the colour under the pointer. */
    public StateColor hover(Color color) {
        return put(states.hover(), color);
    }

    /** Sets the colour under the pointer to the look and feel's for a {@link UIManager} key. */
    public StateColor hover(String key) {
        return put(states.hover(), key);
    }

    /** Sets the colour while it is pressed. */
    public StateColor press(Color color) {
        return put(states.press(), color);
    }

    /** Sets the colour while it is pressed to the look and feel's for a {@link UIManager} key. */
    public StateColor press(String key) {
        return put(states.press(), key);
    }

    /** Sets the colour while it has the keyboard focus. */
    public StateColor focus(Color color) {
        return put(states.focus(), color);
    }

    /** Sets the colour while it has the keyboard focus to the look and feel's for a {@link UIManager} key. */
    public StateColor focus(String key) {
        return put(states.focus(), key);
    }

    private StateColor put(State state, Color color) {
        int argb = Objects.requireNonNull(color, "color").getRGB();
        mix.put(state, beneath -> argb);
        return this;
    }

    private StateColor put(State state, String key) {
        if (UIManager.getColor(Objects.requireNonNull(key, "key")) == null) {
            throw new IllegalArgumentException(
                    "the look and feel " + UIManager.getLookAndFeel().getName() + " has no colour \"" + key
                            + "\"; use one of its keys, or add this one with UIManager.put");
        }
        mix.put(state, beneath -> {
            Color themed = UIManager.getColor(key); // A later look and feel may lack it.
            return themed == null ? beneath : themed.getRGB();
        });
        return this;
    }
}
