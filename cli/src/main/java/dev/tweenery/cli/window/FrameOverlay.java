package dev.tweenery.cli.window;

import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLayeredPane;
import org.jspecify.annotations.Nullable;

/** A chart of frame times in a window's corner, which F shows and hides, and slow motion, which S steps through. */
public final class FrameOverlay extends JComponent {
    private static final int[] SLOWDOWNS = {1, 2, 5, 10};
    private static final int MARGIN = 8;
    private static final int BAR = 2;
    private static final int CHART_TOP = 26;
    private static final int CHART_HEIGHT = 44;
    private static final double CHART_MILLIS = 50;
    private static final Color BACKGROUND = new Color(0x11131a);
    private static final Color TEXT = new Color(0xe6e8f0);
    private static final Color FAINT = new Color(0x939bb0);
    private static final Color ON_TIME = new Color(0x2f8f68);
    private static final Color LATE = new Color(0xff6b78);
    private static final Color WORK = new Color(0xf0c05a);

    private final Animator animator;
    private FrameTimes times = new FrameTimes(System::nanoTime, this::repaint);
    private @Nullable Subscription watching;
    private int slowdown;

    private FrameOverlay(Animator animator) {
        this.animator = animator;
        setSize(FrameTimes.KEPT * BAR + 2 * MARGIN, CHART_TOP + CHART_HEIGHT + 22);
        setFont(new Font(Font.MONOSPACED, Font.PLAIN, 12));
        setOpaque(true);
        setVisible(false);
    }

    /** Gives a window the two keys. Until one is pressed, the overlay watches nothing. */
    public static void install(JFrame window) {
        FrameOverlay overlay = new FrameOverlay(SwingAnimator.of(window));
        JLayeredPane layers = window.getLayeredPane();
        layers.add(overlay, JLayeredPane.DRAG_LAYER);
        layers.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                overlay.setLocation(
                        layers.getWidth() - overlay.getWidth() - MARGIN,
                        layers.getHeight() - overlay.getHeight() - MARGIN);
            }
        });
        Keys.bind(window, KeyEvent.VK_F, () -> overlay.display(!overlay.isVisible()));
        Keys.bind(window, KeyEvent.VK_S, overlay::slowDown);
    }

    @Override
    protected void paintComponent(Graphics plain) {
        Graphics2D graphics = (Graphics2D) plain.create();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setColor(BACKGROUND);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        graphics.setColor(TEXT);
        graphics.drawString(times.summary(), MARGIN, CHART_TOP - 8);
        double lateAfter = times.lateAfter();
        int x = MARGIN + (FrameTimes.KEPT - times.frames().size()) * BAR;
        for (FrameTimes.Frame frame : times.frames()) {
            bar(graphics, x, frame.interval(), frame.interval() > lateAfter ? LATE : ON_TIME);
            bar(graphics, x, frame.work(), WORK);
            x += BAR;
        }
        graphics.setColor(slowdown == 0 ? FAINT : WORK);
        String speed = slowdown == 0 ? "S: slow motion" : "S: " + SLOWDOWNS[slowdown] + " times slower";
        graphics.drawString(speed + "   F: hide", MARGIN, getHeight() - 7);
        graphics.dispose();
    }

    private static void bar(Graphics graphics, int x, double millis, Color color) {
        int height = (int) Math.ceil(Math.min(1, millis / CHART_MILLIS) * CHART_HEIGHT);
        graphics.setColor(color);
        graphics.fillRect(x, CHART_TOP + CHART_HEIGHT - height, BAR, height);
    }

    private void slowDown() {
        slowdown = (slowdown + 1) % SLOWDOWNS.length;
        animator.scheduler().setTimeDilation(SLOWDOWNS[slowdown]);
        display(true);
        repaint();
    }

    private void display(boolean shown) {
        if (shown == isVisible()) {
            return;
        }
        setVisible(shown);
        stopWatching();
        if (shown) {
            times = new FrameTimes(System::nanoTime, this::repaint);
            watching = animator.scheduler().addObserver(times);
            animator.scheduler().requestFrame();
        }
    }

    private void stopWatching() {
        if (watching != null) {
            watching.close();
            watching = null;
        }
    }
}
