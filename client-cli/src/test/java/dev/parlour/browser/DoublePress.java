package dev.parlour.browser;

import java.time.Duration;
import java.util.List;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.Pause;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.PointerInput.Origin;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A double click or a double tap whose presses are as close for the page's timers as a person's, on a slow machine too. */
final class DoublePress {

    /** The time between a person's two presses. A page has long redrawn itself by then. */
    static final Duration GAP = Duration.ofMillis(150);

    /** Keeps each new timer that is longer than the gap from firing until {@code releaseTimers} is called. */
    private static final String HOLD_TIMERS = """
            const [gap] = arguments;
            const { setTimeout: set } = window;
            let held = true;
            window.setTimeout = (task, delay) => {
              if (!(delay > gap)) return set(task, delay);
              // Unlike a chain of timeouts, an interval keeps the id that the page may cancel it by.
              const id = setInterval(() => {
                if (held) return;
                clearInterval(id);
                task();
              }, delay);
              return id;
            };
            window.releaseTimers = () => {
              held = false;
              window.setTimeout = set;
            };
            """;

    private DoublePress() {}

    static void click(RemoteWebDriver driver, WebElement element) {
        withTimersHeld(
                driver,
                new Actions(driver).moveToElement(element).click().pause(GAP).click()::perform);
    }

    /** A finger's second tap lands some way from its first. */
    static void tap(RemoteWebDriver driver, WebElement element) {
        PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
        Sequence taps = new Sequence(finger, 0)
                .addAction(finger.createPointerMove(Duration.ZERO, Origin.fromElement(element), 0, 0))
                .addAction(finger.createPointerDown(0))
                .addAction(finger.createPointerUp(0))
                .addAction(new Pause(finger, Duration.ofMillis(100)))
                .addAction(finger.createPointerMove(Duration.ZERO, Origin.pointer(), 12, -8))
                .addAction(finger.createPointerDown(0))
                .addAction(finger.createPointerUp(0));
        withTimersHeld(driver, () -> driver.perform(List.of(taps)));
    }

    static void withTimersHeld(RemoteWebDriver driver, Runnable presses) {
        driver.executeScript(HOLD_TIMERS, GAP.toMillis());
        try {
            presses.run();
        } finally {
            // The first press may have opened another page.
            driver.executeScript("window.releaseTimers?.()");
        }
    }
}
