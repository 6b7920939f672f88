package dev.tweenery.react.gdx;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.scenes.scene2d.Actor;
import dev.tweenery.react.component.HostComponent;

/** A game's own component: a rectangle whose red is a shader uniform. Its upper half is blue as well. */
final class Swatch extends Actor {
    static final HostComponent<Swatch> COMPONENT = HostComponent.of("Swatch", Swatch::new)
            .number("level", 0, (swatch, level) -> swatch.level = (float) level)
            .onDispose(Swatch::dispose);

    private final Texture texture = new Texture(1, 1, Pixmap.Format.RGBA8888);
    private final ShaderProgram shader;
    float level;

    Swatch() {
        ShaderProgram usual = SpriteBatch.createDefaultShader();
        shader = new ShaderProgram(usual.getVertexShaderSource(), """
                uniform float u_level;
                uniform sampler2D u_texture;
                varying vec4 v_color;
                varying vec2 v_texCoords;
                void main() {
                    gl_FragColor = vec4(u_level, 0.0, step(v_texCoords.y, 0.5), 1.0) + texture2D(u_texture, v_texCoords);
                }
                """);
        usual.dispose();
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        batch.setShader(shader);
        shader.setUniformf("u_level", level);
        batch.draw(texture, getX(), getY(), getWidth(), getHeight());
        batch.setShader(null);
    }

    private void dispose() {
        texture.dispose();
        shader.dispose();
    }
}
