package dev.tweenery.examples.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.examples.film.Film;
import dev.tweenery.examples.film.SwingScreen;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.UIManager;
import org.junit.jupiter.api.Test;

class SwingFilmsTest {
    private static final int WHITE = 0xffffff;
    private static final int PAGE = 0xf2f2f2;

    @Test
    void toastsStackAndEachLeavesAfterTwoSeconds() throws Exception {
        Film.shoot("recipes/toast", new SwingScreen(Toast::main), film -> {
            film.click("Save");
            film.pause(400);
            film.click("Share");
            film.pause(800);
            assertThat(film.texts()).endsWith("Saved", "Shared");
            film.pause(1160);
            assertThat(film.texts()).contains("Shared").doesNotContain("Saved");
            film.pause(880);
            assertThat(film.texts()).containsExactly("Save", "Share", "Archive");
        });
    }

    @Test
    void theSelectedRowGlidesToItsSortedPlace() throws Exception {
        Film.shoot("recipes/sorted-table", new SwingScreen(SortedTable::main), film -> {
            film.moveTo(200, 12, 400);
            // The window gets the focus in its own time, and the selection's colour follows that.
            List<Integer> selected = Stream.of("Table.selectionBackground", "Table.selectionInactiveBackground")
                    .map(key -> UIManager.getColor(key).getRGB() & 0xFFFFFF)
                    .toList();
            assertThat(film.colorAt(110, 115)).isIn(selected);
            film.click();
            assertThat(film.colorAt(110, 115)).as("Earth has not jumped").isIn(selected);
            film.pause(800);
            assertThat(film.colorAt(110, 115)).isEqualTo(WHITE);
            assertThat(film.colorAt(110, 151))
                    .as("Earth is the fourth in width")
                    .isIn(selected);
            film.moveTo(70, 12, 320);
            film.click();
            film.pause(1000);
            assertThat(film.colorAt(110, 43)).as("Earth is the first by name").isIn(selected);
        });
    }

    @Test
    void theFormShakesForAWrongPasswordAndDoesNotDrift() throws Exception {
        Film.shoot("recipes/wrong-password", new SwingScreen(WrongPassword::main), film -> {
            double home = film.find("Sign in").x();
            film.moveTo(270, 126, 320);
            film.click();
            film.type("sword");
            film.click("Sign in");
            film.pause(120);
            assertThat(film.find("Wrong password").x()).isLessThan(home - 5);
            assertThat(film.colorAt(250, 126)).isNotEqualTo(WHITE);
            film.click();
            film.pause(1040);
            assertThat(film.find("Wrong password").x()).isEqualTo(home);
            assertThat(film.colorAt(250, 126)).isEqualTo(WHITE);

            film.moveTo(270, 126, 240);
            film.click();
            film.type("fish");
            film.click("Sign in");
            film.pause(120);
            assertThat(film.find("Welcome back").x()).isEqualTo(home);
            film.pause(800);
        });
    }

    @Test
    void theSpinnerTurnsUntilItBecomesATick() throws Exception {
        Film.shoot("recipes/loading", new SwingScreen(Loading::main), film -> {
            film.pause(1000);
            Set<Integer> onSecondTurn = new HashSet<>();
            for (int look = 0; look < 8; look++) {
                film.pause(80);
                onSecondTurn.add(film.colorAt(200, 165));
            }
            assertThat(onSecondTurn).as("the arc and its track").contains(0x3d63de, 0xdbdee6);
            assertThat(film.colorAt(200, 80)).isEqualTo(PAGE);
            film.click("Finish");
            film.pause(1400);
            assertThat(film.colorAt(200, 80)).isEqualTo(0x30a36b);
        });
    }

    @Test
    void theDrawerClosesOnAChoiceOrAFling() throws Exception {
        Film.shoot("recipes/drawer", new SwingScreen(Drawer::main), film -> {
            film.click("Menu");
            film.pause(600);
            assertThat(film.colorAt(390, 250)).as("the page is dimmed").isLessThan(0xd0d0d0);
            film.click("Sent");
            film.pause(720);
            assertThat(film.texts()).containsExactly("Menu", "Showing Sent");
            film.click("Menu");
            film.moveTo(150, 225, 480);
            film.press();
            film.moveBy(-50, 0, 320);
            film.fling(-50, 0, 80);
            film.pause(800);
            assertThat(film.texts()).containsExactly("Menu", "Showing Sent");
        });
    }

    @Test
    void theThemeFadesThroughGrey() throws Exception {
        Film.shoot("recipes/dark-mode", new SwingScreen(DarkMode::main), film -> {
            film.moveTo(100, 62, 400);
            film.click();
            film.pause(160);
            int between = film.colorAt(390, 250);
            film.pause(800);
            assertThat(between).isStrictlyBetween(film.colorAt(390, 250), PAGE);
            film.click();
            film.pause(800);
            assertThat(film.colorAt(390, 250)).isEqualTo(PAGE);
        });
    }
}
