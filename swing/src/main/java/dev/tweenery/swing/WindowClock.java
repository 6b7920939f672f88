package dev.tweenery.swing;

import dev.tweenery.engine.Clock;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.host.SystemReducedMotion;
import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Tells a window's clock what happens to the window. It is kept among the window's own listeners. */
final class WindowClock extends WindowAdapter implements HierarchyListener {
    /** GNOME publishes this through XSETTINGS. AWT passes on no such setting from Windows or macOS. */
    private static final String ANIMATIONS_SETTING = "gnome.Gtk/EnableAnimations";

    private static final Optional<SystemReducedMotion> SYSTEM =
            SystemReducedMotion.of(ComponentScope.ENGINE, WindowClock::inBackground);

    private final Container root;
    private final List<Frame> watchedFrames = new ArrayList<>();
    private final SwingFrameSource screenFrames;
    private final Clock clock;

    private HostAnimator animator;

    private WindowClock(Container root) {
        this.root = root;
        screenFrames = new SwingFrameSource(root);
        Window owner = root instanceof Window window ? window.getOwner() : null;
        clock = ComponentScope.ENGINE.windowClock(screenFrames, owner == null ? null : on(owner).clock);
        animator = new HostAnimator(clock.scope());
        root.addHierarchyListener(this);
        if (root instanceof Window window) {
            window.addWindowListener(this);
        }
        showingChanged();
    }

    /** That of a window, or of a root that stands in for one. */
    static WindowClock on(Container root) {
        WindowClock known = existing(root);
        return known != null ? known : new WindowClock(root);
    }

    static @Nullable WindowClock existing(Component root) {
        for (HierarchyListener listener : root.getHierarchyListeners()) {
            if (listener instanceof WindowClock known) {
                return known;
            }
        }
        return null;
    }

    Clock clock() {
        return clock;
    }

    HostAnimator animator() {
        if (animator.scope().isClosed()) {
            animator = new HostAnimator(clock.scope());
        }
        return animator;
    }

    @Override
    public void hierarchyChanged(HierarchyEvent event) {
        boolean displayabilityChanged = (event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0;
        boolean disposed = !root.isDisplayable();
        SwingAnimator.onEventThread(() -> {
            showingChanged();
            if (displayabilityChanged) {
                clock.setShut(disposed);
                if (disposed) {
                    clock.endRuns();
                }
            }
        });
    }

    @Override
    public void windowStateChanged(WindowEvent event) {
        refresh();
    }

    /** Listening to the toolkit would keep the window alive, and a user who changes the setting comes back afterwards. */
    @Override
    public void windowActivated(WindowEvent event) {
        readDesktop();
    }

    private void showingChanged() {
        // A dialog is minimised with its owner. The owner holds this listener only while the dialog is showing.
        for (Frame frame : watchedFrames) {
            frame.removeWindowStateListener(this);
        }
        watchedFrames.clear();
        if (root.isShowing() && root instanceof Window shown) {
            for (Window window = shown; window != null; window = window.getOwner()) {
                if (window instanceof Frame frame) {
                    frame.addWindowStateListener(this);
                    watchedFrames.add(frame);
                }
            }
            screenFrames.beforeNextFrame(this::paint);
            readDesktop();
        }
        refresh();
    }

    /** A window's first paint loads fonts and classes, and could swallow a whole entrance, so time starts after it. */
    private void paint() {
        for (Component child : root.getComponents()) {
            if (child instanceof JComponent content) {
                content.paintImmediately(0, 0, content.getWidth(), content.getHeight());
            }
        }
    }

    private void refresh() {
        boolean minimised = false;
        for (Frame frame : watchedFrames) {
            minimised |= (frame.getExtendedState() & Frame.ICONIFIED) != 0;
        }
        clock.setVisible(root.isShowing() && !minimised);
    }

    private void readDesktop() {
        if (SYSTEM.isPresent()) {
            SYSTEM.get().refresh();
        } else {
            ComponentScope.ENGINE.setSystemReducedMotion(
                    Integer.valueOf(0).equals(root.getToolkit().getDesktopProperty(ANIMATIONS_SETTING)));
        }
    }

    private static void inBackground(Runnable task) {
        Thread reader = new Thread(task, SystemReducedMotion.THREAD_NAME);
        reader.setDaemon(true);
        reader.start();
    }
}
