package dev.tweenery.examples.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import java.util.Random;

/** The atlas of {@link ReactGame}, drawn by code so that the example needs no image files. */
final class ReactArt {
    private static final int GEM = 8;
    private static final int GEMS_IN_A_ROW = 20;
    private static final int FRAME = 24;

    private ReactArt() {}

    /** Has a {@code frame}, and that many regions named {@code gem}. */
    static TextureAtlas atlas(int gems) {
        Pixmap page = new Pixmap(256, 256, Pixmap.Format.RGBA8888);
        page.setColor(0x6C63C9FF);
        page.fillRectangle(0, 4, FRAME, FRAME - 8);
        page.fillRectangle(4, 0, FRAME - 8, FRAME);
        page.setColor(0x181B30FF);
        page.fillRectangle(4, 4, FRAME - 8, FRAME - 8);
        for (int i = 0; i < gems; i++) {
            drawGem(page, i);
        }
        Texture texture = new Texture(page);
        page.dispose();

        TextureAtlas atlas = new TextureAtlas();
        atlas.addRegion("frame", texture, 0, 0, FRAME, FRAME);
        for (int i = 0; i < gems; i++) {
            atlas.addRegion("gem", texture, left(i), top(i), GEM, GEM).index = i;
        }
        return atlas;
    }

    /** Random pixels look like a thing once they are mirrored, and thin out towards the edge. */
    private static void drawGem(Pixmap page, int index) {
        Random random = new Random(7919L * index);
        for (int y = 0; y < GEM; y++) {
            for (int x = 0; x < GEM / 2; x++) {
                if (Math.hypot(x - 3.5, y - 3.5) < 2 + 3 * random.nextDouble()) {
                    page.setColor(new Color(0, 0, 0, 1).fromHsv(47 * index % 360, 0.7f, random.nextFloat(0.55f, 1)));
                    page.drawPixel(left(index) + x, top(index) + y);
                    page.drawPixel(left(index) + GEM - 1 - x, top(index) + y);
                }
            }
        }
    }

    private static int left(int gem) {
        return gem % GEMS_IN_A_ROW * GEM;
    }

    private static int top(int gem) {
        return FRAME + gem / GEMS_IN_A_ROW * GEM;
    }
}
