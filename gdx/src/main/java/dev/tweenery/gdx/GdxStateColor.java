package dev.tweenery.gdx;

import com.badlogic.gdx.graphics.Color;
import dev.tweenery.host.InteractionStates;
import dev.tweenery.host.InteractionStates.State;
import dev.tweenery.host.StateMix;
import java.util.Objects;

/**
 * One of an actor's colours, which goes from its own to those of its states and back. Where several states are on, the
 * one that was given its colour last lies on top.
 */
public final class GdxStateColor {
    private final InteractionStates states;
    private final StateMix mix;

    GdxStateColor(InteractionStates states, StateMix mix) {
        this.states = states;
        this.mix = mix;
    }

    /** Sets the colour under the pointer. */
    public GdxStateColor hover(Color color) {
        return put(states.hover(), color);
    }

    /** Sets the colour while it is pressed. */
    public GdxStateColor press(Color color) {
        return put(states.press(), color);
    }

    /** Sets the colour while it has the keyboard focus. */
    public GdxStateColor focus(Color color) {
        return put(states.focus(), color);
    }

    private GdxStateColor put(State state, Color color) {
        int argb = GdxConverters.toRgba(Objects.requireNonNull(color, "color")).toArgb();
        mix.put(state, beneath -> argb);
        return this;
    }
}
