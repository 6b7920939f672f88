package dev.tweenery.swing;

import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.host.Reveal;
import dev.tweenery.motion.Motion;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Fades one window in and out. It is kept among the window's own listeners. */
final class WindowFade implements Reveal.View, HierarchyListener, KeyEventDispatcher, Subscription {
    private final Window window;
    private final JRootPane root;
    private final Reveal reveal;
    private final WindowOpacity opacity;
    private final JComponent shield = new JComponent() {};
    private @Nullable Runnable last;
    private boolean installed = true;

    WindowFade(Window window, JRootPane root, Motion motion) {
        this.window = window;
        this.root = root;
        reveal = new Reveal(this, motion);
        opacity = new WindowOpacity(window);
        MouseAdapter deaf = new MouseAdapter() {};
        shield.addMouseListener(deaf);
        shield.addMouseMotionListener(deaf);
        shield.addMouseWheelListener(deaf);
        shield.setSize(Short.MAX_VALUE, Short.MAX_VALUE);
        // The window's clock must hear of a showing first.
        SwingAnimator.of(window);
        if (window.isVisible()) {
            reveal.openAtOnce();
        } else {
            show(0);
        }
        window.addHierarchyListener(this);
    }

    static @Nullable WindowFade on(Window window) {
        SwingAnimator.checkThread();
        for (HierarchyListener listener : window.getHierarchyListeners()) {
            if (listener instanceof WindowFade fade) {
                return fade;
            }
        }
        return null;
    }

    void enter() {
        last = null;
        reveal.setOpen(true);
    }

    void leave(Runnable then) {
        last = then;
        if (reveal.isPresent()) {
            reveal.setOpen(false);
        } else {
            remove();
        }
    }

    @Override
    public void close() {
        if (installed) {
            installed = false;
            window.removeHierarchyListener(this);
            reveal.closeAtOnce();
            opacity.show(1);
        }
    }

    @Override
    public void hierarchyChanged(HierarchyEvent event) {
        if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
            SwingAnimator.onEventThread(() -> {
                if (installed && window.isVisible()) {
                    enter();
                } else {
                    reveal.closeAtOnce();
                }
            });
        }
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        return window.equals(SwingUtilities.getRoot(event.getComponent()));
    }

    @Override
    public Animator animator() {
        return SwingAnimator.of(window);
    }

    @Override
    public boolean isSeen() {
        return window.isVisible() && opacity.show(reveal.progress());
    }

    @Override
    public void add() {}

    @Override
    public void setOpen(boolean open) {
        if (open) {
            unblock();
        } else if (last != null) {
            root.getLayeredPane().add(shield, JLayeredPane.DRAG_LAYER, 0);
            KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(this);
        }
    }

    /** A hidden window stays transparent, because AWT announces a showing only when the window is on the screen. */
    @Override
    public void show(double progress) {
        if (installed) {
            opacity.show(progress);
        }
    }

    @Override
    public void remove() {
        unblock();
        Runnable then = last;
        last = null;
        if (then != null) {
            then.run();
        }
    }

    private void unblock() {
        root.getLayeredPane().remove(shield);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(this);
    }
}
