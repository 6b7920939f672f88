package dev.tweenery.examples.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.examples.film.Film;
import dev.tweenery.examples.film.ReactScreen;
import org.junit.jupiter.api.Test;

class ReactFilmsTest {
    private static final int PAGE = 0xf2f2f2;

    @Test
    void theCardTurnsOverAndBack() throws Exception {
        Film.shoot("recipes/flip-card", new ReactScreen("react/recipes/flip-card.jsx"), film -> {
            film.moveTo(240, 175, 400);
            film.click();
            film.pause(200);
            assertThat(film.colorAt(110, 90)).as("nearly edge on").isEqualTo(PAGE);
            film.pause(1000);
            assertThat(film.colorAt(110, 90)).isEqualTo(0x218358);
            film.click();
            film.pause(1000);
            assertThat(film.colorAt(110, 90)).isEqualTo(0x3e63dd);
        });
    }

    @Test
    void theHeartBurstsOnlyWhenItIsLiked() throws Exception {
        Film.shoot("recipes/like-button", new ReactScreen("react/recipes/like-button.jsx"), film -> {
            film.moveTo(215, 115, 400);
            film.click();
            film.pause(200);
            assertThat(film.colorAt(253, 104)).as("a spark").isEqualTo(0xffb224);
            film.pause(1000);
            assertThat(film.texts()).containsExactly("42 likes");
            assertThat(film.colorAt(200, 110)).isEqualTo(0xe5484d);
            film.click();
            film.pause(200);
            assertThat(film.colorAt(253, 104)).isEqualTo(PAGE);
            film.pause(600);
            assertThat(film.texts()).containsExactly("41 likes");
        });
    }

    @Test
    void theSkeletonPulsesUntilTheRowsArrive() throws Exception {
        Film.shoot("recipes/skeleton", new ReactScreen("react/recipes/skeleton.jsx"), film -> {
            int full = film.colorAt(92, 130);
            film.pause(1520);
            assertThat(film.colorAt(92, 130)).isStrictlyBetween(full, PAGE);
            assertThat(film.texts()).isEmpty();
            film.pause(2000);
            assertThat(film.texts()).hasSize(3).startsWith("Ada, 9120 points");
            assertThat(film.colorAt(92, 130)).isEqualTo(0xe5484d);
        });
    }
}
