package dev.tweenery.engine;

import static dev.tweenery.Rig.linear;
import static dev.tweenery.engine.Desktop.View.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.engine.Desktop.View;
import dev.tweenery.engine.Desktop.Window;
import dev.tweenery.timeline.Timeline;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FirstShowingTest {
    private final Desktop desktop = new Desktop();
    private final Window window = desktop.window();
    private final View view = desktop.view();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aViewThatComesToAHiddenWindowWaitsForIt(boolean timeline) {
        window.clock.setVisible(false);
        window.add(view);
        start(timeline);
        window.step(0, 5000);
        window.clock.setVisible(true);
        window.step(5000, 25);
        assertThat(view.x).isCloseTo(25, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aViewThatIsHiddenBeforeItsWindowShowsHasNotBeenSeen(boolean timeline) {
        window.clock.setVisible(false);
        start(timeline);
        window.add(view);
        view.scope.place(window.clock, false);
        window.clock.setVisible(true);
        window.step(0, 5000);
        window.add(view);
        window.step(5000, 25);
        assertThat(view.x).isCloseTo(25, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aViewThatWasIdleWhileItsWindowShowedHasBeenSeen(boolean timeline) {
        window.clock.setVisible(false);
        window.add(view);
        window.clock.setVisible(true);
        window.clock.setVisible(false);
        view.scope.place(window.clock, false);
        start(timeline);
        window.step(0, 5000);
        assertThat(view.x).isEqualTo(100);
    }

    private void start(boolean timeline) {
        if (timeline) {
            view.animator.play(Timeline.animate(view, X).to(100, linear(100)));
        } else {
            view.animator.animate(view, X).to(100, linear(100));
        }
    }
}
