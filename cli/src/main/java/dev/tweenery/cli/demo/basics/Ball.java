package dev.tweenery.cli.demo.basics;

import dev.tweenery.Animator;
import dev.tweenery.cli.demo.scenes.Style;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.time.Duration;
import java.util.Locale;

/** A spring that is given a new target in mid-flight keeps its velocity. */
final class Ball implements Card {
    private static final Color COLOR = new Color(0xfbbf24);

    private static final Motion SPRING = Motion.spring(Duration.ofMillis(550), 0.45);
    private static final Motion RIPPLE = Motion.timed(Duration.ofMillis(600), Curves.EASE_OUT_CUBIC);
    private static final double RADIUS = 22;

    private final AnimatedDouble x;
    private final AnimatedDouble y;
    private final AnimatedDouble ripple;
    private double clickX;
    private double clickY;

    Ball(Animator animator) {
        x = animator.value(0);
        y = animator.value(0);
        ripple = animator.value(1);
    }

    @Override
    public String title() {
        return "A spring: click anywhere";
    }

    @Override
    public String reading() {
        return String.format(Locale.ROOT, "speed %4.0f px/s", speed());
    }

    @Override
    public void click(double toX, double toY) {
        x.animateTo(toX, SPRING);
        y.animateTo(toY, SPRING);
        clickX = toX;
        clickY = toY;
        ripple.set(0);
        ripple.animateTo(1, RIPPLE);
    }

    @Override
    public void paint(Graphics2D graphics) {
        graphics.setColor(Style.GUIDE);
        for (int row = -150; row <= 150; row += 30) {
            for (int column = -150; column <= 150; column += 30) {
                graphics.fill(circle(column, row, 1.5));
            }
        }
        graphics.setColor(new Color(1, 1, 1, (float) (1 - ripple.get())));
        graphics.setStroke(new BasicStroke(2));
        graphics.draw(circle(clickX, clickY, 4 + 40 * ripple.get()));

        // Stretched along its way, and thinner across it.
        double stretch = 1 + Math.min(0.5, speed() / 3500);
        graphics.translate(x.get(), y.get());
        graphics.rotate(Math.atan2(y.velocity(), x.velocity()));
        graphics.scale(stretch, 1 / stretch);
        graphics.setColor(COLOR);
        graphics.fill(circle(0, 0, RADIUS));
    }

    private double speed() {
        return Math.hypot(x.velocity(), y.velocity());
    }

    private static Ellipse2D circle(double centerX, double centerY, double radius) {
        return new Ellipse2D.Double(centerX - radius, centerY - radius, 2 * radius, 2 * radius);
    }
}
