package dev.tweenery.swing;

import dev.tweenery.Animator;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.FrameSource;
import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** A window's one clock, which serves every host that has a component in it. It is kept among the window's listeners. */
final class Stage extends WindowAdapter implements HierarchyListener {
    /** GNOME publishes this through XSETTINGS. AWT passes on no such setting from Windows or macOS. */
    private static final String ANIMATIONS_SETTING = "gnome.Gtk/EnableAnimations";

    /** How long a run waits for its window to be shown for the first time, before it starts unseen. */
    private static final long PATIENCE = 1_000_000_000;

    private final Container root;
    private final Set<Host> hosts = new LinkedHashSet<>();
    private final List<Frame> watchedFrames = new ArrayList<>();
    private final SwingFrameSource screenFrames;
    private Animator animator;
    private boolean desktopReducesMotion;
    private double dilation = 1;

    private Stage(Container root) {
        this.root = root;
        screenFrames = new SwingFrameSource(root);
        screenFrames.setLeastDelay(PATIENCE);
        animator = animatorOn(screenFrames, this);
        root.addHierarchyListener(this);
        if (root instanceof Window window) {
            window.addWindowListener(this);
        }
        showingChanged();
    }

    /** The stage that a component is on, if it is in a window or under a driven root. */
    static @Nullable Stage around(Component component) {
        Component top = component;
        while (!(top instanceof Window) && top.getParent() != null) {
            top = top.getParent();
        }
        return top instanceof Window window ? on(window) : existing(top);
    }

    static Stage on(Container root) {
        Stage stage = existing(root);
        return stage != null ? stage : new Stage(root);
    }

    private static @Nullable Stage existing(Component root) {
        for (HierarchyListener listener : root.getHierarchyListeners()) {
            if (listener instanceof Stage stage) {
                return stage;
            }
        }
        return null;
    }

    /** It runs nothing of its own. The hosts' animators are its guests. */
    Animator animator() {
        return animator;
    }

    void drive(FrameSource frames) {
        Animator old = animator;
        animator = animatorOn(frames, this);
        animator.setReducedMotion(old.isReducedMotion());
        refresh();
        old.close();
    }

    boolean isDisplayable() {
        return root.isDisplayable();
    }

    void admit(Host host) {
        hosts.add(host);
        if (animator.isReducedMotion()) {
            host.animator.setReducedMotion(true);
        }
        if (dilation != 1) {
            host.animator.scheduler().setTimeDilation(dilation);
        }
    }

    void dismiss(Host host) {
        hosts.remove(host);
    }

    @Override
    public void hierarchyChanged(HierarchyEvent event) {
        boolean disposed =
                (event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0 && !root.isDisplayable();
        SwingAnimator.onEventThread(() -> {
            showingChanged();
            if (disposed) {
                List.copyOf(hosts).forEach(host -> host.disposed(this));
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
        watchedFrames.forEach(frame -> frame.removeWindowStateListener(this));
        watchedFrames.clear();
        if (root.isShowing() && root instanceof Window shown) {
            for (Window window = shown; window != null; window = window.getOwner()) {
                if (window instanceof Frame frame) {
                    frame.addWindowStateListener(this);
                    watchedFrames.add(frame);
                }
            }
            screenFrames.setLeastDelay(0);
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
        boolean minimised = watchedFrames.stream().anyMatch(frame -> (frame.getExtendedState() & Frame.ICONIFIED) != 0);
        animator.scheduler().setVisible(root.isShowing() && !minimised);
        List.copyOf(hosts).forEach(Host::refresh);
    }

    private void readDesktop() {
        boolean reduces = Integer.valueOf(0).equals(root.getToolkit().getDesktopProperty(ANIMATIONS_SETTING));
        if (reduces != desktopReducesMotion) {
            desktopReducesMotion = reduces;
            shareReducedMotion(reduces);
        }
    }

    private void shareReducedMotion(boolean reduced) {
        animator.setReducedMotion(reduced);
        hosts.forEach(host -> host.animator.setReducedMotion(reduced));
    }

    /** What is set on the window's own animator holds for the others in it too. */
    private void followWindow() {
        Host own = Member.existingHost(root);
        if (own == null) {
            return;
        }
        FrameScheduler leader = own.animator.scheduler();
        if (leader.isReducedMotion() != animator.isReducedMotion()) {
            shareReducedMotion(leader.isReducedMotion());
        }
        if (leader.timeDilation() != dilation) {
            dilation = leader.timeDilation();
            hosts.forEach(host -> host.animator.scheduler().setTimeDilation(dilation));
        }
    }

    private boolean hasLeft(Object target) {
        for (Host host : hosts) {
            Component owner = host.ownerOf(target);
            if (owner != null) {
                return !owner.isDisplayable() && around(owner) == null;
            }
        }
        return false;
    }

    /** A source may serve many windows and outlive them, so nothing on it holds the stage. */
    private static Animator animatorOn(FrameSource frames, Stage stage) {
        WeakReference<Stage> weak = new WeakReference<>(stage);
        Animator animator = new Animator(frames);
        animator.scheduler().setVisible(false);
        animator.scheduler().addPersistentFrameCallback(FramePhase.COMMANDS, now -> {
            Stage alive = weak.get();
            if (alive != null) {
                alive.followWindow();
            }
        });
        animator.disposeEndlessWhen(target -> {
            Stage alive = weak.get();
            return alive == null || alive.hasLeft(target);
        });
        return animator;
    }
}
