package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.example.planted.PlantedApp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** How the page is used: by mouse, by keys, in a small window and in the dark. */
@Tag("slow")
class UsabilityTest {
    /** WCAG's ratio for each text against what is behind it, and for each colour of a plot against a card. */
    private static final String LOW_CONTRAST = """
            const luminance = (color) => color.match(/[\\d.]+/g).slice(0, 3).map((channel) => channel / 255)
              .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
              .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
            const behind = (found) => {
              const color = getComputedStyle(found).backgroundColor;
              return color === 'rgba(0, 0, 0, 0)' ? behind(found.parentElement) : color;
            };
            const isLow = (least, one, other) =>
              Math.max(luminance(one) / luminance(other), luminance(other) / luminance(one)) < least;
            const texts = all('body *:not(script)')
              .filter((found) => [...found.childNodes].some((child) => child.nodeType === 3 && child.data.trim()));
            return [
              ...texts.filter((text) => isLow(4.5, getComputedStyle(text).color, behind(text))),
              ...all('#phases .swatch').filter((swatch) => isLow(3, behind(swatch), behind(swatch.parentElement))),
            ].map((found) => found.outerHTML);""";

    /** What sticks out of the window other than in the graph, which scrolls, and source lines that are cut short. */
    private static final String CUT_OFF = """
            return [
              ...all('body *:not(#graph *)').filter((found) => found.getBoundingClientRect().right > innerWidth),
              ...all('#facts .site, .finding, nav').filter((found) => found.scrollWidth > found.clientWidth),
              ...all('.track').filter((track) => track.clientWidth < 250),
            ].map((found) => found.cloneNode().outerHTML);""";

    private static Path recording;

    @RegisterExtension
    final Browser browser = new Browser();

    /** Three seconds, with more lanes than fit, every kind of end, and nodes that come and go. */
    @BeforeAll
    static void record(@TempDir Path folder) throws IOException {
        PlantedApp app = new PlantedApp();
        recording = Studied.record(app, folder.resolve("busy.jsonl"), () -> {
            app.spinForEver("spinner");
            app.handOver(new PlantedApp.Card());
            app.fight(10);
            app.bindOnEveryFrame(20, true);
            app.run(70);
        });
    }

    @ParameterizedTest
    @CsvSource({"1280, light", "1280, dark", "800, light", "400, light", "400, dark"})
    void itFitsAndCanBeReadAfterTheWindowHasChanged(int width, String scheme) throws IOException {
        browser.open(recording);
        browser.emulate(width, 720, scheme);
        browser.scrubTo(1.3);
        assertThat(browser.<List<String>>run(CUT_OFF)).isEmpty();
        assertThat(browser.<List<String>>run(LOW_CONTRAST)).isEmpty();
        assertThat(browser.<List<Long>>run("""
                const canvas = all('.lane canvas')[0];
                return [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data];"""))
                .as("the spinner's bar")
                .isEqualTo(scheme.equals("dark") ? List.of(153L, 162L, 255L, 255L) : List.of(70L, 81L, 201L, 255L));
    }

    @Test
    void theKeysReachEverythingAndNeverLoseTheFocus() throws IOException {
        browser.open(recording);
        List<String> stops = new ArrayList<>();
        while (!stops.contains("graph") && stops.size() < 30) {
            browser.press(Keys.TAB);
            stops.add(focus());
        }
        assertThat(stops).containsSubsequence("play", "scrubber", "zoom-in", "filter", "lanes", "successor", "graph");

        browser.scrubTo(1.3);
        browser.press(Keys.END);
        String node = browser.text(".node.chosen .title .name");
        assertThat(node).isNotEmpty().isEqualTo(browser.text("#chosen"));
        browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertThat(browser.texts(".node.chosen")).isEmpty();
        assertThat(focus()).isEqualTo("graph");

        browser.find("#lanes").sendKeys(Keys.END, Keys.ARROW_UP, Keys.ARROW_LEFT);
        assertThat(browser.find(".lane.chosen").getDomAttribute("aria-posinset"))
                .isEqualTo("26");
        assertThat(focus()).isEqualTo("lanes");

        browser.press("++");
        assertThat(viewLength()).isCloseTo(3.06 / 4, within(0.01));
        browser.find("#unzoom").sendKeys(Keys.ENTER);
        assertThat(viewLength()).isCloseTo(3.06, within(0.01));
        assertThat(focus()).isEqualTo("unzoom");
    }

    @Test
    void aClickThatSlipsIsAClickAndAZoomMayEndOutsideItsPlot() throws IOException {
        browser.open(recording);
        WebElement plot = browser.find("#value-plot .u-over");
        browser.act().clickAndHold(plot).moveByOffset(2, 1).release().perform();
        assertThat(browser.frame()).isEqualTo(75);
        assertThat(viewLength()).isCloseTo(3.06, within(0.01));

        browser.act()
                .clickAndHold(plot)
                .moveByOffset(plot.getSize().width / 2 + 90, -150)
                .release()
                .perform();
        assertThat(viewLength()).isCloseTo(1.53, within(0.02));

        browser.act()
                .clickAndHold(browser.find("#lane-1 .track"))
                .moveByOffset(-2, 1)
                .release()
                .perform();
        assertThat(browser.frame()).isCloseTo(113, within(1));
        assertThat(browser.text(".lane.chosen .kind")).isEqualTo("binding");
    }

    private String focus() {
        return browser.run("return document.activeElement.id");
    }

    private double viewLength() {
        return browser.<Number>run("const [{ min, max }] = all('#scrubber'); return max - min")
                .doubleValue();
    }
}
