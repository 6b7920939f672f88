package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.example.planted.PlantedApp;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Uses reports in headless Chromium. Each test leaves its last view in {@code target}, as a picture. */
class BrowserTest {
    private static ChromeDriver browser;

    @TempDir
    Path folder;

    private Path page;

    @BeforeAll
    static void startBrowser() {
        Optional<File> chromium = onPath("chromium");
        Optional<File> driver = onPath("chromedriver");
        if (chromium.isEmpty() || driver.isEmpty()) {
            return;
        }
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--window-size=1440,1240");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.ALL);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.get())
                        .build(),
                options);
        browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(60));
    }

    @AfterAll
    static void quitBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @BeforeEach
    void requireBrowser() {
        assumeTrue(browser != null, "needs chromium and chromedriver on the PATH");
    }

    @AfterEach
    void thereWasNoErrorAndNoRequest() throws IOException {
        if (page == null) {
            return;
        }
        Files.write(Path.of("target", page.getFileName() + ".png"), browser.getScreenshotAs(OutputType.BYTES));
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        List<String> requests = new ArrayList<>();
        for (LogEntry entry : browser.manage().logs().get(LogType.PERFORMANCE)) {
            JsonNode event = new ObjectMapper().readTree(entry.getMessage()).get("message");
            if (event.get("method").asText().equals("Network.requestWillBeSent")) {
                requests.add(event.at("/params/request/url").asText());
            }
        }
        assertThat(requests)
                .filteredOn(url -> !url.startsWith("data:"))
                .containsExactly(page.toUri().toString());
    }

    @Test
    void scrubbingThreeViewsShowsWhatReactNativeShowed() throws IOException {
        open(Studied.TRACES.resolve("three-views.jsonl"));
        List<String> reference = Files.readAllLines(Studied.TRACES.resolve("three-views.expected.jsonl"));
        assertThat(texts("#summary").get(0)).contains("103 frames", "2 animations");
        assertThat(texts(".lane .name")).containsExactly("value 4", "value 5");
        assertThat(texts(".lane .site")).containsExactly("line 34", "line 35");
        assertThat(texts(".lane .reason")).containsOnly("finished");
        assertThat(texts(".finding")).containsExactly("No findings");

        WebElement scrubber = browser.findElement(By.id("scrubber"));
        for (int offset : List.of(-200, 210, 60)) {
            new Actions(browser)
                    .clickAndHold(scrubber)
                    .moveByOffset(offset, 0)
                    .release()
                    .perform();
            assertThat(frame()).isCloseTo(51 + 102 * offset / (scrubber.getSize().width - 16), within(2));
            assertShows(reference);
        }
        int before = frame();
        scrubber.sendKeys(Keys.ARROW_LEFT);
        assertThat(frame()).isEqualTo(before - 1);
        assertShows(reference);
        assertThat(Stream.of("value 5", "interpolation 10", "transform 8", "style 7", "props 6", "view 6")
                        .map(name -> inNode(name, "step")))
                .containsExactly("1", "2", "3", "4", "5", "6");

        browser.findElement(By.cssSelector(".node[title='interpolation 10']")).click();
        assertThat(texts("#value")).containsExactly(inNode("interpolation 10", "value"));
    }

    @Test
    void plantedFaultsAreShownAndNamesStayText() throws IOException {
        String name = "</script><img src=x> & <b>\"café\"</b> {{data}}";
        Path recording = folder.resolve("planted.jsonl");
        PlantedApp.recordAll(recording, name);
        open(recording);
        assertThat(texts(".finding strong"))
                .containsExactly(
                        "Never ended",
                        "Restarted on every frame",
                        "Still running on a hidden view",
                        "Nodes never dropped",
                        "Slow frames");
        assertThat(texts(".lane .name")).anyMatch(text -> text.contains(name));
        assertThat(browser.executeScript("return document.querySelectorAll('img, b').length"))
                .isEqualTo(0L);

        browser.findElements(By.className("finding")).get(1).click();
        assertThat(texts(".lane.chosen .name").get(0)).endsWith("× 30");
        assertThat(frame()).isEqualTo(60);

        WebElement plot = browser.findElement(By.cssSelector("#frame-plot .u-over"));
        int width = plot.getSize().width;
        new Actions(browser)
                .moveToElement(plot, -width * 45 / 100, 0)
                .clickAndHold()
                .moveByOffset(width / 2, 0)
                .release()
                .perform();
        assertThat(Double.parseDouble(browser.findElement(By.id("scrubber")).getDomProperty("max")))
                .isCloseTo(0.55 * 2.9, within(0.05));
        browser.findElement(By.id("next-late")).click();
        assertThat(texts("#phases .late")).hasSize(1);
    }

    @Test
    void aRecordingWithNothingInItOpens() throws IOException {
        Path recording = folder.resolve("empty.jsonl");
        Recording.open(recording).close();
        open(recording);
        assertThat(texts("#summary").get(0)).contains("0 frames");
    }

    private void assertShows(List<String> reference) throws IOException {
        JsonNode views = new ObjectMapper().readTree(reference.get(frame())).get("views");
        JsonNode before =
                new ObjectMapper().readTree(reference.get(frame() - 1)).get("views");
        assertShows(texts(".lane .value").get(0), views.at("/4/opacity"));
        assertShows(texts("#value").get(0), views.at("/4/opacity"));
        assertShows(inNode("addition 3", "value"), views.at("/2/borderRadius"));
        assertShows(inNode("interpolation 9", "value"), views.at("/6/transform/0/rotate"));
        assertShows(inNode("interpolation 10", "value"), views.at("/6/transform/1/translateX"));
        assertShows(inNode("interpolation 11", "value"), views.at("/6/transform/2/scale"));
        double perSecond =
                (views.at("/4/opacity").asDouble() - before.at("/4/opacity").asDouble()) / 0.05;
        assertThat(Double.parseDouble(texts("#velocity").get(0))).isCloseTo(perSecond, within(0.02));
    }

    private static void assertShows(String shown, JsonNode expected) {
        assertThat(Double.parseDouble(shown)).isCloseTo(expected.asDouble(), within(1e-4 * expected.asDouble()));
    }

    private void open(Path file) throws IOException {
        page = folder.resolve(file.getFileName().toString().replace(".jsonl", ".html"));
        try (Writer html = Files.newBufferedWriter(page)) {
            Studied.report(file).write(html);
        }
        browser.get(page.toUri().toString());
        browser.findElement(By.cssSelector("#graph-hint:not(:empty)"));
    }

    private static int frame() {
        return Integer.parseInt(texts("#now").get(0).replaceAll(".*frame ", ""));
    }

    private static String inNode(String name, String part) {
        return texts(".node[title='" + name + "'] ." + part).get(0);
    }

    private static List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(found -> found.getDomProperty("textContent"))
                .toList();
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> new File(directory, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
