package dev.tweenery.examples.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.examples.film.Film;
import dev.tweenery.examples.film.GdxScreen;
import dev.tweenery.gdx.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class GdxFilmsTest {
    @RegisterExtension
    final TestGame window = new TestGame(GdxScreen.WIDTH, GdxScreen.HEIGHT);

    @Test
    void numbersRiseAndGoAndTheSlimeGetsItsColourBack() throws Exception {
        Film.shoot("recipes/damage-numbers", new GdxScreen(window, new DamageNumbers()), film -> {
            film.moveTo(260, 200, 400);
            for (int hit = 0; hit < 3; hit++) {
                film.click();
                film.pause(120);
            }
            assertThat(film.texts()).containsExactly("-17", "-24", "-31");
            assertThat(film.colorAt(240, 200)).isNotEqualTo(0x30a46c);
            film.pause(1200);
            assertThat(film.texts()).isEmpty();
            assertThat(film.colorAt(240, 200)).isEqualTo(0x30a46c);
        });
    }

    @Test
    void theScreenShakesAndTheTrailCatchesUp() throws Exception {
        Film.shoot("recipes/health-bar", new GdxScreen(window, new HealthBar()), film -> {
            int fill = 0xe5484d;
            film.moveTo(240, 200, 400);
            film.click();
            film.pause(40);
            assertThat(film.colorAt(93, 116)).as("shaken aside").isNotEqualTo(fill);
            film.pause(240);
            assertThat(film.colorAt(350, 116)).as("the trail").isEqualTo(0xffe0a3);
            film.pause(1000);
            assertThat(film.colorAt(350, 116)).isEqualTo(0x2b2f42);
            film.click();
            film.pause(120);
            film.click();
            film.pause(1400);
            assertThat(film.colorAt(91, 116)).isEqualTo(fill);
            assertThat(film.colorAt(163, 116)).isEqualTo(fill);
            assertThat(film.colorAt(167, 116)).isEqualTo(0x2b2f42);
        });
    }
}
