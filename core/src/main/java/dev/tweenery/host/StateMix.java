package dev.tweenery.host;

import dev.tweenery.color.ColorSpace;
import dev.tweenery.host.InteractionStates.State;
import dev.tweenery.interpolation.Mix;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The colours that states lay over one of a view's own, each as far as its state is on. Later ones lie on top. */
public final class StateMix {
    private record Layer(State state, IntUnaryOperator color) {}

    private final List<Layer> layers = new ArrayList<>();
    private final double[] mixed = new double[4];
    private final double[] next = new double[4];
    private final Runnable changed;

    /** Creates a mix that calls back whenever its result may have changed. */
    public StateMix(Runnable changed) {
        this.changed = changed;
    }

    /**
     * Gives a state a colour, in place of any that it has.
     *
     * @param color gives the state's ARGB from the one beneath it, and is asked anew each time
     */
    public void put(State state, IntUnaryOperator color) {
        if (!layers.removeIf(layer -> layer.state.equals(state))) {
            state.watch(changed);
        }
        layers.removeIf(layer -> layer.state.isOver());
        layers.add(new Layer(state, color));
        changed.run();
    }

    /** Whether all the states are at 0, so that the view should have its own colour. */
    public boolean isAtRest() {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).state.node().get() > 0) {
                return false;
            }
        }
        return true;
    }

    /** The ARGB to show in place of the view's own. Nothing is allocated. */
    public int over(int own) {
        int argb = own;
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            double share = layer.state.node().get();
            if (share >= 1) {
                argb = layer.color.applyAsInt(argb);
            } else if (share > 0) {
                ColorSpace.OKLAB.encode(argb, mixed);
                ColorSpace.OKLAB.encode(layer.color.applyAsInt(argb), next);
                Mix.into(mixed, mixed, next, share);
                argb = ColorSpace.OKLAB.toArgb(mixed);
            }
        }
        return argb;
    }
}
