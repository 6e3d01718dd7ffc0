package dev.parlour.browser;

import dev.parlour.testing.Prerequisites;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** A headless Firefox with its background networking off. It looks up no host names, so tests give it addresses. */
final class Firefox implements BrowserDriver {

    private final FirefoxDriver driver;
    private final List<String> errors = new CopyOnWriteArrayList<>();

    Firefox() {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(Prerequisites.program("firefox-esr"))
                .addArguments("--headless")
                .addPreference("network.dns.disabled", true)
                .addPreference("network.trr.mode", 5)
                .addPreference("network.proxy.type", 0)
                .addPreference("network.captive-portal-service.enabled", false)
                .addPreference("network.connectivity-service.enabled", false)
                .addPreference("dom.push.connection.enabled", false)
                .enableBiDi();
        driver = new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(
                                Prerequisites.program("geckodriver").toFile())
                        .build(),
                options);
        new LogInspector(driver).onJavaScriptException(entry -> errors.add(entry.getText()));
    }

    @Override
    public FirefoxDriver driver() {
        return driver;
    }

    @Override
    public void setViewport(int width, int height, String scheme) {
        new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
    }

    @Override
    public List<String> errors() {
        // Firefox logs this of its own accord when a page is left while its WebSocket is still opening.
        return errors.stream()
                .filter(line -> !line.endsWith("was interrupted while the page was loading."))
                .toList();
    }
}
