package dev.tweenery.benchmarks;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.gdx.ReactActor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A stage of squares with smooth edges, each of which eases along and starts over. They begin in different frames and
 * take different times.
 */
abstract class SquaresStage implements Disposable {
    static final int WIDTH = 800;
    static final int HEIGHT = 300;

    /** Exact as a float, so that both contenders' clocks agree. */
    private static final float FRAME_SECONDS = 1 / 64f;

    private static final int COUNT = ReactCommand.VIEWS;
    private static final int SIDE = 8;
    private static final int DISTANCE = 10;
    private static final int STARTS = 13;
    private static final int CHECKED_FRAME = 48;
    private static final int TEAL = 0x80;

    final Stage stage = new Stage(new ScreenViewport());

    /** Starts every square, and checks the pixels of each against where it should have got to. */
    static SquaresStage of(String contender) {
        SquaresStage squares = contender.equals("react") ? new Views() : new Images();
        for (int frame = 0; frame < CHECKED_FRAME; frame++) {
            if (frame < STARTS) {
                squares.start(frame);
            }
            squares.stage.act(FRAME_SECONDS);
        }
        squares.checkPlaces();
        return squares;
    }

    /** Starts the squares whose turn it is. */
    abstract void start(int frame);

    final void frame() {
        stage.act(FRAME_SECONDS);
        stage.draw();
    }

    /** Throws if the squares have come to rest. */
    final void checkMoving() {
        Pixmap before = screenshot();
        stage.act(FRAME_SECONDS);
        Pixmap after = screenshot();
        if (before.getPixels().equals(after.getPixels())) {
            throw new IllegalStateException("the squares have stopped");
        }
        before.dispose();
        after.dispose();
    }

    private void checkPlaces() {
        Pixmap screen = screenshot();
        for (int i = 0; i < COUNT; i++) {
            float progress = (CHECKED_FRAME - startFrame(i)) * FRAME_SECONDS / seconds(i);
            double edge = left(i) + DISTANCE * Interpolation.pow2.apply(progress);
            for (int x = left(i); x < left(i) + DISTANCE + SIDE; x++) {
                double covered = Math.max(0, Math.min(x + 1, edge + SIDE) - Math.max(x, edge));
                int green = screen.getPixel(x, HEIGHT - 1 - top(i)) >> 16 & 0xff;
                if (Math.abs(green - TEAL * covered) > 3) {
                    throw new IllegalStateException("square " + i + " does not begin at " + edge);
                }
            }
        }
        screen.dispose();
    }

    private Pixmap screenshot() {
        ScreenUtils.clear(Color.BLACK);
        stage.draw();
        return Pixmap.createFromFrameBuffer(0, 0, WIDTH, HEIGHT);
    }

    private static int left(int square) {
        return 1 + square % 40 * 20;
    }

    private static int top(int square) {
        return 1 + square / 40 * 12;
    }

    private static int startFrame(int square) {
        return square * 5 % STARTS;
    }

    /** In quarters of a second, since React Native rounds to sixtieths. */
    private static float seconds(int square) {
        return 1 + square * 3 % 8 / 4f;
    }

    private static final class Views extends SquaresStage {
        private final List<?> squares = IntStream.range(0, COUNT)
                .mapToObj(i ->
                        Map.of("left", left(i), "top", top(i), "start", startFrame(i), "duration", 1000 * seconds(i)))
                .toList();
        private final ReactActor actor = new ReactActor(
                GdxAnimator.of(stage),
                ScriptSource.resource(SquaresStage.class.getClassLoader(), "staggered-views.jsx"),
                root -> root.virtualClock().timeLimit(Duration.ofMinutes(2)));

        Views() {
            actor.setFillParent(true);
            stage.addActor(actor);
        }

        @Override
        void start(int frame) {
            actor.setProps(Map.of("squares", squares, "distance", DISTANCE, "frame", frame));
            do {
                stage.act(0);
            } while (actor.root().orElseThrow().settle());
        }

        @Override
        public void dispose() {
            actor.dispose();
            stage.dispose();
        }
    }

    /** One texture and one batch. A clear rim and linear filtering make the edges smooth at no cost. */
    private static final class Images extends SquaresStage {
        private final Texture texture;

        Images() {
            // Otherwise each actor takes a lock in each frame, which a game that renders continuously does not need.
            stage.setActionsRequestRendering(false);
            Pixmap pixels = new Pixmap(SIDE + 2, SIDE + 2, Pixmap.Format.RGBA8888);
            pixels.setBlending(Pixmap.Blending.None);
            pixels.setColor(0xffffff00);
            pixels.fill();
            pixels.setColor(Color.WHITE);
            pixels.fillRectangle(1, 1, SIDE, SIDE);
            texture = new Texture(pixels);
            texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
            pixels.dispose();
            TextureRegion region = new TextureRegion(texture);
            float halfTexel = 0.5f / (SIDE + 2);
            region.setRegion(halfTexel, halfTexel, 1 - halfTexel, 1 - halfTexel);
            Drawable square = new TextureRegionDrawable(region);
            for (int i = 0; i < COUNT; i++) {
                Image image = new Image(square);
                image.setBounds(left(i) - 0.5f, HEIGHT - top(i) - SIDE - 0.5f, SIDE + 1, SIDE + 1);
                image.setColor(Color.valueOf("008080"));
                stage.addActor(image);
            }
        }

        @Override
        void start(int frame) {
            for (int i = 0; i < COUNT; i++) {
                if (startFrame(i) == frame) {
                    Image image = (Image) stage.getActors().get(i);
                    image.addAction(Actions.forever(Actions.sequence(
                            Actions.moveTo(image.getX() + DISTANCE, image.getY(), seconds(i), Interpolation.pow2),
                            Actions.moveTo(image.getX(), image.getY()))));
                }
            }
        }

        @Override
        public void dispose() {
            texture.dispose();
            stage.dispose();
        }
    }
}
