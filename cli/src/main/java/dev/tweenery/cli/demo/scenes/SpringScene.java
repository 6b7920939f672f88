package dev.tweenery.cli.demo.scenes;

import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import dev.tweenery.swing.SwingAnimator;
import java.awt.BasicStroke;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.time.Duration;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** A spring to tune, with a plot of its path. A new target in mid-flight inherits the velocity. */
public final class SpringScene extends JPanel {
    private static final int SECONDS = 2;

    private final JSlider duration = new JSlider(150, 1200, 600);
    private final JSlider bounce = new JSlider(0, 85, 50);
    private final JLabel feel = Style.title("", 22);
    private final JLabel physics = Style.note("");
    private final Plot plot = new Plot();
    private final AnimatedDouble position = SwingAnimator.value(plot, 0);
    private final AnimatedDouble time = SwingAnimator.value(plot, 0);
    private Simulation path = new SpringSimulation(Spring.SMOOTH, 0, 0, 0);
    private double target;

    /** Creates the scene. */
    public SpringScene() {
        super(new BorderLayout(20, 0));
        setOpaque(false);
        Style.padded(this, 20, 20);
        JPanel controls = Style.sized(Style.card(new BorderLayout(), Style.CARD, 24), 320, 0);
        controls.add(Style.column(6, feel, physics), BorderLayout.NORTH);
        controls.add(Style.column(14, Style.note("Duration"), duration, Style.note("Bounce"), bounce));
        controls.add(
                Style.buttons(
                        preset("Smooth", Spring.SMOOTH),
                        preset("Snappy", Spring.SNAPPY),
                        preset("Bouncy", Spring.BOUNCY)),
                BorderLayout.SOUTH);
        JPanel chart = Style.card(new BorderLayout(), Style.CARD, 0);
        chart.add(plot);
        add(controls, BorderLayout.WEST);
        add(chart);

        duration.addChangeListener(event -> replay());
        bounce.addChangeListener(event -> replay());
        Style.onPress(plot, at -> aim(plot.valueAt(at.y)));
        replay();
    }

    private JButton preset(String name, Spring spring) {
        return Style.button(name, () -> {
            duration.setValue((int) Math.round(spring.duration().toNanos() / 1e6));
            bounce.setValue((int) Math.round(100 * spring.bounce()));
            replay();
        });
    }

    private void replay() {
        position.set(0);
        aim(1);
    }

    private void aim(double to) {
        Spring spring = Spring.withDurationAndBounce(Duration.ofMillis(duration.getValue()), bounce.getValue() / 100.0);
        target = to;
        path = new SpringSimulation(spring, position.get(), to, position.velocity());
        position.animateTo(to, Motion.spring(spring).essential());
        time.animate()
                .from(0)
                .to(
                        SECONDS,
                        Motion.timed(Duration.ofSeconds(SECONDS), Curves.LINEAR).essential());

        feel.setText(String.format(Locale.ROOT, "%d ms, bounce %.2f", duration.getValue(), bounce.getValue() / 100.0));
        physics.setText(
                String.format(Locale.ROOT, "stiffness %.0f · damping %.1f", spring.stiffness(), spring.damping()));
    }

    private final class Plot extends JComponent {
        double valueAt(double y) {
            return (y - y(0)) / (y(1) - y(0));
        }

        @Override
        protected void paintComponent(Graphics plain) {
            Graphics2D graphics = Style.smooth(plain);
            double track = getWidth() - 64;
            for (double seconds = 0; seconds <= SECONDS; seconds += 0.25) {
                graphics.setColor(Style.RAISED);
                graphics.draw(new Line2D.Double(x(seconds), 24, x(seconds), getHeight() - 44));
                graphics.setColor(Style.MUTED);
                graphics.drawString(seconds % 0.5 == 0 ? seconds + " s" : "", (int) x(seconds) - 14, getHeight() - 20);
            }
            graphics.setStroke(new BasicStroke(1, 0, 0, 1, new float[] {4, 5}, 0));
            graphics.draw(new Line2D.Double(x(0), y(target), track, y(target)));
            trace(graphics, SECONDS, Style.GUIDE, 2);
            trace(graphics, time.get(), Style.ACCENT, 4);
            graphics.fill(new Ellipse2D.Double(x(time.get()) - 7, y(path.x(time.get())) - 7, 14, 14));
            graphics.setColor(Style.RAISED);
            graphics.fill(new RoundRectangle2D.Double(track - 3, 24, 6, getHeight() - 48, 6, 6));
            graphics.setColor(new Color(0xf472b6));
            graphics.fill(new RoundRectangle2D.Double(track - 26, y(position.get()) - 26, 52, 52, 26, 26));
            graphics.dispose();
        }

        private void trace(Graphics2D graphics, double until, Color color, float width) {
            Path2D line = new Path2D.Double();
            line.moveTo(x(0), y(path.x(0)));
            for (double seconds = 0; seconds < until; seconds += 0.004) {
                line.lineTo(x(seconds), y(path.x(seconds)));
            }
            graphics.setColor(color);
            graphics.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(line);
        }

        private double x(double seconds) {
            return 40 + seconds / SECONDS * (getWidth() - 170);
        }

        private double y(double value) {
            return getHeight() * (0.83 - 0.44 * value);
        }
    }
}
