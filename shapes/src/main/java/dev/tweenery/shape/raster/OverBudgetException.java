package dev.tweenery.shape.raster;

/** A frame needs more than a {@link Canvas} allows it. The canvas can go on with the next {@link Canvas#begin}. */
public final class OverBudgetException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    OverBudgetException(String message) {
        super(message);
    }
}
