package dev.tweenery.swing;

import dev.tweenery.engine.Clock;
import dev.tweenery.frame.FrameCallback;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Rect;
import dev.tweenery.host.Glides;
import dev.tweenery.motion.Motion;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.LayoutManager;
import java.awt.LayoutManager2;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.util.Optional;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * Makes a container's children glide to wherever its layout manager puts them. Change the container as you always do,
 * and call {@code revalidate()}. A change in mid-glide takes over, and a spring keeps each child's velocity.
 *
 * <p>The size that the container asks for glides too, so whatever follows it moves smoothly. A resize of the window, a drag
 * of a divider and a size that is being animated are followed at once.
 *
 * <p>It stands in for the container's layout manager, so keep your own reference to that, or ask {@link #layout}.
 */
public final class SwingLayoutTransition extends ForwardingLayout implements Subscription {
    private final JComponent container;
    private final Motion motion;
    private final GlidingChildren children;
    private final GlidingSize size;
    private final LayoutCause cause;
    private final HierarchyListener onHierarchy = this::hierarchyChanged;
    private final FrameCallback afterFrame = now -> show();

    /** Whether the last layout was one that the user could see. */
    private boolean seen;

    /** Whether it is changing bounds itself. */
    private boolean busy;

    private boolean showDue;

    private SwingLayoutTransition(JComponent container, LayoutManager layout, Motion motion) {
        super(layout);
        this.container = container;
        this.motion = motion;
        size = new GlidingSize(container, motion, this::moved);
        children = new GlidingChildren(container, this::moved);
        cause = new LayoutCause(container);
    }

    /** Animates a container's layout on a smooth spring. */
    public static SwingLayoutTransition install(JComponent container) {
        return install(container, Glides.DEFAULT_MOTION);
    }

    /**
     * Animates a container's layout, in place of any transition that it has.
     *
     * @throws IllegalArgumentException if the container must keep its own layout manager, as a {@code Box} must
     */
    public static SwingLayoutTransition install(JComponent container, Motion motion) {
        SwingAnimator.checkThread();
        LayoutManager current = container.getLayout();
        LayoutManager layout = current instanceof SwingLayoutTransition old ? old.layout : current;
        LayoutRefusals.check(container, layout);
        SwingLayoutTransition transition = new SwingLayoutTransition(container, layout, motion);
        of(container).ifPresent(SwingLayoutTransition::close);
        boolean laidOut = container.isValid();
        container.setLayout(transition);
        container.addHierarchyListener(transition.onHierarchy);
        if (container.isDisplayable()) {
            transition.takeAsItIs(laidOut);
        }
        return transition;
    }

    /** The transition that a container has, if any. */
    public static Optional<SwingLayoutTransition> of(Container container) {
        return container.getLayout() instanceof SwingLayoutTransition found ? Optional.of(found) : Optional.empty();
    }

    /** The layout manager that decides the places. */
    public LayoutManager layout() {
        return layout;
    }

    /** Ends a child's glide, and makes it go straight to its place in the next layout, as a dragged one should. */
    public void skip(Component child) {
        SwingAnimator.checkThread();
        children.glides.skip(child);
    }

    /** Makes a child glide to its place from where it was dropped, given as a location in the container. */
    public void glideFrom(Component child, double x, double y) {
        SwingAnimator.checkThread();
        Rect place = children.glides.placeOf(child);
        if (place != null && container.isShowing()) {
            children.glides.glideFrom(child, x - place.left(), y - place.top(), motion);
        }
    }

    /** Puts the children in their places, and gives the container its layout manager back. */
    @Override
    public void close() {
        container.removeHierarchyListener(onHierarchy);
        forget();
        if (isInstalled()) {
            container.setLayout(layout);
            container.revalidate();
        }
    }

    @Override
    public void layoutContainer(Container parent) {
        if (!EventQueue.isDispatchThread()) {
            // A window is being packed or shown from the main thread.
            layout.layoutContainer(parent);
            EventQueue.invokeLater(container::revalidate);
            return;
        }
        if (busy) {
            return;
        }
        if (!isSeen()) {
            forget();
        }
        busy = true;
        try {
            Dimension preferred = layout.preferredLayoutSize(parent);
            if (size.differsFrom(preferred)) {
                size.jumpTo(preferred); // No ancestor has asked, so none depends on it.
            }
            boolean follows = cause.isAnimation() || cause.isResize(size.takeChanged());
            children.restore();
            layOutAt(size.destination());
            children.measure();
            if (!isSeen() || (follows && !children.glides.isRearranged())) {
                children.glides.follow();
            } else if (!children.glides.glide(motion, 0, 0)) {
                size.settle();
            }
            children.show();
            noteLayout();
        } finally {
            busy = false;
        }
        resize();
    }

    @Override
    public void addLayoutComponent(Component child, @Nullable Object constraints) {
        cause.rearranged();
        super.addLayoutComponent(child, constraints);
    }

    @Override
    public void addLayoutComponent(String name, Component child) {
        cause.rearranged();
        layout.addLayoutComponent(name, child);
    }

    /** The child is remembered until the next layout, so that one which is put straight back glides. */
    @Override
    public void removeLayoutComponent(Component child) {
        cause.rearranged();
        container.repaint(child.getBounds());
        layout.removeLayoutComponent(child);
    }

    @Override
    public Dimension preferredLayoutSize(Container parent) {
        Dimension preferred = layout.preferredLayoutSize(parent);
        if (!EventQueue.isDispatchThread()) {
            return preferred;
        }
        if (size.differsFrom(preferred)) {
            if (!isSeen() || !LayoutCause.isValidating()) {
                size.jumpTo(preferred); // The application is asking, as pack() does, and will act on the answer.
            } else if (cause.isContinuous(children.glides.isStreaming())) {
                size.follow(preferred);
            } else {
                size.glideTo(preferred);
            }
        }
        return size.adjust(preferred);
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        return adjust(layout.minimumLayoutSize(parent));
    }

    @Override
    public Dimension maximumLayoutSize(Container parent) {
        Dimension limit = super.maximumLayoutSize(parent);
        return layout instanceof LayoutManager2 ? adjust(limit) : limit;
    }

    @Override
    public void invalidateLayout(Container parent) {
        super.invalidateLayout(parent);
        if (EventQueue.isDispatchThread() && !busy && writingClock() != null) {
            markAnimated(container);
        }
    }

    /** Forgets a child that has collapsed to nothing. */
    void drop(Component child) {
        children.glides.drop(child);
    }

    /** Hands a child's place and glide to its wrapper, or back. */
    void replace(Component old, Component next) {
        children.replace(old, next);
    }

    private Dimension adjust(Dimension limit) {
        if (!EventQueue.isDispatchThread()) {
            return limit;
        }
        preferredLayoutSize(container); // An ancestor may ask for a limit first.
        return size.adjust(limit);
    }

    private void takeAsItIs(boolean laidOut) {
        size.jumpTo(layout.preferredLayoutSize(container));
        size.takeChanged();
        children.measure();
        children.glides.follow();
        noteLayout();
        if (laidOut) {
            container.revalidate(); // A container that is left invalid hears of no further change.
        }
    }

    private void noteLayout() {
        cause.laidOut();
        seen = container.getWidth() > 0 && container.getHeight() > 0;
    }

    /** A layout manager takes its room from the container, so that has its final size for as long as this lasts. */
    private void layOutAt(Dimension room) {
        Dimension present = container.getSize();
        container.setSize(room);
        try {
            layout.layoutContainer(container);
        } finally {
            container.setSize(present);
        }
    }

    /** Within a frame, all that moves is shown in one go. */
    private void moved() {
        Clock clock = writingClock();
        if (busy) {
            return;
        }
        if (clock == null) {
            show();
        } else if (!showDue) {
            showDue = true;
            clock.scope().addPostFrameCallback(afterFrame);
        }
    }

    private void show() {
        showDue = false;
        if (!isInstalled()) {
            forget(); // The application has set another layout manager.
            return;
        }
        if (!Thread.holdsLock(container.getTreeLock())) {
            showChildren();
            resize();
        }
    }

    private void showChildren() {
        boolean sound = container.isValid();
        busy = true;
        try {
            children.show();
            if (sound) {
                container.validate(); // Only children that have been resized are laid out.
            }
        } finally {
            busy = false;
        }
        Container parent = container.getParent();
        if (!container.isValid() || (children.isAtRest() && parent != null && !parent.isValid())) {
            container.revalidate();
        }
    }

    private void resize() {
        if (size.advance()) {
            markAnimated(container.getParent());
            if (Thread.holdsLock(container.getTreeLock())) {
                EventQueue.invokeLater(container::revalidate);
            } else {
                container.revalidate();
            }
        }
    }

    private void forget() {
        boolean wasBusy = busy;
        busy = true;
        try {
            seen = false;
            size.settle();
            if (isInstalled()) {
                children.clear();
            } else {
                children.glides.clear();
            }
        } finally {
            busy = wasBusy;
        }
    }

    private boolean isSeen() {
        return seen && container.isShowing();
    }

    private boolean isInstalled() {
        return equals(container.getLayout());
    }

    /** Swing puts off the layout of a hidden container until it is shown, when it is too late to glide. */
    private void hierarchyChanged(HierarchyEvent event) {
        if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
            SwingAnimator.onEventThread(() -> {
                if (!container.isShowing()) {
                    forget();
                    container.invalidate();
                } else if (!container.isValid()) {
                    seen = false;
                    container.revalidate();
                }
            });
        }
    }

    /** An invalid container passes no word on to its ancestors, so they are told from here. */
    private static void markAnimated(@Nullable Container from) {
        for (Container each = from; each != null; each = each.getParent()) {
            if (each.getLayout() instanceof SwingLayoutTransition transition) {
                transition.cause.animated();
            }
        }
    }

    /** The clock that is writing the values of a frame, if one is. */
    private static @Nullable Clock writingClock() {
        Clock clock = ComponentScope.ENGINE.runningClock();
        FramePhase phase = clock == null ? FramePhase.IDLE : clock.phase();
        return phase == FramePhase.ADVANCE || phase == FramePhase.PROPAGATE || phase == FramePhase.WRITE ? clock : null;
    }
}
