package dev.parlour.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** One person's browser. Every step waits for the page, and closing it fails the test if the console holds an error. */
final class Browser implements AutoCloseable {

    /** Selenium warns that it has no bindings for this Chromium's DevTools, which are not used. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static final Duration TIMEOUT = Duration.ofSeconds(Long.getLong("parlour.patience", 60));
    private static final String AUDIT = """
            const done = arguments[0];
            Promise.allSettled(document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < 5000).map((each) => each.finished))
              .then(() => axe.run({ resultTypes: ["violations"] }))
              .then(({ violations }) => done(violations
                .filter((fault) => ["serious", "critical"].includes(fault.impact))
                .map((fault) => fault.help + ": " + fault.nodes.slice(0, 3).map((node) => node.html + node.failureSummary))));
            """;

    private static final String IN_VIEW = """
            const { top, left, bottom, right } = arguments[0].getBoundingClientRect();
            return top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
            """;

    private static final String OVERLAP = """
            const [a, b] = [...arguments].map((element) => element.getBoundingClientRect());
            return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            """;

    final RemoteWebDriver driver;
    private final BrowserDriver browserDriver;
    /** A page that has lost the server asks the health routes for it, and Chromium logs each time that they fail. */
    private Predicate<String> expected = line -> line.contains("/healthz") || line.contains("/readyz");

    private Dimension size = new Dimension(1280, 800);

    Browser() {
        this(Chromium::new);
    }

    Browser(Supplier<BrowserDriver> launcher) {
        SELENIUM.setLevel(Level.SEVERE);
        browserDriver = launcher.get();
        driver = browserDriver.driver();
        driver.manage().timeouts().scriptTimeout(TIMEOUT);
        resize();
    }

    /** Makes this tab, and those opened after it, the size of a small phone's screen. */
    Browser onAPhone() {
        size = new Dimension(360, 640);
        return resize();
    }

    Browser visit(String url) {
        driver.get(url);
        return this;
    }

    Browser reload() {
        driver.navigate().refresh();
        return this;
    }

    Browser back() {
        driver.navigate().back();
        return this;
    }

    String address() {
        return String.valueOf(driver.getCurrentUrl());
    }

    /** Runs JavaScript in the page, and gives its result. */
    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Presses keys on whatever has the focus. */
    Browser pressKeys(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
        return this;
    }

    /** Gives the present tab's handle. */
    String tab() {
        return driver.getWindowHandle();
    }

    /** Opens an address in a new tab, which becomes the present one, and gives its handle. */
    String openTab(String url) {
        driver.switchTo().newWindow(WindowType.TAB);
        return resize().visit(url).tab();
    }

    /** Makes another tab the present one. */
    Browser in(String tab) {
        driver.switchTo().window(tab);
        return this;
    }

    /** Closes the present tab, and goes on in another. */
    Browser closeTabFor(String other) {
        driver.close();
        return in(other);
    }

    /** Sends a command of the DevTools protocol, which only Chromium takes. */
    void devTools(String command, Map<String, Object> parameters) {
        ((HasCdp) driver).executeCdpCommand(command, parameters);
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

    /** Waits for an element that is wholly on the screen, with no scrolling. */
    WebElement findInView(String selector) {
        return until(
                selector + " in view",
                () -> all(selector).stream()
                        .filter(each -> each.isDisplayed() && Boolean.TRUE.equals(driver.executeScript(IN_VIEW, each)))
                        .findFirst());
    }

    /** Says whether any parts of two elements lie on the same spot. */
    boolean overlap(String one, String other) {
        return Boolean.TRUE.equals(driver.executeScript(OVERLAP, find(one), find(other)));
    }

    /** Waits until nothing matches. */
    Browser gone(String selector) {
        return waitFor("no " + selector, () -> all(selector).isEmpty());
    }

    Browser click(String selector) {
        return use(By.cssSelector(selector), WebElement::click);
    }

    /** Clicks the button, link or label that says exactly this. */
    Browser press(String words) {
        return use(saying(words), WebElement::click);
    }

    /** Clicks twice on one spot of the screen, so the second click meets whatever the first has put there. */
    Browser doubleClick(String selector) {
        return use(By.cssSelector(selector), this::clickTwice);
    }

    /** Double-clicks the button, link or label that says exactly this. */
    Browser doublePress(String words) {
        return use(saying(words), this::clickTwice);
    }

    /** Waits until the page has stopped ignoring clicks on the spot of the last one. */
    Browser afterAPause() {
        return gone("body > [data-repeatable]");
    }

    private void clickTwice(WebElement element) {
        afterAPause();
        driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest', behavior: 'instant' })", element);
        DoublePress.click(driver, element);
    }

    private static By saying(String words) {
        return By.xpath("//*[self::button or self::a or self::label or self::summary][normalize-space()=\"%s\"]"
                .formatted(words));
    }

    private Browser use(By what, Consumer<WebElement> action) {
        return until(
                what.toString(),
                () -> driver.findElements(what).stream()
                        .filter(WebElement::isEnabled)
                        .findFirst()
                        .map(element -> {
                            action.accept(element);
                            return this;
                        }));
    }

    /** Waits until the page says this somewhere. */
    Browser see(String words) {
        return waitFor(words, () -> text().contains(words));
    }

    /** Waits until an element's text meets a condition. */
    Browser see(String selector, Predicate<String> text) {
        return waitFor(
                "other text in " + selector, () -> text.test(find(selector).getText()));
    }

    /** Replaces what a field holds. */
    Browser type(String field, CharSequence text) {
        find(field).sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
        return this;
    }

    /** Fills in one of the account page's forms. An empty password is left out. */
    Browser fill(String form, String name, String password) {
        type("#" + form + " [name=name]", name);
        return password.isEmpty() ? this : type("#" + form + " [name=password]", password);
    }

    /** Waits until the address ends with this text. */
    Browser arriveAt(String ending) {
        return waitFor("the address " + ending, () -> address().endsWith(ending));
    }

    /** Waits until the page shows a room, and gives its code. */
    String roomCode() {
        find(".room");
        return address().replaceFirst(".*/", "");
    }

    /** Gives the token that the browser's tabs share. */
    String token() {
        return (String) driver.executeScript("return localStorage['parlour.token']");
    }

    /** Waits until the tab's title says this. */
    Browser seeInTitle(String words) {
        return waitFor(
                words + " in the title", () -> String.valueOf(driver.getTitle()).contains(words));
    }

    String text() {
        return driver.findElement(By.tagName("body")).getText();
    }

    Browser waitFor(String what, BooleanSupplier condition) {
        return until(what, () -> Optional.of(this).filter(browser -> condition.getAsBoolean()));
    }

    <T> T until(String what, Callable<Optional<T>> search) {
        try {
            return Awaitility.await()
                    .pollInSameThread()
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(30))
                    .atMost(TIMEOUT)
                    .ignoreExceptionsInstanceOf(WebDriverException.class)
                    .until(search, Optional::isPresent)
                    .orElseThrow();
        } catch (ConditionTimeoutException e) {
            throw new AssertionError("Waited in vain for " + what + ". The page says:\n" + text() + "\n" + errors(), e);
        }
    }

    /** Allows console errors that contain these words, such as those about a server that the test has stopped. */
    void expectInConsole(String words) {
        expected = expected.or(line -> line.contains(words));
    }

    /**
     * Checks this screen with axe-core and for horizontal overflow, in light on a desktop and in dark on a phone. With
     * {@code PARLOUR_SCREENS} naming a folder, it does so in all four ways, and leaves a picture of each there.
     */
    Browser inspect(String name) {
        String folder = System.getenv("PARLOUR_SCREENS");
        try (InputStream axe = Browser.class.getResourceAsStream("/axe.min.js")) {
            if (driver.executeScript("return typeof axe").equals("undefined")) {
                driver.executeScript(new String(axe.readAllBytes(), UTF_8));
            }
            for (String variant : folder == null
                    ? List.of("phone-dark", "desk-light")
                    : List.of("phone-dark", "phone-light", "desk-dark", "desk-light")) {
                boolean phone = variant.startsWith("phone");
                setViewport(phone ? 360 : 1280, phone ? 640 : 800, variant.substring(variant.indexOf('-') + 1));
                Object faults = driver.executeAsyncScript(AUDIT);
                if (folder != null) {
                    Files.write(
                            Files.createDirectories(Path.of(folder)).resolve(name + "-" + variant + ".png"),
                            driver.getScreenshotAs(OutputType.BYTES));
                }
                assertThat((List<?>) faults)
                        .as("faults of %s, %s", name, variant)
                        .isEmpty();
                assertThat(driver.executeScript("return document.documentElement.scrollWidth - innerWidth <= 0"))
                        .as("%s, %s fits the width", name, variant)
                        .isEqualTo(true);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return resize();
    }

    void setViewport(int width, int height, String scheme) {
        browserDriver.setViewport(width, height, scheme);
    }

    private Browser resize() {
        setViewport(size.width, size.height, "light");
        return this;
    }

    private List<String> errors() {
        return browserDriver.errors().stream().filter(expected.negate()).toList();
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
