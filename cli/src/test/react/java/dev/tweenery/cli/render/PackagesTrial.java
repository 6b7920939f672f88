package dev.tweenery.cli.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.cli.input.InputScript;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays screens that are built on published packages. {@code .ci/long packages} installs them, and runs this. */
class PackagesTrial {
    private static final Path SCREENS = Path.of(System.getProperty("screens", "target/packages"));
    private static final int WIDTH = 300;
    private static final int HEIGHT = 400;
    private static final int GOLD = 0xFFD700;

    private final List<String> messages = new ArrayList<>();
    private ComponentFilm film;

    @AfterEach
    void closeAndCheck() {
        film.close();
        assertThat(messages).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    animatable  | 1500 | Level up        |
                    collapsible |    0 | Video           | All about Sound
                    collapsible | 1000 | All about Sound |
                    flash-list  |    0 | Item 7          | Item 12
                    flash-list  | 2000 | Item 24         | Item 7
                    modal       |  900 | Paused          |
                    modal       | 2000 | OPEN            | Paused
                    paper       |  500 | Saved           | Sure?
                    paper       | 1200 | Sure?           |
                    paper-input |  500 | Name            |
                    redux       |  800 | GOLD 5          |
                    redux       | 1500 | GOLD 105        |
                    stack       | 1150 | A sword         |
                    stack       | 2200 | OPEN            | A sword
                    styled      |    0 | Shop            |
                    toast       |  900 | 12 gold         |
                    toast       | 2200 | LOOT            | 12 gold
                    zustand     | 1500 | GOLD 10         |
                    """)
    void aScreenShowsItsTexts(String screen, long millis, String shown, String hidden) throws IOException {
        play(screen, millis);

        assertThat(textsOf(film.view())).contains(shown).doesNotContain(hidden);
    }

    @ParameterizedTest
    @CsvSource({
        "icons,           0,  40,  45, 000000",
        "icons,           0,  10,  10, FFFFFF",
        "react-spring,    0,  40,  40, 008080",
        "react-spring, 9000, 255,  40, FFD700",
        "swipe-list,      0, 255,  75, FFFFFF",
        "swipe-list,   2000, 255,  75, DC143C",
        "tab-view,      750,  20, 200, 008080",
        "tab-view,      750, 280, 200, FFD700",
        "tab-view,     2000,   2, 200, FFD700"
    })
    void aScreenShowsItsColours(String screen, long millis, int x, int y, String colour) throws IOException {
        play(screen, millis);

        assertThat(colourAt(x, y)).isEqualTo(Integer.parseInt(colour, 16));
    }

    @Test
    void aStackFollowsASwipeBackAndThenDropsItsScreen() throws IOException {
        String source = Files.readString(SCREENS.resolve("stack.jsx"));
        Files.writeString(
                SCREENS.resolve("swipe-back.jsx"),
                source.replace("component={Item}", "component={Item} options={{gestureEnabled: true}}"));
        Files.writeString(
                SCREENS.resolve("swipe-back.input"),
                "tweenery-input 1\n0.1s tap 150 100\n1.5s drag 10 200 to 250 200 over 1s\n");

        play("swipe-back", 2000);
        assertThat(colourAt(90, 300)).isNotEqualTo(GOLD);
        assertThat(colourAt(140, 300)).isEqualTo(GOLD);

        film.advanceTo(Duration.ofSeconds(4));
        assertThat(textsOf(film.view())).containsExactlyInAnyOrder("Home", "OPEN");
    }

    @Test
    void aCalendarShowsItsMonth() throws IOException {
        play("calendars", 0);

        assertThat(textsOf(film.view())).contains("March 2026", "12", "31");
    }

    @Test
    void progressDrawsAPieAndACircleThatTurns() throws IOException {
        play("progress", 1000);
        int[] circle = film.picture().getRGB(30, 86, 60, 60, null, 0, 60);

        assertThat(colourAt(75, 190)).isEqualTo(0x007AFF);
        assertThat(colourAt(45, 190)).isEqualTo(0xFFFFFF);
        film.advanceTo(Duration.ofMillis(1300));
        assertThat(film.picture().getRGB(30, 86, 60, 60, null, 0, 60)).isNotEqualTo(circle);
    }

    private void play(String screen, long millis) throws IOException {
        Path input = SCREENS.resolve(screen + ".input");
        InputScript script =
                Files.exists(input) ? InputScript.read(input, WIDTH, HEIGHT, messages::add) : InputScript.empty();
        film = new ComponentFilm(SCREENS.resolve(screen + ".jsx"), WIDTH, HEIGHT, 1, script, messages::add, null);
        film.advanceTo(Duration.ZERO);
        film.advanceTo(Duration.ofMillis(millis));
    }

    private int colourAt(int x, int y) {
        return film.picture().getRGB(x, y) & 0xFFFFFF;
    }

    /** Those that are drawn, and whose middle is within the picture and within each view that clips them. */
    private static Stream<String> textsOf(View view) {
        Paragraph paragraph = view.paragraph();
        if (!view.isVisible()) {
            return Stream.empty();
        }
        if (paragraph == null) {
            return IntStream.range(0, view.childCount()).mapToObj(view::child).flatMap(PackagesTrial::textsOf);
        }
        double[] point = {view.width() / 2, view.height() / 2};
        for (View at = view; at != null; at = at.parent()) {
            boolean inside = point[0] >= 0 && point[1] >= 0 && point[0] < at.width() && point[1] < at.height();
            if (!inside && (at.parent() == null || at.box().clips())) {
                return Stream.empty();
            }
            at.placement().toParent(point);
        }
        return Stream.of(paragraph.runs().stream().map(TextRun::text).collect(Collectors.joining()));
    }
}
