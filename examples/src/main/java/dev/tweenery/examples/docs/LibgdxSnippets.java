package dev.tweenery.examples.docs;

import static dev.tweenery.gdx.GdxProperties.SCALE;
import static dev.tweenery.gdx.GdxProperties.X;
import static dev.tweenery.gdx.GdxProperties.ZOOM;
import static java.time.Duration.ofMillis;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.CheckBox;
import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.gdx.GdxActions;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.gdx.GdxConverters;
import dev.tweenery.gdx.GdxDrag;
import dev.tweenery.gdx.GdxPresence;
import dev.tweenery.gdx.ShaderUniforms;
import dev.tweenery.gdx.SpriteProperties;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.transition.Effect;
import java.util.List;

/** The code in docs/libgdx.md. */
final class LibgdxSnippets {
    private LibgdxSnippets() {}

    static void oneLine(Actor button) {
        GdxAnimator.animate(button, X).to(240, Motion.spring(ofMillis(400), 0.2));
    }

    static void ownClock(OrthographicCamera camera, Sprite hero, Motion motion) {
        GdxAnimator world = new GdxAnimator();
        world.animator().animate(camera, ZOOM).to(0.5, motion);
        world.animator().animate(hero, SpriteProperties.TINT).from(Color.RED, motion);
        world.setTimeScale(0.25);

        world.step(Gdx.graphics.getDeltaTime()); // in render()
    }

    static void reducedMotion(CheckBox option) {
        GdxAnimator.setReducedMotion(option.isChecked());
    }

    static void uniforms(Animator animator, ShaderProgram shader, SpriteBatch batch, Sprite hero, Motion motion) {
        ShaderUniforms uniforms = new ShaderUniforms(shader);
        animator.animate(uniforms, ShaderUniforms.number("u_dissolve")).to(1, motion);

        batch.setShader(shader); // in render()
        batch.begin();
        uniforms.apply();
        hero.draw(batch);
        batch.end();
    }

    static void actions(Actor coin, Timeline sparkle) {
        coin.addAction(Actions.sequence(
                GdxActions.to(SCALE, 1.5, Motion.spring(Spring.BOUNCY)),
                GdxActions.play(sparkle),
                Actions.fadeOut(0.3f, GdxConverters.interpolation(Curves.EASE_OUT)),
                Actions.removeActor()));
    }

    static void gestures(Group hud, Actor toast, Actor drawer, Motion motion) {
        GdxPresence presence = new GdxPresence(hud);
        presence.enter(toast, Effect.FADE.and(Effect.slide(0, -24)), motion);
        presence.exit(toast, Effect.scale(0), motion);

        GdxDrag.horizontal(drawer, DragAxis.between(-200, 0).snappingTo(-200, 0));
    }

    static void laidOut(GdxPresence presence, List<Actor> rows, Actor price, Motion motion) {
        for (int i = 0; i < rows.size(); i++) {
            Motion inTurn = motion.delayed(ofMillis(60L * i));
            presence.enter(rows.get(i), Effect.FADE.and(Effect.slide(0, -24)), inTurn);
        }
        GdxAnimator.animate(price, X).from(price.getX() + 10, Motion.spring(ofMillis(160), 0.75));
    }
}
