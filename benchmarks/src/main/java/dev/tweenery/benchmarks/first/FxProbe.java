package dev.tweenery.benchmarks.first;

import static java.time.Duration.ofSeconds;

import dev.tweenery.curve.Curves;
import dev.tweenery.javafx.FxAnimator;
import dev.tweenery.javafx.FxProperties;
import dev.tweenery.motion.Motion;
import javafx.animation.AnimationTimer;
import javafx.animation.TranslateTransition;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Shows a window, starts one animation in it, and times each pulse from its beginning to the end of its layout. */
final class FxProbe extends AnimationTimer implements Runnable {
    private static final int PULSES_TO_SETTLE = 20;

    private final String contender;
    private final Stopwatch stopwatch = new Stopwatch(0);
    private final Node card = new Rectangle(120, 40);
    private int pulses;
    private long pulseStart;

    private FxProbe(String contender) {
        this.contender = contender;
        Scene scene = new Scene(new Group(card), 640, 120);
        scene.addPostLayoutPulseListener(this);
        Stage window = new Stage();
        window.setScene(scene);
        window.show();
    }

    public static void main(String[] args) {
        Platform.startup(new Runnable() {
            @Override
            public void run() {
                new FxProbe(args[0]).start();
            }
        });
    }

    /** The time is a reading of {@link System#nanoTime} from before the pulse's transitions and timers. */
    @Override
    public void handle(long now) {
        pulseStart = now;
        pulses++;
    }

    @Override
    public void run() {
        if (pulses > PULSES_TO_SETTLE) {
            stopwatch.heldSince(pulseStart);
            stopwatch.showing(card.getTranslateX());
        } else if (pulses == PULSES_TO_SETTLE) {
            long start = System.nanoTime();
            if (contender.equals("peer")) {
                Peer.animate(card);
            } else {
                Library.animate(contender, card);
            }
            stopwatch.heldSince(start);
        }
    }

    // Each contender is kept apart, so that verifying the probe loads none of it before the clock starts.

    private static final class Peer {
        static void animate(Node card) {
            TranslateTransition transition = new TranslateTransition(Duration.seconds(2), card);
            transition.setToX(480);
            transition.play();
        }
    }

    private static final class Library {
        static void animate(String contender, Node card) {
            Motion motion = contender.equals("spring")
                    ? Motion.spring(ofSeconds(2), 0.2)
                    : Motion.timed(ofSeconds(2), Curves.EASE_OUT);
            FxAnimator.animate(card, FxProperties.TRANSLATE_X).to(480, motion);
        }
    }
}
