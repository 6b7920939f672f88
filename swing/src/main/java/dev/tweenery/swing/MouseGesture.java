package dev.tweenery.swing;

import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.Subscription;
import dev.tweenery.host.GestureArena;
import dev.tweenery.host.Recognizer;
import dev.tweenery.swing.pointer.PointerClock;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Window;
import java.awt.event.HierarchyBoundsListener;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import org.jspecify.annotations.Nullable;

/**
 * The left button, from a press to its release. Swing gives these events to one component only, so this listens there
 * for as long as it lasts, on behalf of that component's recognizers and its ancestors'.
 */
final class MouseGesture extends MouseAdapter implements HierarchyListener, HierarchyBoundsListener {
    /** A mouse listener that has a recognizer for the presses on and inside its component. */
    abstract static class Source extends MouseAdapter {
        private @Nullable MouseGesture gesture;
        private @Nullable Recognizer entered;

        abstract @Nullable Recognizer recognizer(MouseEvent press);

        @Override
        public final void mousePressed(MouseEvent event) {
            begin(event);
        }

        /** Gives a movement to its gesture, if it is in one, and keeps it from the component's own listeners. */
        final void intercept(MouseEvent dragged) {
            if (gesture != null) {
                gesture.mouseDragged(dragged);
                dragged.consume();
            }
        }

        /** One drag may have several handles, and only the one that was pressed speaks for it. */
        final void withdraw() {
            if (gesture != null && entered != null) {
                gesture.arena.remove(entered);
            }
        }
    }

    private final MouseEvent press;
    private final Component target;
    private final PointerClock clock = new PointerClock();
    private final GestureArena arena;
    private final Subscription eachFrame;
    private final List<Source> sources = new ArrayList<>();
    private boolean checking;

    private MouseGesture(MouseEvent press) {
        this.press = press;
        target = press.getComponent();
        arena = new GestureArena(press.getXOnScreen(), press.getYOnScreen(), clock.nanos(press));
        eachFrame = SwingAnimator.of(target)
                .scheduler()
                .addPersistentFrameCallback(FramePhase.NOTIFY, unused -> arena.relocate());
        target.addMouseListener(this);
        target.addMouseMotionListener(this);
        target.addHierarchyListener(this);
        target.addHierarchyBoundsListener(this);
    }

    /** Begins a gesture, unless this press has begun one already. */
    static void begin(MouseEvent press) {
        if (press.getButton() != MouseEvent.BUTTON1 || press.isPopupTrigger()) {
            return;
        }
        for (MouseListener listener : press.getComponent().getMouseListeners()) {
            if (listener instanceof MouseGesture earlier) {
                if (earlier.press.equals(press)) {
                    return;
                }
                earlier.end();
            }
        }
        new MouseGesture(press).gather();
    }

    private void gather() {
        int depth = 0;
        for (Component part = target; part != null; part = part.getParent()) {
            for (MouseListener listener : part.getMouseListeners()) {
                if (listener instanceof Source source && part.isEnabled()) {
                    enter(source, depth);
                }
            }
            depth--;
            if (part instanceof Window) {
                break;
            }
        }
        disarm();
    }

    private void enter(Source source, int depth) {
        if (source.gesture != null) {
            source.gesture.end();
        }
        Recognizer recognizer = source.recognizer(press);
        if (recognizer != null) {
            source.gesture = this;
            source.entered = recognizer;
            sources.add(source);
            arena.add(recognizer, depth);
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        arena.move(event.getXOnScreen(), event.getYOnScreen(), clock.nanos(event));
        disarm();
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (event.getButton() == MouseEvent.BUTTON1) {
            try {
                stopListening();
                arena.release(event.getXOnScreen(), event.getYOnScreen(), clock.nanos(event));
            } finally {
                arena.cancel();
            }
        }
    }

    /** A move with no button down means that the release went elsewhere, as to a modal dialog. */
    @Override
    public void mouseMoved(MouseEvent event) {
        end();
    }

    @Override
    public void hierarchyChanged(HierarchyEvent event) {
        checkSoon();
    }

    @Override
    public void ancestorMoved(HierarchyEvent event) {
        checkSoon();
    }

    @Override
    public void ancestorResized(HierarchyEvent event) {
        checkSoon();
    }

    /** Later, because a layout may be half done, and a program may take the target out and put it straight back. */
    private void checkSoon() {
        if (!checking) {
            checking = true;
            EventQueue.invokeLater(() -> {
                checking = false;
                if (target.isShowing()) {
                    arena.relocate();
                } else {
                    end();
                }
            });
        }
    }

    private void disarm() {
        if (arena.isDrag() && target instanceof AbstractButton button) {
            button.getModel().setArmed(false);
            button.getModel().setPressed(false);
        }
    }

    private void end() {
        stopListening();
        arena.cancel();
    }

    private void stopListening() {
        eachFrame.close();
        target.removeMouseListener(this);
        target.removeMouseMotionListener(this);
        target.removeHierarchyListener(this);
        target.removeHierarchyBoundsListener(this);
        for (Source source : sources) {
            source.gesture = null;
            source.entered = null;
        }
        sources.clear();
    }
}
