package dev.tweenery.examples.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.utils.Disposable;
import dev.tweenery.react.component.HostComponent;
import java.util.Random;

/** A component of {@link ReactGame}: an actor whose props are the uniforms of its shader. */
final class ReactDissolve extends Actor implements Disposable {
    static final HostComponent<ReactDissolve> COMPONENT = HostComponent.of("Dissolve", ReactDissolve::new)
            .number("progress", 0, (actor, value) -> actor.progress = (float) value)
            .color("edge", 0xFFFF8800, (actor, argb) -> Color.argb8888ToColor(actor.edge, argb))
            .onDispose(ReactDissolve::dispose);

    private static final int NOISE_SIDE = 24;

    private final Color edge = new Color();
    private final ShaderProgram shader;
    private final Texture noise;
    private float progress;

    private ReactDissolve() {
        ShaderProgram usual = SpriteBatch.createDefaultShader();
        shader = new ShaderProgram(
                usual.getVertexShaderSource(),
                Gdx.files.classpath("game/dissolve.frag").readString("UTF-8"));
        usual.dispose();

        Pixmap pixels = new Pixmap(NOISE_SIDE, NOISE_SIDE, Pixmap.Format.RGBA8888);
        byte[] random = new byte[4 * NOISE_SIDE * NOISE_SIDE];
        new Random(1).nextBytes(random);
        pixels.getPixels().put(0, random);
        noise = new Texture(pixels);
        noise.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        pixels.dispose();
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        batch.setShader(shader);
        shader.setUniformf("u_progress", progress);
        shader.setUniformf("u_edge", edge);
        batch.setColor(1, 1, 1, parentAlpha);
        batch.draw(noise, getX(), getY(), getWidth(), getHeight());
        batch.setShader(null);
    }

    @Override
    public void dispose() {
        shader.dispose();
        noise.dispose();
    }
}
