package dev.tweenery.examples.docs;

import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingDrag;
import java.awt.event.MouseEvent;
import java.util.concurrent.TimeUnit;
import javax.swing.JComponent;

/** The code in the page on gestures. */
final class GesturesSnippets {
    private GesturesSnippets() {}

    static void sheet(MotionPanel sheet) {
        SwingDrag.vertical(sheet, DragAxis.between(0, 600).snappingTo(0, 300, 600));
    }

    static void dial(JComponent dial) {
        AnimatedDouble angle = SwingAnimator.value(dial, 0);
        Drag drag = new Drag().horizontal(angle, DragAxis.between(0, 270).snappingEvery(30));
        SwingDrag.attach(dial, drag);
    }

    static void card(MotionPanel card, Runnable dismiss) {
        Drag swipe = SwingDrag.both(card, DragAxis.FREE.snappingTo(-500, 0, 500), DragAxis.FREE.snappingTo(0));
        swipe.onSettle(at -> {
            if (at.x() != 0) {
                dismiss.run();
            }
        });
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
