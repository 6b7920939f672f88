package dev.tweenery.benchmarks.first;

import static java.time.Duration.ofMillis;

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
import java.awt.event.InvocationEvent;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.Timer;

/** Shows a window, starts one animation in it, and times every event from then on, painting included. */
final class SwingProbe extends EventQueue implements Runnable {
    private final String contender;
    private final Stopwatch stopwatch = new Stopwatch(0);
    private final JComponent card;
    private boolean started;

    private SwingProbe(String contender) {
        this.contender = contender;
        JButton button = new JButton("Next");
        JPanel content = new JPanel(null);
        // Making a wrapper is the first call into the library, so it counts.
        long start = System.nanoTime();
        card = switch (contender) {
            case "panel-curve", "panel-spring", "fade-spring" -> Library.wrap(button);
            case "fade-peer" -> new FadingPanel(button);
            default -> button;
        };
        stopwatch.heldSince(start);
        card.setBounds(0, 20, 120, 40);
        content.add(card);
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
        switch (contender) {
            case "peer" -> new Timer(16, tick -> card.setLocation(card.getX() + 4, card.getY())).start();
            case "fade-peer" -> new Timer(16, tick -> ((FadingPanel) card).fadeIn()).start();
            default -> Library.animate(contender, card);
        }
    }

    @Override
    protected void dispatchEvent(AWTEvent event) {
        long start = System.nanoTime();
        super.dispatchEvent(event);
        if (started) {
            stopwatch.heldSince(start);
            // With nothing left in the queue, the frame has been painted.
            if (peekEvent(InvocationEvent.INVOCATION_DEFAULT) == null) {
                stopwatch.showing(value());
            }
        }
    }

    private double value() {
        return switch (contender) {
            case "panel-curve", "panel-spring", "fade-spring" -> Library.value(card);
            case "fade-peer" -> ((FadingPanel) card).opacity;
            default -> card.getX();
        };
    }

    /** Kept apart, so that verifying the probe loads none of the library before the clock starts. */
    private static final class Library {
        static JComponent wrap(JComponent content) {
            return new MotionPanel(content);
        }

        static void animate(String contender, JComponent card) {
            Motion motion = contender.endsWith("spring")
                    ? Motion.spring(ofMillis(400), 0.2)
                    : Motion.timed(ofMillis(400), Curves.EASE_OUT);
            if (!contender.contains("-")) {
                SwingAnimator.animate(card, SwingProperties.X).to(480, motion);
            } else if (contender.startsWith("fade")) {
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

        FadingPanel(JComponent content) {
            super(new BorderLayout());
            setOpaque(false);
            add(content);
        }

        void fadeIn() {
            opacity += 0.04f;
            repaint();
        }

        @Override
        public void paint(Graphics graphics) {
            if (opacity > 0) {
                ((Graphics2D) graphics).setComposite(AlphaComposite.SrcOver.derive(opacity));
            }
            super.paint(graphics);
        }
    }
}
