package dev.tweenery.javafx;

import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/**
 * One direction in which a control scrolls, and its glide. A list does not know how many pixels it is from its start, so
 * what is animated is a count of the pixels travelled, whose changes are passed on.
 */
abstract class ScrollAxis {
    private record Key(boolean vertical, boolean cells) {}

    private final Node node;
    private final DoubleProperty<Node> travel;
    private @Nullable Playback run;
    private double travelled;
    private double goal;

    ScrollAxis(Node node, boolean vertical) {
        this.node = node;
        travel = DoubleProperty.of(vertical ? "wheelY" : "wheelX", unused -> travelled, (unused, to) -> glideTo(to));
    }

    /** The axis of a scroll pane or a virtual flow, which keeps it. */
    static ScrollAxis of(Node node, boolean vertical) {
        boolean cells = node instanceof VirtualFlow<?> flow && flow.isVertical() == vertical;
        return (ScrollAxis) node.getProperties().computeIfAbsent(new Key(vertical, cells), unused -> {
            if (node instanceof VirtualFlow<?> flow) {
                return cells ? new CellAxis(flow) : RangeAxis.across(flow, vertical);
            }
            return RangeAxis.of((ScrollPane) node, vertical);
        });
    }

    /** The pixels by which JavaFX would scroll for an event, positive towards the end. */
    abstract double distance(ScrollEvent event);

    /** How many pixels are left in the direction of the sign, or infinity if the end is not in sight. */
    abstract double room(double sign);

    /** Scrolls, and notes where that is. */
    abstract void move(double pixels);

    /** Makes the present place the one to compare with, and stops whatever else is animating it. */
    abstract void claim();

    /** Whether something else has scrolled since. */
    abstract boolean hasStrayed();

    /** Glides, or with no motion jumps. A notch against the glide turns it at once. */
    final void scroll(double pixels, @Nullable Motion motion) {
        boolean gliding = run != null && run.endReason().isEmpty() && !hasStrayed();
        if (run != null && (!gliding || motion == null)) {
            run.cancel();
        }
        claim();
        if (motion == null) {
            move(pixels);
            return;
        }
        double ahead = gliding && (goal - travelled) * pixels > 0 ? goal - travelled + pixels : pixels;
        goal = travelled + Math.copySign(Math.min(Math.abs(ahead), room(pixels)), pixels);
        run = FxAnimator.animate(node, travel).to(goal, motion);
    }

    private void glideTo(double to) {
        double step = to - travelled;
        travelled = to;
        if (!hasStrayed()) {
            move(step);
        } else if (run != null) {
            run.cancel();
        }
    }
}
