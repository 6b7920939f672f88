package dev.tweenery.examples.film;

import com.badlogic.gdx.ApplicationListener;
import dev.tweenery.gdx.testing.TestGame;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.gdx.ReactActor;
import java.util.List;
import org.junit.platform.commons.support.ReflectionSupport;

/** A game whose stage holds a React Native component. The script is put on the film's clock too. */
public final class ReactGameScreen extends GdxScreen {
    private final ReactActor actor;

    public ReactGameScreen(TestGame window, ApplicationListener game) throws Exception {
        super(window, game);
        actor = window.get(() -> (ReactActor) stage().getActors()
                .select(ReactActor.class::isInstance)
                .iterator()
                .next());
        // The game has given its settings already, and the actor keeps them until it first acts.
        RootBuilder settings =
                (RootBuilder) ReflectionSupport.tryToReadFieldValue(ReactActor.class.getDeclaredField("builder"), actor)
                        .get();
        window.run(() -> settings.virtualClock().onError(error -> {
            throw new AssertionError(error.toString());
        }));
    }

    @Override
    public void stepTo(long millis) {
        window.run(() -> {
            do {
                render(millis);
            } while (actor.root().orElseThrow().settle());
        });
    }

    @Override
    public List<Caption> captions() {
        return window.get(
                () -> ReactScreen.captions(actor.root().orElseThrow().view()).toList());
    }
}
