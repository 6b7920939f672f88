package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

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
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Opens reports in one headless Chromium for all tests, and checks after each that there was no error and no request. */
final class Browser implements BeforeEachCallback, AfterEachCallback {
    private final List<String> opened = new ArrayList<>();
    private ChromeDriver driver;

    @Override
    public void beforeEach(ExtensionContext context) {
        driver = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Chromium.class, unused -> new Chromium(), Chromium.class)
                .driver;
        assumeTrue(driver != null, "needs chromium and chromedriver on the PATH");
        emulate(1280, 720, "light");
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        if (opened.isEmpty()) {
            return;
        }
        List<String> requests = new ArrayList<>();
        for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
            JsonNode event = new ObjectMapper().readTree(entry.getMessage()).get("message");
            if (event.get("method").asText().equals("Network.requestWillBeSent")) {
                requests.add(event.at("/params/request/url").asText());
            }
        }
        assertThat(driver.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        assertThat(requests).filteredOn(url -> !url.startsWith("data:")).isEqualTo(opened);
    }

    /** Writes a file's report in {@code target}, where it stays to be looked at, and opens that. */
    void open(Path file) throws IOException {
        Path page = Path.of("target", file.getFileName().toString().replace(".jsonl", ".html"));
        try (Writer html = Files.newBufferedWriter(page)) {
            Studied.report(file).write(html);
        }
        opened.add(page.toUri().toString());
        driver.get(page.toUri().toString());
        find("#graph-hint:not(:empty)");
    }

    void emulate(int width, int height, String scheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<String> texts(String selector) {
        return run("return all(arguments[0]).map((found) => found.textContent)", selector);
    }

    String text(String selector) {
        return String.join("", texts(selector));
    }

    String inNode(String name, String part) {
        return text(".node[title='" + name + "'] ." + part);
    }

    int frame() {
        return Integer.parseInt(text("#now").replaceAll(".*frame ", ""));
    }

    /** Scrubs as the scrubber's thumb does. */
    void scrubTo(double seconds) {
        run("const [bar] = all('#scrubber'); bar.value = arguments[0]; bar.dispatchEvent(new Event('input'))", seconds);
    }

    Actions act() {
        return new Actions(driver, Duration.ZERO);
    }

    void press(CharSequence... keys) {
        act().sendKeys(keys).perform();
    }

    /** Runs the body of an async function, which has {@code all(selector)}, once the page has been drawn. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T> T run(String body, Object... arguments) {
        return (T) driver.executeScript(
                "const all = (selector) => [...document.querySelectorAll(selector)];"
                        + " return new Promise(requestAnimationFrame).then(async () => {" + body + "});",
                arguments);
    }

    private static final class Chromium implements AutoCloseable {
        private ChromeDriver driver;

        Chromium() {
            Optional<File> chromium = onPath("chromium");
            Optional<File> chromedriver = onPath("chromedriver");
            if (chromium.isEmpty() || chromedriver.isEmpty()) {
                return;
            }
            ChromeOptions options = new ChromeOptions()
                    .setBinary(chromium.get())
                    .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                    .addArguments("--disable-background-networking", "--disable-component-update");
            if (System.getProperty("user.name").equals("root")) {
                options.addArguments("--no-sandbox");
            }
            LoggingPreferences logs = new LoggingPreferences();
            logs.enable(LogType.BROWSER, Level.ALL);
            logs.enable(LogType.PERFORMANCE, Level.ALL);
            options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
            driver = new ChromeDriver(
                    new ChromeDriverService.Builder()
                            .usingDriverExecutable(chromedriver.get())
                            .build(),
                    options);
            driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
        }

        @Override
        public void close() {
            if (driver != null) {
                driver.quit();
            }
        }

        private static Optional<File> onPath(String program) {
            return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .map(directory -> new File(directory, program))
                    .filter(File::canExecute)
                    .findFirst();
        }
    }
}
