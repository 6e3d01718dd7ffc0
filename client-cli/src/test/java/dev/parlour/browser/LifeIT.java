package dev.parlour.browser;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class LifeIT extends InABrowser {

    private static final String GLIDER = "#N Glider\r\nx = 3, y = 3\r\nbo$2bo$3o!\r\n";
    private static final String PASTE = """
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", arguments[0]);
            document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
            """;

    @Test
    void twoPeopleDrawLoadAndRunOneWorld(@TempDir Path files) throws IOException {
        anne.visit(venue.url("/play/life")).press("Wrap around").inspect("life-options");
        anne.press("Start a world").see("An empty world").see("Edges wrap").inspect("life-empty");
        try (Browser ben = new Browser()) {
            ben.visit(anne.driver.getCurrentUrl()).see("An empty world");
            eachSeesWhatTheOtherDraws(ben);
            patternsComeByFileAndByPaste(ben, files);
            bothStopAtTheSameGeneration(ben);
        }
        anne.inspect("life");
    }

    private void eachSeesWhatTheOtherDraws(Browser ben) {
        // From beyond one side of the world to beyond the other in one jump, which must leave no gap.
        var canvas = anne.find(".life canvas");
        int reach = canvas.getSize().getWidth() / 2 - 3;
        new Actions(anne.driver, Duration.ZERO)
                .moveToElement(canvas, -reach, -120)
                .clickAndHold()
                .moveToElement(canvas, reach, -120)
                .release()
                .perform();
        read(ben, "population", "40"::equals);

        ben.find(".life canvas").sendKeys(Keys.SPACE, Keys.ARROW_RIGHT, Keys.SPACE);
        read(anne, "population", "42"::equals);
        ben.find(".life canvas").sendKeys(Keys.SPACE);
        read(anne, "population", "41"::equals);
    }

    private void patternsComeByFileAndByPaste(Browser ben, Path files) throws IOException {
        anne.press("Patterns").see("Start from a pattern").inspect("life-patterns");
        // Under 2 MiB on disk, but not once its line ends are escaped.
        choose(Files.writeString(files.resolve("large.cells"), ".\n".repeat(800_000)));
        anne.see("That pattern is too large to send: the limit is 2 MiB.");
        choose(Files.writeString(files.resolve("wide.rle"), "50o!"));
        anne.see("The pattern needs a world of 50x1, and this one is 40x20.");
        choose(Files.writeString(files.resolve("notepad.rle"), "\uFEFF" + GLIDER, UTF_16LE));
        read(ben, "population", "5"::equals);

        ben.driver.executeScript(PASTE, "OOO\n");
        read(anne, "population", "3"::equals);
    }

    private void bothStopAtTheSameGeneration(Browser ben) {
        anne.press("Patterns").click(".life-classics button");
        read(ben, "population", "36"::equals);
        anne.press("Fast-forward");
        read(ben, "generation", "100"::equals);
        anne.press("Run");
        read(ben, "generation", shown -> Integer.parseInt(shown.replace(",", "")) > 105);
        ben.press("Pause");
        for (Browser each : new Browser[] {anne, ben}) {
            each.until(
                    "the pause",
                    () -> Optional.of(each.find(".life-run").getText()).filter("Run"::equals));
        }
        assertThat(anne.find(".life-readings dl").getText())
                .isEqualTo(ben.find(".life-readings dl").getText());
    }

    private void choose(Path file) {
        anne.until(
                        "the file chooser to be free",
                        () -> anne.all(".life input[type=file]").stream()
                                .filter(input -> "".equals(input.getDomProperty("value")))
                                .findFirst())
                .sendKeys(file.toString());
    }

    private static void read(Browser browser, String figure, Predicate<String> wanted) {
        browser.until(
                "another " + figure,
                () -> Optional.of(browser.find(".life-" + figure).getText()).filter(wanted));
    }
}
