package dev.tweenery.examples.contract;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.tweenery.Animator;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.gdx.GdxPresence;
import dev.tweenery.gdx.GdxProperties;
import dev.tweenery.gdx.testing.TestGame;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.RegisterExtension;

class GdxContractTest extends Contract<Actor> {
    @RegisterExtension
    final TestGame game = new TestGame(400, 100);

    @Override
    <T> T get(Supplier<T> work) {
        return game.get(work);
    }

    @Override
    Screen<Actor> open() {
        Stage stage = new Stage();
        Group root = new Group();
        stage.addActor(root);
        GdxPresence presence = new GdxPresence(root);
        return new Screen<>() {
            @Override
            public Actor newView() {
                return new Actor();
            }

            @Override
            public DoubleProperty<Actor> x() {
                return GdxProperties.X;
            }

            @Override
            public Animator animatorOf(Actor view) {
                return GdxAnimator.of(view);
            }

            @Override
            public Animator window() {
                return GdxAnimator.of(stage);
            }

            @Override
            public void add(Actor view) {
                root.addActor(view);
            }

            @Override
            public void remove(Actor view) {
                view.remove();
            }

            @Override
            public boolean contains(Actor view) {
                return view.getParent() == root;
            }

            @Override
            public void setVisible(Actor view, boolean visible) {
                view.setVisible(visible);
            }

            @Override
            public void enter(Actor view, Effect effect, Motion motion) {
                presence.enter(view, effect, motion);
            }

            @Override
            public void exit(Actor view, Effect effect, Motion motion) {
                presence.exit(view, effect, motion);
            }

            @Override
            public void step(int millis) {
                stage.act(millis / 1000f);
                stage.draw();
            }

            @Override
            public void close() {
                stage.dispose();
            }
        };
    }
}
