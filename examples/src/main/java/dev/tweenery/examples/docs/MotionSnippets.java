package dev.tweenery.examples.docs;

import static dev.tweenery.examples.docs.Card.ANGLE;
import static dev.tweenery.examples.docs.Card.CENTER;
import static dev.tweenery.examples.docs.Card.FILL;
import static dev.tweenery.examples.docs.Card.OPACITY;
import static dev.tweenery.examples.docs.Card.X;
import static java.time.Duration.ofMillis;

import dev.tweenery.Animator;
import dev.tweenery.color.Rgba;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.AngleUnit;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.Decay;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Keyframes;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import java.time.Duration;

/** The code in the guide to motion. */
final class MotionSnippets {
    private MotionSnippets() {}

    static void first() {
        ManualFrameSource frames = new ManualFrameSource(); // in an application, the toolkit supplies the frames
        Animator animator = new Animator(frames);

        AnimatedDouble x = animator.value(0);
        x.animateTo(240, Motion.spring(ofMillis(400), 0.2));
        frames.step(Duration.ZERO);
        frames.step(ofMillis(100));

        x.animateTo(0, Motion.spring(Spring.SNAPPY)) // takes over, at full speed
                .onEnd(reason -> System.out.println(reason));
    }

    static void oneLine(Animator animator, Card card) {
        animator.animate(card, X).to(240, Motion.spring(ofMillis(400), 0.2));
    }

    static void moves(Animator animator, Card card, MotionPath path) {
        Motion spring = Motion.spring(Spring.SMOOTH);
        Motion steady = Motion.timed(ofMillis(600), Curves.LINEAR);

        animator.animate(card, OPACITY).from(0, spring); // fade in to what it is now
        animator.animate(card, X).from(-40).to(0, spring);
        animator.animate(card, X).by(80, spring); // quick repeats add up
        animator.animate(card, X).snapTo(0);
        animator.animate(card, FILL).to(Rgba.ofArgb(0xFF3366CC), spring);
        animator.animate(card, ANGLE).turnTo(350, AngleUnit.DEGREES, spring); // the shortest way
        animator.animate(card, X).withVelocity(900).decay(Decay.NORMAL.within(0, 320));
        animator.animate(card, X).through(Keyframes.at(0.3, -8.0).then(1, 0.0, Curves.EASE_OUT), steady);
        animator.animate(card, CENTER).along(path, steady);
        animator.animate(card, ANGLE).facing(path, AngleUnit.DEGREES, steady);
    }

    static Motion pulse() {
        Motion pulse = Motion.timed(ofMillis(800), Curves.parse("cubic-bezier(0.4, 0, 0.6, 1)"))
                .delayed(ofMillis(200))
                .repeatForever()
                .alternate();
        return pulse;
    }

    static void ownMotion(Animator animator, Card card) {
        Motion pulled = (from, to, velocity) -> new Pull(from, to, velocity);
        animator.animate(card, X).to(240, pulled.delayed(ofMillis(100)));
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

    static Converter<Insets> ownType() {
        Converter<Insets> insets = Converter.of(
                2,
                (value, out) -> {
                    out[0] = value.across();
                    out[1] = value.down();
                },
                in -> new Insets(in[0], in[1]));
        return insets;
    }

    static void playback(Animator animator, Card card, Motion motion, Runnable remove) {
        Playback fade = animator.animate(card, OPACITY).to(0, motion);
        fade.onEnd(reason -> {
            if (reason == EndReason.FINISHED) {
                remove.run();
            }
        });
    }

    record Insets(double across, double down) {}
}
