package dev.tweenery.examples.docs;

import static dev.tweenery.swing.SwingProperties.BACKGROUND;
import static dev.tweenery.swing.SwingProperties.LOCATION;
import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.ROTATION;
import static dev.tweenery.swing.SwingProperties.SCALE;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static java.time.Duration.ofMillis;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.AngleUnit;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.Decay;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Keyframes;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Simulation;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Color;
import java.time.Duration;
import javax.swing.JTextField;

/** The code in docs/motion.md. */
final class MotionSnippets {
    static final DoubleProperty<Ball> RADIUS =
            DoubleProperty.of("radius", ball -> ball.radius, (ball, radius) -> ball.radius = radius);

    private MotionSnippets() {}

    static void first(MotionPanel card) {
        Animator animator = SwingAnimator.of(card);
        Motion spring = Motion.spring(ofMillis(400), 0.2);

        animator.animate(card, TRANSLATE_X).to(240, spring);
    }

    static void moves(Animator animator, MotionPanel card, JTextField field, Motion spring) {
        animator.animate(card, OPACITY).from(0, spring); // from 0 to the opacity that it has now
        animator.animate(card, TRANSLATE_X).from(-40).to(0, spring); // from one value to another
        animator.animate(card, TRANSLATE_X).by(80, spring); // 80 further; quick repeats add up
        animator.animate(card, TRANSLATE_X).snapTo(0); // at once, which ends any run
        animator.animate(card, ROTATION).turnTo(350, AngleUnit.DEGREES, spring); // the shortest way round
        animator.animate(field, BACKGROUND).to(Color.ORANGE, spring); // colours and points move too
    }

    static void keyframes(Animator animator, MotionPanel card) {
        Keyframes<Double> shake = Keyframes.at(0.25, -8.0).then(0.75, 8.0).then(1, 0.0, Curves.EASE_OUT);
        animator.animate(card, TRANSLATE_X).through(shake, Motion.timed(ofMillis(300), Curves.LINEAR));
    }

    static void path(Animator animator, MotionPanel card) {
        MotionPath arc =
                MotionPath.builder().moveTo(0, 80).quadTo(100, 0, 200, 80).build();
        Motion steady = Motion.timed(ofMillis(600), Curves.LINEAR);
        animator.animate(card, LOCATION).along(arc, steady);
        animator.animate(card, ROTATION).facing(arc, AngleUnit.DEGREES, steady);
    }

    static void decay(Animator animator, MotionPanel card) {
        animator.animate(card, TRANSLATE_X).withVelocity(900).decay(Decay.NORMAL.within(0, 320));
    }

    static void pulse(Animator animator, MotionPanel card) {
        Motion pulse = Motion.timed(ofMillis(800), Curves.EASE_IN_OUT)
                .delayed(ofMillis(200))
                .repeatForever()
                .alternate();
        animator.animate(card, SCALE).to(1.1, pulse);
    }

    static void playback(Animator animator, MotionPanel card, Motion spring) {
        Playback fade = animator.animate(card, OPACITY).to(0, spring);
        fade.onEnd(reason -> {
            if (reason == EndReason.FINISHED) {
                card.setVisible(false);
            }
        });
    }

    static void ownProperty(Animator animator, Ball ball, Motion spring) {
        animator.animate(ball, RADIUS).to(40, spring);
    }

    static Converter<Range> ownType() {
        Converter<Range> ranges = Converter.of(
                2,
                (range, numbers) -> {
                    numbers[0] = range.low();
                    numbers[1] = range.high();
                },
                numbers -> new Range(numbers[0], numbers[1]));
        return ranges;
    }

    static void ownMotion(Animator animator, MotionPanel card) {
        Motion pulled = (from, to, velocity) -> new Pull(from, to, velocity);
        animator.animate(card, TRANSLATE_X).to(240, pulled.delayed(ofMillis(100)));
    }

    static void ownClock(Motion spring) {
        ManualFrameSource frames = new ManualFrameSource();
        Animator animator = new Animator(frames);

        AnimatedDouble x = animator.value(0);
        x.animateTo(240, spring);
        frames.step(Duration.ZERO); // the run's time starts at its first frame
        frames.step(ofMillis(100));
        System.out.println(x.get()); // where the spring is after 100 ms
    }

    /** Keeps the velocity that it starts with, and accelerates evenly so as to arrive after a second. */
    record Pull(double from, double to, double velocity) implements Simulation {
        @Override
        public double x(double seconds) {
            return from + (velocity + (to - from - velocity) * seconds) * seconds;
        }

        @Override
        public double dx(double seconds) {
            return velocity + 2 * (to - from - velocity) * seconds;
        }

        @Override
        public boolean isDone(double seconds) {
            return seconds >= 1;
        }
    }

    static final class Ball {
        double radius;
    }

    record Range(double low, double high) {}
}
