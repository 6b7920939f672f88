package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.example.planted.PlantedApp;
import com.example.planted.RandomScene;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tweenery.color.Rgba;
import dev.tweenery.motion.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** What the page answers. */
@Tag("slow")
class BrowserTest {
    private static final String NONE = "–";

    @RegisterExtension
    final Browser browser = new Browser();

    private final PlantedApp app = new PlantedApp();

    @TempDir
    Path folder;

    @Test
    void scrubbingThreeViewsShowsWhatReactNativeShowed() throws IOException {
        browser.open(Studied.TRACES.resolve("three-views.jsonl"));
        List<String> reference = Files.readAllLines(Studied.TRACES.resolve("three-views.expected.jsonl"));
        assertThat(browser.text("#summary")).contains("103 frames", "2 animations");
        assertThat(browser.texts(".lane .name"))
                .containsExactly("opacity of view 2 and more (value 4)", "borderRadius of view 2 and more (value 5)");
        assertThat(browser.texts(".lane .site")).containsExactly("line 34", "line 35");
        assertThat(browser.texts(".lane .reason")).containsOnly("running");
        assertThat(browser.texts(".finding")).containsExactly("No findings");

        WebElement scrubber = browser.find("#scrubber");
        for (int offset : List.of(-200, 210, 60)) {
            browser.act()
                    .clickAndHold(scrubber)
                    .moveByOffset(offset, 0)
                    .release()
                    .perform();
            assertThat(browser.frame()).isCloseTo(51 + 104 * offset / (scrubber.getSize().width - 16), within(2));
            assertShows(reference);
        }
        int before = browser.frame();
        scrubber.sendKeys(Keys.ARROW_LEFT);
        assertThat(browser.frame()).isEqualTo(before - 1);
        assertShows(reference);
        assertThat(Stream.of("value 5", "interpolation 10", "transform 8", "style 7", "props 6", "view 6")
                        .map(name -> browser.inNode(name, "step")))
                .containsExactly("1", "2", "3", "4", "5", "6");

        browser.find(".node[title='interpolation 10']").click();
        assertThat(browser.text("#value")).isEqualTo(browser.inNode("interpolation 10", "value"));
    }

    /** The card is 120 from where the finger took it, 0.3 s into a drag of 140 in 0.35 s. */
    @Test
    void aCardThatIsBeingSwipedHasOneValueEverywhere() throws IOException {
        browser.open(Studied.resource("swipe-card.jsonl"));
        browser.scrubTo(2.3);
        assertThat(browser.text("#chosen")).isEqualTo("translateX of View 27 and more (value 4)");
        assertThat(browser.texts(".lane.chosen .value, #value, .node.chosen .value"))
                .containsExactly("120", "120", "120");
        for (int frame = 0; frame < 4; frame++) {
            assertThat(browser.text("#velocity")).isEqualTo("400");
            browser.press(Keys.ARROW_LEFT);
        }
        assertThat(browser.text("#facts")).contains("spring, stiffness 230.2", "examples/react/swipe-card.jsx:28");
        assertThat(browser.inNode("View 27", "site")).isEqualTo("swipe-card.jsx:49");
    }

    @Test
    void anArrowLandsOnItsOwnProperty() throws IOException {
        browser.open(Studied.TRACES.resolve("three-views.jsonl"));
        List<String> arrows = browser.run("""
                const at = (path, length, selector) => {
                  const { x, y } = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
                  return all(selector).find((found) => {
                    const { left, right, top, bottom } = found.getBoundingClientRect();
                    return x > left - 16 && x < right + 2 && y > top && y < bottom;
                  });
                };
                return all('.piece path').flatMap((path) => {
                  const row = at(path, path.getTotalLength() - 6.1, '.entry');
                  return row ? [`${at(path, 0, '.node').title} > ${row.parentNode.title} ${row.firstChild.textContent}`] : [];
                });""");
        assertThat(arrows)
                .containsExactlyInAnyOrder(
                        "addition 3 > style 2 borderRadius",
                        "value 4 > style 2 opacity",
                        "value 4 > style 7 opacity",
                        "value 4 > style 13 opacity",
                        "transform 8 > style 7 transform",
                        "interpolation 9 > transform 8 rotate",
                        "interpolation 10 > transform 8 translateX",
                        "interpolation 11 > transform 8 scale");
    }

    /** The script times its value from 0 to 30 in 0.3 s, sets it to 120 at 0.4 s, and drops it at 0.6 s. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aScriptsValueHasItsSlopeItsWritesAndNothingOnceItIsDropped(boolean byFirstRelease) throws IOException {
        Path file = Studied.resource("made-by-0.1.0.jsonl");
        if (!byFirstRelease) {
            List<String> operations = Files.readAllLines(file).stream()
                    .filter(line -> line.startsWith("{\"op\"") && !line.contains("close"))
                    .toList();
            file = Files.write(folder.resolve("operations.jsonl"), operations);
        }
        browser.open(file);
        browser.find("#filter").sendKeys("left");
        browser.find(".lane .name").click();
        for (int frame = 0; frame < 14; frame++) {
            browser.find("#next").click();
            assertThat(Double.parseDouble(browser.text("#velocity"))).isCloseTo(100, within(0.01));
        }
        browser.scrubTo(0.5);
        assertThat(browser.texts(".lane .value, #value, .node.chosen .value")).containsExactly("120", "120", "120");
        browser.scrubTo(0.6);
        assertThat(browser.texts(".lane .value, #value, #velocity, .node.chosen"))
                .containsExactly(NONE, NONE, NONE);
    }

    @Test
    void theLaneThePlotAndTheGraphShowTheEnginesValueInEveryFrame() throws IOException {
        List<RandomScene.Truth> truths = new ArrayList<>();
        record("random", () -> truths.addAll(new RandomScene(app, 17).play(200)));
        List<List<String>> shown = browser.run("""
                return Array.from({ length: 200 }, () => {
                  const texts = all('.lane.chosen .value, #value, .node.chosen .value').map((cell) => cell.textContent);
                  all('#next')[0].click();
                  return texts;
                });""");
        for (int frame = 0; frame < truths.size(); frame++) {
            assertThat(shown.get(frame))
                    .hasSize(3)
                    .containsOnly(shown.get(frame).get(0));
            assertThat(Double.parseDouble(shown.get(frame).get(0)))
                    .isCloseTo(truths.get(frame).values().get(0), within(0.01));
        }
    }

    @Test
    void theSlowestOfTheFramesThatShareATimeIsPlottedAndItsFindingHasItsOwnPhaseAndStack() throws IOException {
        browser.open(Studied.resource("slow-frames.jsonl"));
        assertThat(browser.text(".finding"))
                .contains("3 of 5 frames", "frame 1, took 90.0 ms, 80.0 of them in the commands phase", "Loader.load(")
                .doesNotContain("Chart");
        Number tallest = browser.run("""
                const [canvas] = all('#frame-plot canvas');
                const area = all('#frame-plot .u-over')[0];
                const column = canvas.getContext('2d').getImageData(area.offsetLeft + area.offsetWidth / 102, area.offsetTop, 1, area.offsetHeight);
                return column.data.filter((alpha, i) => i % 4 === 3 && alpha === 255).length / area.offsetHeight;""");
        assertThat(tallest.doubleValue()).isGreaterThan(0.8);

        WebElement plot = browser.find("#frame-plot .u-over");
        browser.act()
                .moveToElement(plot, 4 - plot.getSize().width / 2, 0)
                .click()
                .perform();
        assertThat(browser.frame()).isEqualTo(1);
        browser.find("#next-late").click();
        assertThat(browser.text("#stall")).contains("Chart.redraw(");
        browser.find(".finding").click();
        assertThat(browser.texts("#work, #stall .site")).containsExactly("90.00 ms", "app.Loader.load(Loader.java:5)");
    }

    @Test
    void anAnimationShowsItsWholeStoryAndLeadsToItsSuccessor() throws IOException {
        record("handover", () -> app.handOver(new PlantedApp.Card()));
        assertThat(browser.text("#facts")).contains("Kindbinding", "Taken bya run");
        browser.find("#successor").click();
        assertThat(browser.text("#facts"))
                .contains("Motion1000 ms, Curves.LINEAR", "From7", "To107", "Started0.200 s, frame 10")
                .contains("com.example.planted.PlantedApp.handOver(PlantedApp.java:")
                .contains("Ended0.400 s, frame 20: interrupted", "Taken bya drag");
        assertThat(browser.frame()).isEqualTo(10);
    }

    @Test
    void aLanesStatusIsWhatIsTrueAtThePlayhead() throws IOException {
        record("status", () -> {
            Playback run = app.animator
                    .animate(new PlantedApp.Card(), PlantedApp.X)
                    .to(1, PlantedApp.SECOND.delayed(Duration.ofMillis(300)));
            app.handOver(new PlantedApp.Card());
            run.pause();
            app.run(5);
            run.finish();
            app.run(1);
        });
        Map.of(
                        0.1, "waiting, bound, not started, not started, not started",
                        0.5, "running, interrupted, interrupted, held, not started",
                        0.84, "paused, interrupted, interrupted, released, running",
                        0.9, "finished, interrupted, interrupted, released, running")
                .forEach((seconds, words) -> {
                    browser.scrubTo(seconds);
                    assertThat(String.join(", ", browser.texts(".lane .reason")))
                            .isEqualTo(words);
                });
    }

    @Test
    void anotherWindowsFramesPutNoStepsInAPlot() throws IOException {
        StringBuilder lines = new StringBuilder("""
                {"format":"tweenery-recording","version":2}
                {"type":"start","id":1,"name":"x","at":[]}
                """);
        for (int i = 0; i < 5; i++) {
            lines.append("""
                    {"type":"animations","samples":[[1,[%1$d],[]]]}
                    {"type":"frame","animator":1,"time":%2$d,"wall":%2$d,"phases":{}}
                    {"type":"frame","animator":2,"time":%3$d,"wall":%3$d,"phases":{}}
                    """.formatted(i, i * 20_000_000, i * 20_000_000 + 15_000_000));
        }
        browser.open(Files.writeString(folder.resolve("windows.jsonl"), lines));
        List<Long> heights = browser.run("""
                const area = all('#value-plot .u-over')[0];
                const pen = all('#value-plot canvas')[0].getContext('2d');
                const { data, width, height } = pen.getImageData(area.offsetLeft, area.offsetTop, area.offsetWidth, area.offsetHeight);
                return [0.22, 0.29, 0.36].map((share) => {
                  const pixels = Array.from({ length: height }, (_, y) => 4 * (y * width + Math.round(share * width)));
                  return pixels.findIndex((i) => data[i + 3] > 100 && data[i + 2] > data[i] + 60);
                });""");
        assertThat(heights).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
        browser.find("#next").click();
        assertThat(browser.text("#frame-name")).startsWith("Frame 1 (window 2)");
    }

    @Test
    void aColourIsShownAsAColour() throws IOException {
        record("colour", () -> {
            app.animator.animate(new PlantedApp.Card(), PlantedApp.TINT).to(Rgba.ofArgb(0xFF0000FF), PlantedApp.SECOND);
            app.run(51);
        });
        browser.scrubTo(1);
        assertThat(browser.texts(".lane .value, #value, #velocity")).containsExactly("#0000ff", "#0000ff", NONE);
        assertThat(browser.find("#value .swatch").getCssValue("background-color"))
                .isEqualTo("rgba(0, 0, 255, 1)");
        List<Long> pixel = browser.run("""
                const area = all('#value-plot .u-over')[0];
                const pen = all('#value-plot canvas')[0].getContext('2d');
                return [...pen.getImageData(area.offsetLeft + area.offsetWidth / 102 + 2, 40, 1, 1).data];""");
        assertThat(pixel).containsExactly(255L, 0L, 0L, 255L);
        List<Long> edges =
                browser.run("return all('.track').map((track) => Math.round(track.getBoundingClientRect().left))");
        assertThat(edges).as("tracks with no numbers stay in line").hasSize(4).containsOnly(edges.get(0));
    }

    @Test
    void plantedFaultsLeadToTheirSubjectsAndNamesStayText() throws IOException {
        String name = "</script><img src=x> & <b>\"café\"</b> {{data}}";
        Path recording = folder.resolve("planted.jsonl");
        PlantedApp.recordAll(recording, name);
        browser.open(recording);
        assertThat(browser.texts(".finding strong"))
                .containsExactly(
                        "Never ended",
                        "Restarted on every frame",
                        "Still running on a hidden view",
                        "Nodes never dropped",
                        "Slow frames");
        assertThat(browser.texts(".lane .name")).anyMatch(text -> text.contains(name));
        assertThat(browser.texts("img, b")).isEmpty();

        browser.find("#filter").sendKeys("no such lane");
        browser.find(".finding:nth-child(2)").click();
        assertThat(browser.text(".lane.chosen .kind")).isEqualTo("run × 30");
        assertThat(browser.frame()).isEqualTo(60);

        browser.find(".finding:nth-child(4)").click();
        assertThat(browser.text(".finding:nth-child(4)"))
                .contains(browser.text(".node.chosen .title .name") + " gathered");
        assertThat(browser.<Boolean>run("const { top, bottom } = all('.node.chosen')[0].getBoundingClientRect();"
                        + " return top > 0 && bottom <= innerHeight;"))
                .isTrue();

        browser.find(".finding:nth-child(5)").click();
        assertThat(browser.text("#lateness")).isEqualTo("slow");
    }

    @Test
    void aRecordingWithNothingInItSaysSoAndIsNotCalledSound() throws IOException {
        record("empty", () -> {});
        assertThat(browser.text("#notes")).contains("no frames");
        assertThat(browser.texts(".finding")).isEmpty();
    }

    private void record(String name, Runnable scene) throws IOException {
        browser.open(Studied.record(app, folder.resolve(name + ".jsonl"), scene));
    }

    private void assertShows(List<String> reference) throws IOException {
        int frame = browser.frame();
        JsonNode views = new ObjectMapper().readTree(reference.get(frame)).get("views");
        JsonNode before = new ObjectMapper().readTree(reference.get(frame - 1)).get("views");
        assertShows(browser.texts(".lane .value").get(0), views.at("/4/opacity"));
        assertShows(browser.text("#value"), views.at("/4/opacity"));
        assertShows(browser.inNode("addition 3", "value"), views.at("/2/borderRadius"));
        assertShows(browser.inNode("interpolation 9", "value"), views.at("/6/transform/0/rotate"));
        assertShows(browser.inNode("interpolation 10", "value"), views.at("/6/transform/1/translateX"));
        assertShows(browser.inNode("interpolation 11", "value"), views.at("/6/transform/2/scale"));
        double perSecond =
                (views.at("/4/opacity").asDouble() - before.at("/4/opacity").asDouble()) / 0.05;
        assertThat(Double.parseDouble(browser.text("#velocity"))).isCloseTo(perSecond, within(0.02));
    }

    private static void assertShows(String shown, JsonNode expected) {
        assertThat(Double.parseDouble(shown)).isCloseTo(expected.asDouble(), within(1e-4 * expected.asDouble()));
    }
}
