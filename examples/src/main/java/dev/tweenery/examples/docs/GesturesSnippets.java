package dev.tweenery.examples.docs;

import dev.tweenery.Animator;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import java.awt.event.MouseEvent;
import java.util.concurrent.TimeUnit;
import javax.swing.JComponent;

/** The code in the page on gestures. */
final class GesturesSnippets {
    private GesturesSnippets() {}

    static Drag sheet(Animator animator, JComponent sheet) {
        AnimatedDouble top = animator.value(600);
        top.bind(sheet, (view, y) -> view.setLocation(0, (int) Math.round(y)));
        Drag drag = new Drag().vertical(top, DragAxis.between(0, 600).snappingTo(0, 300, 600));
        return drag;
    }

    static Drag card(AnimatedDouble x, AnimatedDouble y, Runnable dismiss) {
        Drag swipe = new Drag()
                .horizontal(x, DragAxis.FREE.snappingTo(-500, 0, 500))
                .vertical(y, DragAxis.FREE.snappingTo(0));
        swipe.onSettle(at -> {
            if (at.x() != 0) {
                dismiss.run();
            }
        });
        return swipe;
    }

    static void feed(Drag drag, MouseEvent event) {
        long nanos = TimeUnit.MILLISECONDS.toNanos(event.getWhen());
        boolean dragged = switch (event.getID()) {
            case MouseEvent.MOUSE_PRESSED -> drag.press(event.getXOnScreen(), event.getYOnScreen(), nanos);
            case MouseEvent.MOUSE_DRAGGED -> drag.move(event.getXOnScreen(), event.getYOnScreen(), nanos);
            case MouseEvent.MOUSE_RELEASED -> drag.release(event.getXOnScreen(), event.getYOnScreen(), nanos);
            default -> false;
        };
        if (dragged) {
            event.consume();
        }
    }
}
