package dev.tweenery.benchmarks.first;

import static java.time.Duration.ofSeconds;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import dev.tweenery.curve.Curves;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.gdx.GdxProperties;
import dev.tweenery.motion.Motion;

/** Shows a stage, starts one animation on it, and times each act and draw from then on. */
@SuppressWarnings("NullAway.Init") // create() sets the fields.
final class GdxProbe extends ApplicationAdapter {
    private static final int FRAMES_TO_SETTLE = 10;

    private final String contender;
    private final Stopwatch stopwatch = new Stopwatch(0);
    private Stage stage;
    private Actor card;
    private int frames;

    private GdxProbe(String contender) {
        this.contender = contender;
    }

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(640, 120);
        configuration.setForegroundFPS(60);
        configuration.disableAudio(true);
        new Lwjgl3Application(new GdxProbe(args[0]), configuration);
    }

    @Override
    public void create() {
        stage = new Stage();
        card = new Actor();
        stage.addActor(card);
    }

    @Override
    public void render() {
        long start = System.nanoTime();
        if (++frames == FRAMES_TO_SETTLE) {
            if (contender.equals("peer")) {
                Peer.animate(card);
            } else {
                Library.animate(contender, card);
            }
        }
        stage.act();
        stage.draw();
        if (frames >= FRAMES_TO_SETTLE) {
            stopwatch.heldSince(start);
            stopwatch.showing(card.getX());
        }
    }

    // Each contender is kept apart, so that verifying the probe loads none of it before the clock starts.

    private static final class Peer {
        static void animate(Actor card) {
            card.addAction(Actions.moveTo(480, 0, 2, Interpolation.pow2Out));
        }
    }

    private static final class Library {
        static void animate(String contender, Actor card) {
            Motion motion = contender.equals("spring")
                    ? Motion.spring(ofSeconds(2), 0.2)
                    : Motion.timed(ofSeconds(2), Curves.EASE_OUT);
            GdxAnimator.animate(card, GdxProperties.X).to(480, motion);
        }
    }
}
