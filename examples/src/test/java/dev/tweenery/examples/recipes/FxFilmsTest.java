package dev.tweenery.examples.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.examples.film.Film;
import dev.tweenery.examples.film.FxScreen;
import org.junit.jupiter.api.Test;

class FxFilmsTest {
    @Test
    void aSectionPushesTheNextOnesDownAndLetsThemBack() throws Exception {
        Film.shoot("recipes/accordion", new FxScreen(stage -> new Accordion().start(stage)), film -> {
            String last = "How do I pay?";
            double closed = film.find(last).y();
            film.click("Can I send it back?");
            film.pause(160);
            double opening = film.find(last).y();
            film.pause(720);
            assertThat(opening).isStrictlyBetween(closed, film.find(last).y());
            assertThat(film.texts()).anyMatch(text -> text.startsWith("Yes, within"));
            film.click();
            film.pause(880);
            assertThat(film.find(last).y()).isEqualTo(closed);
            assertThat(film.texts()).noneMatch(text -> text.startsWith("Yes, within"));
        });
    }

    @Test
    void aDroppedRowChangesTheList() throws Exception {
        Film.shoot("recipes/reorder", new FxScreen(stage -> new Reorder().start(stage)), film -> {
            film.moveTo(260, film.find("Fix the bike").y(), 400);
            film.press();
            film.moveBy(0, -95, 800);
            assertThat(film.texts()).startsWith("First: Buy bread");
            film.release();
            film.pause(1000);
            assertThat(film.texts())
                    .containsExactly(
                            "First: Fix the bike", "Fix the bike", "Buy bread", "Call the bank", "Water the plants");
        });
    }

    @Test
    void theNumberCountsToEachDayAndTheRingFollows() throws Exception {
        Film.shoot("recipes/counter", new FxScreen(stage -> new Counter().start(stage)), film -> {
            film.click("Monday");
            film.pause(240);
            assertThat(Integer.parseInt(film.texts().get(0))).isStrictlyBetween(0, 8412);
            film.pause(1000);
            assertThat(film.texts()).startsWith("8412");
            double middle = film.find("8412").y();
            assertThat(film.colorAt(125, middle)).isEqualTo(0x3e63dd);
            film.click("Tuesday");
            film.pause(1320);
            assertThat(film.texts()).startsWith("2950");
            assertThat(film.colorAt(125, middle)).isEqualTo(0xe0e1e6);
        });
    }
}
