package dev.tweenery.examples.tutorials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.examples.film.Film;
import dev.tweenery.examples.film.GdxScreen;
import dev.tweenery.examples.film.ReactGameScreen;
import dev.tweenery.gdx.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReactTutorialFilmsTest {
    @RegisterExtension
    final TestGame window = new TestGame(GdxScreen.WIDTH, GdxScreen.HEIGHT);

    @Test
    void theBarFollowsTheGameAndTheBagCanBeCaughtAndThrown() throws Exception {
        Film.shoot("tutorials/react", new ReactGameScreen(window, new ReactQuest()), film -> {
            double closed = film.find("Bag").y();
            film.moveTo(250, 110, 320);
            for (int hit = 0; hit < 3; hit++) {
                film.click();
                film.pause(200);
            }
            film.pause(480);
            assertThat(film.colorAt(30, 45)).isEqualTo(0xe5484d);

            film.moveTo(250, 250, 320);
            film.press();
            film.fling(0, -40, 160);
            film.pause(720);
            assertThat(film.find("Bag").y()).isCloseTo(closed - 80, within(2.0));
            film.click("Drink a potion");
            film.pause(880);
            assertThat(film.colorAt(140, 45)).isEqualTo(0x30a46c);

            film.click("Bag");
            film.moveBy(0, 30, 80);
            film.press();
            film.moveBy(0, -8, 40);
            film.pause(40);
            double caught = film.find("Bag").y();
            film.pause(320);
            assertThat(film.find("Bag").y()).isEqualTo(caught).isBetween(closed - 70, closed - 10);
            film.moveBy(0, -40, 320);
            film.pause(40);
            assertThat(film.find("Bag").y()).isCloseTo(caught - 40, within(1.0));
            film.fling(0, 40, 120);
            film.pause(1000);
            assertThat(film.find("Bag").y()).isCloseTo(closed, within(1.0));
        });
    }
}
