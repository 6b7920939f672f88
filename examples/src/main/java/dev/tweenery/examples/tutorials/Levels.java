package dev.tweenery.examples.tutorials;

import static dev.tweenery.gdx.GdxProperties.ALPHA;
import static dev.tweenery.gdx.GdxProperties.SCALE;
import static dev.tweenery.gdx.GdxProperties.X;
import static java.time.Duration.ofMillis;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.gdx.GdxDrag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.Motion;
import java.util.List;

public final class Levels extends ApplicationAdapter {
    private static final List<String> NAMES = List.of("Forest", "Desert", "Ocean", "Cave", "Volcano");
    private static final List<String> COLORS = List.of("218358", "cc6b0e", "3e63dd", "8347b9", "ce2c31");
    private static final int GAP = 150;

    private Skin skin;
    private Stage stage;

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration.useGlfwAsync(); // for macOS
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(480, 270);
        config.disableAudio(true);
        new Lwjgl3Application(new Levels(), config);
    }

    @Override
    public void render() {
        ScreenUtils.clear(0.08f, 0.09f, 0.12f, 1);
        stage.act(); // This also steps the animations.
        stage.draw();
    }

    @Override
    public void resize(int width, int height) {
        stage.getViewport().update(width, height, true);
    }

    @Override
    public void dispose() {
        stage.dispose();
        skin.dispose();
    }

    @Override
    public void create() {
        Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixel.drawPixel(0, 0, 0xffffffff);
        BitmapFont font = new BitmapFont();
        font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
        skin = new Skin();
        skin.add("white", new Texture(pixel));
        skin.add("font", font);
        skin.add("default", new TextButton.TextButtonStyle(skin.getDrawable("white"), null, null, font));
        pixel.dispose();

        Group strip = new Group();
        strip.setSize(480 + GAP * (NAMES.size() - 1), 270);
        for (int i = 0; i < NAMES.size(); i++) {
            TextButton card = new TextButton(NAMES.get(i), skin);
            card.setColor(Color.valueOf(COLORS.get(i)));
            card.setBounds(170 + GAP * i, 45, 140, 180);
            card.setOrigin(Align.center);
            strip.addActor(card);
        }
        stage = new Stage(new FitViewport(480, 270));
        stage.addActor(strip);
        Gdx.input.setInputProcessor(stage);

        Motion spring = Motion.spring(ofMillis(500), 0.2);
        for (Actor card : strip.getChildren()) {
            GdxAnimator.animate(card, ALPHA).from(0, spring.delayed(ofMillis(150L * card.getZIndex())));
        }

        for (Actor card : strip.getChildren()) {
            card.addListener(new ClickListener() {
                @Override
                public void clicked(InputEvent event, float x, float y) {
                    GdxAnimator.animate(strip, X).to(-GAP * card.getZIndex(), spring);
                }
            });
        }

        DragAxis axis = DragAxis.between(-GAP * (NAMES.size() - 1), 0).snappingEvery(GAP);
        GdxDrag.horizontal(strip, axis);

        NumberNode scroll = GdxAnimator.of(strip).node(strip, X);
        for (Actor card : strip.getChildren()) {
            scroll.plus(GAP * card.getZIndex())
                    .interpolate(InputRange.of(-GAP, 0, GAP).clamped(), 0.75, 1, 0.75)
                    .bind(card, SCALE);
        }

        // Each step adds its lines above this one.
    }
}
