package dev.tweenery.gdx;

import static dev.tweenery.gdx.GdxProperties.ALPHA;
import static dev.tweenery.gdx.GdxProperties.CAMERA_POSITION;
import static dev.tweenery.gdx.GdxProperties.FIELD_OF_VIEW;
import static dev.tweenery.gdx.GdxProperties.POSITION;
import static dev.tweenery.gdx.GdxProperties.QUATERNION;
import static dev.tweenery.gdx.GdxProperties.ROTATION;
import static dev.tweenery.gdx.GdxProperties.SCALE;
import static dev.tweenery.gdx.GdxProperties.SCROLL_Y;
import static dev.tweenery.gdx.GdxProperties.TINT;
import static dev.tweenery.gdx.GdxProperties.ZOOM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.sun.management.ThreadMXBean;
import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenderingTest extends StageFixture {
    private static final String FRAGMENT = """
            uniform sampler2D u_texture;
            uniform float u_red;
            uniform vec2 u_pair;
            uniform vec3 u_triple;
            uniform vec4 u_color;
            void main() {
                vec3 mixed = vec3(u_red, u_pair.y + u_triple.z, u_color.b);
                gl_FragColor = vec4(mixed, 1.0) * texture2D(u_texture, vec2(0.5));
            }
            """;

    private static ShaderProgram shader() {
        return new ShaderProgram(SpriteBatch.createDefaultShader().getVertexShaderSource(), FRAGMENT);
    }

    @Test
    void uniformsReachTheShader() {
        game.run(() -> {
            ShaderProgram shader = shader();
            ShaderUniforms uniforms = new ShaderUniforms(shader);
            Animator animator = GdxAnimator.of(stage);
            animator.animate(uniforms, ShaderUniforms.number("u_red")).to(1, SECOND);
            animator.animate(uniforms, ShaderUniforms.vector2("u_pair")).to(new Vector2(0, 2), SECOND);
            animator.animate(uniforms, ShaderUniforms.vector3("u_triple")).to(new Vector3(0, 0, -1.2f), SECOND);
            animator.animate(uniforms, ShaderUniforms.color("u_color")).to(Color.BLUE, SECOND);
            act(0, 0.25f);
            Batch batch = stage.getBatch();
            batch.setShader(shader);
            game.onRender(() -> {
                batch.begin();
                uniforms.apply();
                batch.draw(white, 0, 0, 50, 50);
                batch.end();
            });
        });
        assertThat(game.pixel(9, 9)).hasToString("4033ffff");
    }

    @Test
    void aWrongUniformIsRefusedByName() {
        game.run(() -> {
            ShaderUniforms uniforms = new ShaderUniforms(shader());
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ShaderUniforms.number("u_rde").get(uniforms))
                    .withMessageContainingAll("no uniform u_rde", "u_red");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ShaderUniforms.number("u_pair").get(uniforms))
                    .withMessage("the uniform u_pair is not a float");
        });
    }

    @Test
    void aSpriteIsSeenThroughAMovingCamera() {
        game.run(() -> {
            GdxAnimator clock = new GdxAnimator();
            OrthographicCamera camera = new OrthographicCamera(320, 200);
            Sprite sprite = new Sprite(white);
            sprite.setSize(10, 10);
            clock.animator().animate(sprite, SpriteProperties.X).to(80, SECOND);
            clock.animator().animate(sprite, SpriteProperties.TINT).snapTo(Color.GREEN);
            clock.animator().animate(camera, ZOOM).to(0, SECOND);
            clock.animator().animate(camera, CAMERA_POSITION).to(new Vector3(20, 0, 0), SECOND);
            clock.step(0);
            clock.step(0.5f);
            Batch batch = stage.getBatch();
            game.onRender(() -> {
                batch.setProjectionMatrix(camera.combined);
                batch.begin();
                sprite.draw(batch);
                batch.end();
            });
        });
        // From 40 to 50, seen from 10 at twice the size.
        assertThat(List.of(game.pixel(219, 110), game.pixel(220, 110), game.pixel(239, 110), game.pixel(240, 110)))
                .containsExactly(Color.BLACK, Color.GREEN, Color.GREEN, Color.BLACK);
    }

    @Test
    void aScrollPaneScrolls() {
        game.run(() -> {
            ScrollPane pane =
                    new ScrollPane(new Container<>(box).size(20).padTop(100).padBottom(400));
            pane.setSize(20, 100);
            stage.addActor(pane);
            pane.validate();
            GdxAnimator.animate(pane, SCROLL_Y).to(100, SECOND);
            act(0, 0.5f);
        });
        assertThat(List.of(game.pixel(9, 50), game.pixel(9, 49))).containsExactly(Color.BLACK, Color.RED);
    }

    @Test
    void aSteadyFrameMakesNoGarbage() {
        game.run(() -> {
            Motion endless = Motion.timed(Duration.ofHours(1), Curves.EASE).repeatForever();
            Animator animator = GdxAnimator.of(stage);
            GdxAnimator.animate(box, ROTATION).to(360, endless);
            stage.addActor(box);
            box.addAction(GdxActions.to(SCALE, 2, endless));
            for (int i = 0; i < 200; i++) {
                Actor actor = newBox();
                stage.addActor(actor);
                animator.animate(actor, POSITION).to(new Vector2(i, 99), endless);
                animator.animate(actor, TINT).to(Color.BLUE, endless);
                animator.animate(actor, ALPHA).to(0, Motion.spring(Duration.ofHours(1), 0.3));
            }
            animator.animate(new Sprite(white), SpriteProperties.TINT).to(Color.RED, endless);
            animator.animate(new OrthographicCamera(9, 9), ZOOM).to(2, endless);
            animator.animate(new PerspectiveCamera(60, 9, 9), FIELD_OF_VIEW).to(20, endless);
            animator.animate(new Quaternion(), QUATERNION).to(new Quaternion(Vector3.Y, 90), endless);
            ShaderProgram shader = shader();
            ShaderUniforms uniforms = new ShaderUniforms(shader);
            animator.animate(uniforms, ShaderUniforms.color("u_color")).to(Color.RED, endless);
            new GdxPresence(stage.getRoot())
                    .enter(newBox(), Effect.FADE, Motion.timed(Duration.ofHours(1), Curves.EASE));
            shader.bind();

            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 8; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int frame = 0; frame < 100; frame++) {
                    stage.act(1 / 60f);
                    uniforms.apply();
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
            assertThat(box.getRotation()).isPositive();
        });
    }
}
