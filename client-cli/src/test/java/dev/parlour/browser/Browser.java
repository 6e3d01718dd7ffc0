package dev.parlour.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.testing.Needs;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** One person's Chromium. Every step waits for the page, and closing it fails the test if the console holds an error. */
final class Browser implements AutoCloseable {

    /** Selenium warns that it has no bindings for this Chromium's DevTools, which are not used. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("parlour.patience", 60));
    private static final String AUDIT = """
            const done = arguments[0];
            Promise.allSettled(document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < 5000).map((each) => each.finished))
              .then(() => axe.run({ resultTypes: ["violations"] }))
              .then(({ violations }) => done(violations
                .filter((fault) => ["serious", "critical"].includes(fault.impact))
                .map((fault) => fault.help + ": " + fault.nodes.slice(0, 3).map((node) => node.html + node.failureSummary))));
            """;

    final ChromeDriver driver;
    private Predicate<String> expected = line -> false;

    Browser() {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options =
                new ChromeOptions().setBinary(Needs.program("chromium").toFile());
        options.addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Needs.program("chromedriver").toFile())
                        .build(),
                options);
        driver.manage().timeouts().scriptTimeout(PATIENCE);
        look(1280, 800, "light");
    }

    Browser visit(String url) {
        driver.get(url);
        return this;
    }

    /** Waits for a visible element. */
    WebElement find(String selector) {
        return until(
                selector,
                () -> all(selector).stream().filter(WebElement::isDisplayed).findFirst());
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    Browser click(String selector) {
        return click(By.cssSelector(selector));
    }

    /** Clicks the button, link or label that says exactly this. */
    Browser press(String words) {
        return click(By.xpath("//*[self::button or self::a or self::label or self::summary][normalize-space()=\"%s\"]"
                .formatted(words)));
    }

    private Browser click(By what) {
        return until(
                what.toString(),
                () -> driver.findElements(what).stream()
                        .filter(WebElement::isEnabled)
                        .findFirst()
                        .map(element -> {
                            element.click();
                            return this;
                        }));
    }

    /** Waits until the page says this somewhere. */
    Browser see(String words) {
        return until(words, () -> Optional.of(this).filter(browser -> text().contains(words)));
    }

    String text() {
        return driver.findElement(By.tagName("body")).getText();
    }

    <T> T until(String what, Callable<Optional<T>> search) {
        try {
            return Awaitility.await()
                    .pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(30))
                    .atMost(PATIENCE)
                    .ignoreExceptionsInstanceOf(WebDriverException.class)
                    .until(search, Optional::isPresent)
                    .orElseThrow();
        } catch (ConditionTimeoutException e) {
            throw new AssertionError("Waited in vain for " + what + ". The page says:\n" + text() + "\n" + errors(), e);
        }
    }

    /** Lets pass the console lines that hold these words, as Chromium's own on a server that the test has stopped. */
    void expectInConsole(String words) {
        expected = expected.or(line -> line.contains(words));
    }

    /**
     * Holds this screen to axe-core and to the window's width: in light on a desk, and in dark on a phone. With {@code
     * PARLOUR_SCREENS} naming a folder, it does so in all four ways, and leaves a picture of each there.
     */
    Browser inspect(String name) {
        String folder = System.getenv("PARLOUR_SCREENS");
        try (InputStream axe = Browser.class.getResourceAsStream("/axe.min.js")) {
            if (driver.executeScript("return typeof axe").equals("undefined")) {
                driver.executeScript(new String(axe.readAllBytes(), UTF_8));
            }
            for (String way : folder == null
                    ? List.of("phone-dark", "desk-light")
                    : List.of("phone-dark", "phone-light", "desk-dark", "desk-light")) {
                boolean phone = way.startsWith("phone");
                look(phone ? 360 : 1280, phone ? 740 : 800, way.substring(way.indexOf('-') + 1));
                Object faults = driver.executeAsyncScript(AUDIT);
                if (folder != null) {
                    Files.write(
                            Files.createDirectories(Path.of(folder)).resolve(name + "-" + way + ".png"),
                            driver.getScreenshotAs(OutputType.BYTES));
                }
                assertThat((List<?>) faults).as("faults of %s, %s", name, way).isEmpty();
                assertThat(driver.executeScript("return document.documentElement.scrollWidth - innerWidth <= 0"))
                        .as("%s, %s fits the width", name, way)
                        .isEqualTo(true);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    void look(int width, int height, String scheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand("Emulation.setScrollbarsHidden", Map.of("hidden", true));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    private List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(expected.negate())
                .toList();
    }

    @Override
    public void close() {
        try {
            assertThat(errors()).as("errors in the console").isEmpty();
        } finally {
            driver.quit();
        }
    }
}
