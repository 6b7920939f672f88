package dev.tweenery.javafx;

import dev.tweenery.host.InteractionStates;
import dev.tweenery.host.InteractionStates.State;
import dev.tweenery.host.StateMix;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.paint.Color;

/**
 * One of a node's colours, which goes from its own to those of its states and back. Where several states are on, the
 * one that was given its colour last lies on top.
 */
public final class FxStateColor {
    private final Node node;
    private final InteractionStates states;
    private final StateMix mix;

    FxStateColor(Node node, InteractionStates states, StateMix mix) {
        this.node = node;
        this.states = states;
        this.mix = mix;
    }

    /** Sets the colour under the pointer. */
    public FxStateColor hover(Color color) {
        return put(states.hover(), color);
    }

    /** Sets the colour under the pointer in CSS, such as {@code -fx-accent}. It is read each time the state comes on. */
    public FxStateColor hover(String css) {
        return put(states.hover(), css);
    }

    /** Sets the colour while it is pressed. */
    public FxStateColor press(Color color) {
        return put(states.press(), color);
    }

    /** Sets the colour while it is pressed in CSS, such as {@code -fx-accent}. It is read each time the state comes on. */
    public FxStateColor press(String css) {
        return put(states.press(), css);
    }

    /** Sets the colour while it has the keyboard focus. */
    public FxStateColor focus(Color color) {
        return put(states.focus(), color);
    }

    /** Sets the colour while it has the keyboard focus in CSS, such as {@code -fx-accent}. It is read each time the state comes on. */
    public FxStateColor focus(String css) {
        return put(states.focus(), css);
    }

    private FxStateColor put(State state, String css) {
        mix.put(state, new LookedUpColor(node, Objects.requireNonNull(css, "css"), state.node()));
        return this;
    }

    private FxStateColor put(State state, Color color) {
        int argb = FxConverters.toRgba(Objects.requireNonNull(color, "color")).toArgb();
        mix.put(state, beneath -> argb);
        return this;
    }
}
