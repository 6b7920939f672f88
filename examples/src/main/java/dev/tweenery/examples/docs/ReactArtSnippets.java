package dev.tweenery.examples.docs;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.tweenery.react.gdx.ReactActor;

/** The code in the docs on images and game art. */
final class ReactArtSnippets {
    private ReactArtSnippets() {}

    static void atlases(ReactActor hud, TextureAtlas atlas, Texture portrait) {
        hud.addImages(atlas);
        hud.addImage("portrait", new TextureRegion(portrait));
    }
}
