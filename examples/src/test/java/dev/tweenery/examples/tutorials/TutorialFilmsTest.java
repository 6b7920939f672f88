package dev.tweenery.examples.tutorials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.examples.film.Film;
import dev.tweenery.examples.film.FxScreen;
import dev.tweenery.examples.film.GdxScreen;
import dev.tweenery.examples.film.SwingScreen;
import dev.tweenery.gdx.testing.TestGame;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TutorialFilmsTest {
    @Test
    void theCardTurnsBackInMidFlightAndCanBeCaughtAndThrown() throws Exception {
        Film.shoot("tutorials/swing", new SwingScreen(Board::main), film -> {
            String card = "Water the plants";
            film.pause(400);
            film.click("Done");
            film.moveTo("To do", 160);
            assertThat(film.find(card).x()).isBetween(120.0, 400.0);
            film.click();
            film.pause(880);
            assertThat(film.find(card).x()).isCloseTo(film.find("To do").x(), within(3.0));

            film.click("Done");
            film.moveTo(250, 130, 160);
            film.press();
            double caught = film.find(card).x();
            film.pause(400);
            assertThat(film.find(card).x()).isEqualTo(caught).isBetween(200.0, 320.0);
            film.moveBy(-130, 0, 480);
            film.fling(90, 0, 120);
            film.pause(1200);
            assertThat(film.find(card).x()).isCloseTo(film.find("Done").x(), within(1.0));
            assertThat(film.colorAt(410, 100)).isEqualTo(0x218358);
        });
    }

    @Test
    void theSheetTurnsBackInMidFlightAndSnapsWhenItIsDropped() throws Exception {
        Film.shoot("tutorials/javafx", new FxScreen(stage -> new Player().start(stage)), film -> {
            String title = "Now playing";
            film.pause(1000);
            film.click("Open");
            double closed = film.find(title).y();
            film.moveTo("Close", 120);
            assertThat(closed - film.find(title).y()).isBetween(20.0, 160.0);
            film.click();
            film.pause(800);
            assertThat(film.find(title).y()).isCloseTo(closed, within(4.0));

            film.moveTo(120, 272, 320);
            film.press();
            film.moveBy(0, -125, 600);
            film.release();
            film.pause(1000);
            assertThat(film.find(title).y()).isCloseTo(closed - 180, within(2.0));
            assertThat(film.colorAt(200, 195)).isEqualTo(0xffc53d);
        });
    }

    @Nested
    class InAGame {
        @RegisterExtension
        final TestGame window = new TestGame(GdxScreen.WIDTH, GdxScreen.HEIGHT);

        @Test
        void theStripGoesToAClickedCardAndSnapsWhenItIsThrown() throws Exception {
            Film.shoot("tutorials/libgdx", new GdxScreen(window, new Levels()), film -> {
                film.pause(600);
                film.moveTo(390, 170, 320);
                film.click();
                film.pause(1000);
                assertThat(film.find("Desert").x()).isCloseTo(240, within(1.0));

                film.press();
                film.fling(-160, 0, 160);
                film.pause(1000);
                assertThat(film.find("Volcano").x()).isCloseTo(240, within(1.0));
            });
        }
    }
}
