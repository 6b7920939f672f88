package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.host.WheelLatch;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import java.awt.Adjustable;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.MouseWheelEvent;
import java.awt.event.MouseWheelListener;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Makes a scroll pane glide with the mouse wheel. Notches in quick succession add up, and any other scrolling takes
 * over at once. A trackpad is smooth already, so its movements are applied as they come.
 *
 * <p>A gesture that begins on a pane with no room left goes to the pane around it, and stays there until it pauses.
 */
public final class SmoothScroll {
    /** For views that name no unit of their own, where Swing would scroll by one pixel. */
    private static final int LINE = 16;

    private static final Motion QUICK = Motion.spring(Duration.ofMillis(220), 0);

    // A trackpad sends both directions in turn, the sideways one with Shift.
    private static final WheelLatch UPRIGHT = new WheelLatch();
    private static final WheelLatch SIDEWAYS = new WheelLatch();

    private final JScrollPane pane;
    private final Motion motion;
    private final Axis horizontal = new Axis(SwingProperties.SCROLL_X, JScrollPane::getHorizontalScrollBar);
    private final Axis vertical = new Axis(SwingProperties.SCROLL_Y, JScrollPane::getVerticalScrollBar);
    private long trackpadUntil = Long.MIN_VALUE;

    private SmoothScroll(JScrollPane pane, Motion motion) {
        this.pane = pane;
        this.motion = Objects.requireNonNull(motion, "motion");
    }

    /** Smooths a pane's wheel scrolling with a quick spring, until the subscription is closed. */
    public static Subscription install(JScrollPane pane) {
        return install(pane, QUICK);
    }

    /** Smooths every scroll pane that is in a window, now or later, with a quick spring. */
    public static Subscription install(Window window) {
        return install(window, QUICK);
    }

    /**
     * Smooths every scroll pane that is in a window, now or later, until the subscription is closed. A pane that has a
     * smoothing of its own, or whose wheel scrolling is turned off when it is found, is left as it is.
     */
    public static Subscription install(Window window, Motion motion) {
        return WindowScroll.install(window, Objects.requireNonNull(motion, "motion"));
    }

    /** Smooths a pane's wheel scrolling, in place of any smoothing that it has, until the subscription is closed. */
    public static Subscription install(JScrollPane pane, Motion motion) {
        MouseWheelListener listener = new SmoothScroll(pane, motion)::wheelMoved;
        if (pane.getClientProperty(SmoothScroll.class) instanceof Subscription earlier) {
            earlier.close();
        }
        boolean wasEnabled = pane.isWheelScrollingEnabled();
        Subscription installed = new Subscription() {
            @Override
            public void close() {
                if (equals(pane.getClientProperty(SmoothScroll.class))) {
                    pane.putClientProperty(SmoothScroll.class, null);
                    pane.removeMouseWheelListener(listener);
                    pane.setWheelScrollingEnabled(wasEnabled);
                }
            }
        };
        pane.putClientProperty(SmoothScroll.class, installed);
        pane.setWheelScrollingEnabled(false);
        pane.addMouseWheelListener(listener);
        return installed;
    }

    private void wheelMoved(MouseWheelEvent event) {
        if (event.isConsumed() || direction(event) == 0) {
            return;
        }
        List<JScrollPane> nested = new ArrayList<>();
        for (Component part = pane; part != null && !(part instanceof Window); part = part.getParent()) {
            if (part instanceof JScrollPane around && takesWheel(around)) {
                nested.add(around);
            }
        }
        WheelLatch latch = event.isShiftDown() ? SIDEWAYS : UPRIGHT;
        JScrollPane chosen = latch.choose(nested, event.getWhen(), candidate -> hasRoom(candidate, event));
        if (chosen == null) {
            return;
        }
        if (chosen.equals(pane)) {
            (isSideways(pane, event) ? horizontal : vertical).scroll(event, isTrackpad(event));
        } else {
            chosen.dispatchEvent(SwingUtilities.convertMouseEvent(pane, event, chosen));
        }
        event.consume();
    }

    /**
     * A fraction is no sign of a trackpad, since macOS reports a wheel's notch as a rotation of 1 and a precise one of
     * about 0.1. Only a device that adds fractions up reports a rotation of 0, and its gesture lasts until it pauses.
     */
    private boolean isTrackpad(MouseWheelEvent event) {
        boolean trackpad = event.getWheelRotation() == 0 || event.getWhen() < trackpadUntil;
        if (trackpad && event.getPreciseWheelRotation() != event.getWheelRotation()) {
            trackpadUntil = event.getWhen() + WheelLatch.PAUSE_MILLIS;
        }
        return trackpad;
    }

    private static double direction(MouseWheelEvent event) {
        return Math.signum(event.getPreciseWheelRotation());
    }

    private static boolean takesWheel(JScrollPane pane) {
        return pane.isEnabled()
                && (pane.isWheelScrollingEnabled() || pane.getClientProperty(SmoothScroll.class) != null);
    }

    private static boolean isSideways(JScrollPane pane, MouseWheelEvent event) {
        JScrollBar upright = pane.getVerticalScrollBar();
        return event.isShiftDown() || upright == null || end(upright) <= upright.getMinimum();
    }

    private static boolean hasRoom(JScrollPane pane, MouseWheelEvent event) {
        JScrollBar bar = isSideways(pane, event) ? pane.getHorizontalScrollBar() : pane.getVerticalScrollBar();
        return bar != null && (direction(event) < 0 ? bar.getValue() > bar.getMinimum() : bar.getValue() < end(bar));
    }

    private static int end(JScrollBar scrollBar) {
        return scrollBar.getMaximum() - scrollBar.getVisibleAmount();
    }

    private final class Axis {
        private final Function<JScrollPane, JScrollBar> bar;
        private final DoubleProperty<JScrollPane> offset;
        private @Nullable Playback run;
        private double goal;

        /** What the bar was last set to from here. If it reads anything else, somebody else has scrolled. */
        private int written = -1;

        Axis(DoubleProperty<JScrollPane> standard, Function<JScrollPane, JScrollBar> bar) {
            this.bar = bar;
            // Under the standard name, so that each takes over from the other.
            offset = DoubleProperty.ofInt(standard.name(), standard::get, (unused, value) -> glideTo(value));
        }

        void scroll(MouseWheelEvent event, boolean precise) {
            JScrollBar scrollBar = bar.apply(pane);
            boolean untouched = scrollBar.getValue() == written;
            boolean gliding = untouched && run != null && run.endReason().isEmpty();
            double notches = event.getPreciseWheelRotation();
            if (!untouched) {
                SwingAnimator.of(pane).cancel(pane, offset);
            }
            // A notch against the glide turns it at once. At rest, the goal holds what is left of a pixel.
            boolean adds = gliding ? !precise && (goal - written) * notches > 0 : Math.abs(goal - written) < 1;
            double from = untouched && adds ? goal : scrollBar.getValue();
            double to = precise ? from + notches * evenNotch(scrollBar, event) : afterNotches(scrollBar, event, from);
            goal = Math.max(scrollBar.getMinimum(), Math.min(end(scrollBar), to));
            written = scrollBar.getValue();
            DoubleMove<Playback> move = SwingAnimator.animate(pane, offset);
            run = precise ? move.snapTo(goal) : move.to(goal, motion);
        }

        private void glideTo(int value) {
            JScrollBar scrollBar = bar.apply(pane);
            if (scrollBar.getValue() == written) {
                scrollBar.setValue(value);
                written = scrollBar.getValue();
            } else if (run != null) {
                run.cancel();
            }
        }

        /** Rows may differ in height, so they are counted from where the glide will end, as Swing counts them. */
        private double afterNotches(JScrollBar scrollBar, MouseWheelEvent event, double from) {
            int direction = event.getWheelRotation() < 0 ? -1 : 1;
            int page = page(scrollBar, direction);
            long at = SwingConverters.round(from);
            for (int notch = Math.abs(event.getWheelRotation()); notch > 0; notch--) {
                int distance = event.getScrollType() == MouseWheelEvent.WHEEL_BLOCK_SCROLL ? page : 0;
                for (int line = 0; line < event.getScrollAmount() && distance < page; line++) {
                    distance += unit(scrollBar, at + (long) direction * distance, direction);
                }
                at += (long) direction * Math.min(distance, page);
            }
            return (double) at;
        }

        /** Measured at the start, where no row is cut off, so that the speed does not vary within a row. */
        private double evenNotch(JScrollBar scrollBar, MouseWheelEvent event) {
            return event.getScrollType() == MouseWheelEvent.WHEEL_BLOCK_SCROLL
                    ? page(scrollBar, 1)
                    : Math.min(page(scrollBar, 1), event.getScrollAmount() * unit(scrollBar, 0, 1));
        }

        private int unit(JScrollBar scrollBar, long at, int direction) {
            // The pane's own bars carry this mark until the application gives them an increment.
            if (!Boolean.TRUE.equals(scrollBar.getClientProperty("JScrollBar.fastWheelScrolling"))) {
                return scrollBar.getUnitIncrement(direction);
            }
            if (!(pane.getViewport().getView() instanceof Scrollable view)) {
                return LINE;
            }
            int value = (int) Math.max(scrollBar.getMinimum(), Math.min(end(scrollBar), at));
            Rectangle visible = pane.getViewport().getViewRect();
            if (scrollBar.getOrientation() == Adjustable.VERTICAL) {
                visible.y = value;
                return view.getScrollableUnitIncrement(visible, SwingConstants.VERTICAL, direction);
            }
            visible.x = pane.getComponentOrientation().isLeftToRight() ? value : end(scrollBar) - value;
            return view.getScrollableUnitIncrement(visible, SwingConstants.HORIZONTAL, direction);
        }

        private int page(JScrollBar scrollBar, int direction) {
            return Math.max(scrollBar.getVisibleAmount(), scrollBar.getBlockIncrement(direction));
        }
    }
}
