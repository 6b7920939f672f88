package dev.tweenery.examples.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.ui.Label.LabelStyle;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane.ScrollPaneStyle;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton.TextButtonStyle;

/** A flat skin that needs no files. Its surfaces are white, so an actor's colour is the colour that is seen. */
final class CampSkin {
    static final Color NIGHT = Color.valueOf("14161f");
    static final Color PANEL = Color.valueOf("262a3a");
    static final Color BUTTON = Color.valueOf("3a4160");
    static final Color HOVER = Color.valueOf("4f6fc0");
    static final Color PRESS = Color.valueOf("4f8cff");
    static final Color FOCUS = Color.valueOf("7a55b8");

    private CampSkin() {}

    static Skin create() {
        Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixel.drawPixel(0, 0, -1);
        Skin skin = new Skin();
        skin.add("white", new Texture(pixel));
        pixel.dispose();

        BitmapFont font = new BitmapFont();
        skin.add("default", font);
        skin.add("default", new LabelStyle(font, Color.LIGHT_GRAY));
        skin.add("default", new ScrollPaneStyle());
        TextButtonStyle button = new TextButtonStyle();
        button.up = skin.getDrawable("white");
        button.font = font;
        button.fontColor = Color.WHITE;
        skin.add("default", button);
        return skin;
    }
}
