package dev.tweenery.examples.contract;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.gdx.GdxPresence;
import dev.tweenery.gdx.GdxProperties;
import dev.tweenery.gdx.testing.TestGame;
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
        return new Screen<>(
                new Screen.Views<>(Actor::new, GdxProperties.X, GdxAnimator::of, Actor::setVisible),
                new Screen.Root<>(
                        root::addActor,
                        Actor::remove,
                        view -> view.getParent() == root,
                        presence::enter,
                        presence::exit),
                GdxAnimator.of(stage),
                time -> {
                    stage.act(time.toMillis() / 1000f);
                    stage.draw();
                },
                stage::dispose);
    }
}
