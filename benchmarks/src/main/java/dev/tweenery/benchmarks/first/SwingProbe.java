package dev.tweenery.benchmarks.first;

import static java.time.Duration.ofSeconds;

import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingProperties;
import java.awt.AWTEvent;
import java.awt.AlphaComposite;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Toolkit;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.Timer;

/**
 * Shows a window, starts one animation in it, and times every event from then on, painting included. Where the animation
 * needs a wrapper round the component, making that counts too.
 */
final class SwingProbe extends EventQueue implements Runnable {
    private final String contender;
    private final Stopwatch stopwatch = new Stopwatch(0);
    private final JPanel content = new JPanel(null);
    private JComponent card = new JButton("Next");
    private boolean started;

    private SwingProbe(String contender) {
        this.contender = contender;
        show(card);
        JFrame window = new JFrame();
        window.setContentPane(content);
        window.setSize(640, 120);
        window.setVisible(true);
    }

    public static void main(String[] args) throws Exception {
        SwingProbe[] probe = new SwingProbe[1];
        EventQueue.invokeAndWait(new Runnable() {
            @Override
            public void run() {
                probe[0] = new SwingProbe(args[0]);
                Toolkit.getDefaultToolkit().getSystemEventQueue().push(probe[0]);
            }
        });
        Thread.sleep(400); // For the window to appear and be painted.
        EventQueue.invokeLater(probe[0]);
    }

    @Override
    public void run() {
        started = true;
        if (contender.equals("peer")) {
            new Timer(16, tick -> card.setLocation(card.getX() + 4, card.getY())).start();
        } else if (contender.equals("fade-peer")) {
            show(FadingPanel.wrap(card));
            new Timer(16, tick -> ((FadingPanel) card).fadeIn()).start();
        } else if (contender.contains("-")) {
            show(OnPanel.wrap(card));
            OnPanel.animate(contender, card);
        } else {
            OnComponent.animate(contender, card);
        }
    }

    private void show(JComponent shown) {
        card = shown;
        card.setBounds(0, 20, 120, 40);
        content.add(card);
        card.validate();
    }

    @Override
    protected void dispatchEvent(AWTEvent event) {
        long start = System.nanoTime();
        super.dispatchEvent(event);
        if (started) {
            stopwatch.heldSince(start);
            // With nothing left in the queue, the frame has been painted.
            if (peekEvent() == null) {
                stopwatch.showing(value());
            }
        }
    }

    private double value() {
        return switch (contender) {
            case "panel-curve", "panel-spring", "fade-spring" -> OnPanel.value(card);
            case "fade-peer" -> ((FadingPanel) card).opacity;
            default -> card.getX();
        };
    }

    // Each contender is kept apart, so that verifying the probe loads none of it before the clock starts.

    private static final class OnComponent {
        static void animate(String contender, JComponent card) {
            Motion motion = contender.equals("spring")
                    ? Motion.spring(ofSeconds(2), 0.2)
                    : Motion.timed(ofSeconds(2), Curves.EASE_OUT);
            SwingAnimator.animate(card, SwingProperties.X).to(480, motion);
        }
    }

    private static final class OnPanel {
        static JComponent wrap(JComponent content) {
            return new MotionPanel(content);
        }

        static void animate(String contender, JComponent card) {
            Motion motion = contender.endsWith("spring")
                    ? Motion.spring(ofSeconds(2), 0.2)
                    : Motion.timed(ofSeconds(2), Curves.EASE_OUT);
            if (contender.startsWith("fade")) {
                SwingAnimator.animate((MotionPanel) card, SwingProperties.OPACITY)
                        .from(0, motion);
            } else {
                SwingAnimator.animate((MotionPanel) card, SwingProperties.TRANSLATE_X)
                        .by(480, motion);
            }
        }

        static double value(JComponent card) {
            MotionPanel panel = (MotionPanel) card;
            return panel.getTranslateX() + panel.getOpacity() % 1;
        }
    }

    /** The least that fades a component by hand. */
    private static final class FadingPanel extends JPanel {
        private float opacity;

        static JComponent wrap(JComponent content) {
            JPanel panel = new FadingPanel();
            panel.setLayout(new BorderLayout());
            panel.setOpaque(false);
            panel.add(content);
            return panel;
        }

        void fadeIn() {
            opacity += 0.04f;
            repaint();
        }

        @Override
        public void paint(Graphics graphics) {
            ((Graphics2D) graphics).setComposite(AlphaComposite.SrcOver.derive(opacity));
            super.paint(graphics);
        }
    }
}
