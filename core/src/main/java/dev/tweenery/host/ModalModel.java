package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.gesture.Release;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Modal;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Where a sheet or a dialog is, and what opens and closes it. Its places are measured from the top left corner. */
public final class ModalModel implements Modal {
    /** The opacity of a black scrim behind one that is open. */
    public static final double SCRIM_OPACITY = 0.4;

    /** The most of the window that it covers, so that some scrim is left to click. */
    private static final double LARGEST_SHARE = 0.9;

    private static final double CLICK_SLOP = 4;
    private static final double SMALLEST_SCALE = 0.92;

    private final Reveal.View view;
    private final Reveal reveal;
    private final @Nullable Edge edge;
    private final boolean sideways;
    private final int sign;
    private final Drag drag = new Drag();
    private final List<Runnable> closedListeners = new CopyOnWriteArrayList<>();
    private boolean dismissible = true;
    private double windowWidth;
    private double windowHeight;
    private double width;
    private double height;
    private double travel = 1;
    private double scrimX = Double.NaN;
    private double scrimY;

    /** The progress at which a pointer took it, or NaN while none has it. */
    private double heldAt = Double.NaN;

    /**
     * Creates one that is closed.
     *
     * @param edge where a sheet comes from, or null for a dialog
     * @param yUp whether the pointer's y grows upwards
     */
    public ModalModel(Reveal.View view, @Nullable Edge edge, boolean yUp, Motion motion) {
        this.view = view;
        this.edge = edge;
        reveal = new Reveal(new Relay(), motion);
        sideways = edge == Edge.LEFT || edge == Edge.RIGHT;
        sign = edge == Edge.LEFT || edge == (yUp ? Edge.BOTTOM : Edge.TOP) ? 1 : -1;
        drag.onStart(this::grabbed).onRelease(this::released);
    }

    @Override
    public void open() {
        setOpen(true);
    }

    @Override
    public void close() {
        setOpen(false);
    }

    @Override
    public boolean isOpen() {
        return reveal.isOpen();
    }

    @Override
    public NumberNode progress() {
        return reveal.node();
    }

    @Override
    public void setDismissible(boolean dismissible) {
        this.dismissible = dismissible;
    }

    @Override
    public Subscription onClosed(Runnable listener) {
        Objects.requireNonNull(listener, "listener");
        // A wrapper of its own, so that each subscription stands alone.
        Runnable registration = () -> listener.run();
        closedListeners.add(registration);
        return () -> closedListeners.remove(registration);
    }

    /** The user has asked for it to go, as with Escape. */
    public void dismiss() {
        if (dismissible) {
            close();
        }
    }

    /** Closes it with no motion, because it has been taken out of its window. */
    public void closeAtOnce() {
        heldAt = Double.NaN;
        reveal.closeAtOnce();
    }

    /** The drag that the host feeds from a sheet and its scrim. */
    public Drag drag() {
        return drag;
    }

    /** The primary button went down on the scrim or on the sheet. */
    public void pressed(double x, double y) {
        scrimX = isOpen() && !covers(x, y) ? x : Double.NaN;
        scrimY = y;
    }

    /** The primary button went up. If that ends a click on the scrim, it is dismissed. */
    public void released(double x, double y) {
        boolean clicked = Math.hypot(x - scrimX, y - scrimY) <= CLICK_SLOP;
        scrimX = Double.NaN;
        if (clicked) {
            dismiss();
        }
    }

    /** Whether the pointer is its at a place: anywhere while it is open, and on a sheet that is leaving, to catch it. */
    public boolean takesPointer(double x, double y) {
        return isOpen() || (edge != null && covers(x, y));
    }

    /** Fits it to its window and its content. */
    public void layOut(double windowWidth, double windowHeight, double preferredWidth, double preferredHeight) {
        this.windowWidth = windowWidth;
        this.windowHeight = windowHeight;
        width = edge != null && !sideways ? windowWidth : fit(preferredWidth, windowWidth);
        height = sideways ? windowHeight : fit(preferredHeight, windowHeight);
        double distance = sign * Math.max(1, sideways ? width : height);
        if (edge != null && distance != travel) {
            drag.cancel();
            travel = distance;
            reveal.setTravel(distance);
            prepareDrag();
        }
    }

    /** Its left side now. */
    public double x() {
        return start(Edge.LEFT, Edge.RIGHT, windowWidth, width);
    }

    /** Its top now. */
    public double y() {
        return start(Edge.TOP, Edge.BOTTOM, windowHeight, height);
    }

    /** Its width. */
    public double width() {
        return width;
    }

    /** Its height. */
    public double height() {
        return height;
    }

    /** Its opacity now. Only a dialog fades. */
    public double opacity() {
        return edge == null ? reveal.progress() : 1;
    }

    /** Its scale about its centre now. Only a dialog grows. */
    public double scale() {
        return 1 - (1 - SMALLEST_SCALE) * (1 - opacity());
    }

    private static double fit(double preferred, double room) {
        return Math.min(Math.ceil(preferred), Math.floor(room * LARGEST_SHARE));
    }

    private double start(Edge near, Edge far, double room, double size) {
        double shown = size * reveal.progress();
        return edge == near ? shown - size : edge == far ? room - shown : Math.floor((room - size) / 2);
    }

    private boolean covers(double x, double y) {
        return x >= x() && x < x() + width && y >= y() && y < y() + height;
    }

    private void setOpen(boolean open) {
        HostAnimator.scopeOf(view.animator()).checkThread();
        if (open != isOpen() || !Double.isNaN(heldAt)) {
            heldAt = Double.NaN;
            reveal.go(open);
        }
    }

    private void prepareDrag() {
        DragAxis axis = DragAxis.between(Math.min(0, travel), Math.max(0, travel))
                .snappingTo(0, travel)
                .withRubberBand(0);
        if (sideways) {
            drag.horizontal(reveal.move(), axis);
        } else {
            drag.vertical(reveal.move(), axis);
        }
    }

    private void grabbed() {
        heldAt = reveal.progress();
        reveal.hold();
    }

    private void released(Release release) {
        if (Double.isNaN(heldAt)) {
            return;
        }
        // One that was only touched goes on its way, so that a double click does not bring it back.
        boolean moved = Math.abs((reveal.progress() - heldAt) * travel) > CLICK_SLOP;
        boolean decides = moved && dismissible && !release.cancelled();
        double target = sideways ? release.target().x() : release.target().y();
        heldAt = Double.NaN;
        // Always a spring, which keeps the hand's speed.
        reveal.go(decides ? target != 0 : isOpen(), DEFAULT_MOTION);
    }

    /** The host's view, with what a modal adds to its coming and going. */
    private final class Relay implements Reveal.View {
        @Override
        public Animator animator() {
            return view.animator();
        }

        @Override
        public boolean isSeen() {
            return view.isSeen();
        }

        @Override
        public void add() {
            view.add();
            if (edge != null) {
                prepareDrag();
            }
        }

        @Override
        public void setOpen(boolean open) {
            view.setOpen(open);
        }

        @Override
        public void show(double progress) {
            view.show(progress);
        }

        @Override
        public void remove() {
            drag.cancel();
            view.remove();
            for (Runnable listener : closedListeners) {
                try {
                    listener.run();
                } catch (Throwable error) {
                    HostAnimator.scopeOf(view.animator()).report(error);
                }
            }
        }
    }
}
