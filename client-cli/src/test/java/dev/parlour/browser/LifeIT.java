package dev.parlour.browser;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.Actions;

class LifeIT extends BrowserTestBase {

    private static final String GLIDER = "#N Glider\r\nx = 3, y = 3\r\nbo$2bo$3o!\r\n";
    private static final String PASTE = """
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", arguments[0]);
            document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
            """;

    /** In seconds. Touch events get their own timestamps, so that a slow machine does not turn a swipe into a hold. */
    private double fingerTime;

    @Test
    void twoPeopleDrawLoadAndRunOneWorld(@TempDir Path files) throws IOException {
        open("/play/life").press("Wrap around").inspect("life-options");
        anne.press("Start a world").see("An empty world").see("Edges wrap").inspect("life-empty");
        try (Browser ben = new Browser()) {
            ben.visit(anne.address()).see("An empty world");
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
        anne.see("The pattern needs a world of 50x1, and this one is 40x20.").inspect("life-too-big");
        anne.press("Close");
        choose(Files.write(files.resolve("gun.rle.gz"), new byte[] {0x1f, (byte) 0x8b, 8, 0}));
        anne.see("“gun.rle.gz” is compressed.");
        choose(Files.writeString(files.resolve("notepad.rle"), "\uFEFF" + GLIDER, UTF_16LE));
        read(ben, "population", "5"::equals);

        ben.run(PASTE, "OOO\n");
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
            each.see(".life-run", "Run"::equals);
        }
        assertThat(anne.find(".life-readings dl").getText())
                .isEqualTo(ben.find(".life-readings dl").getText());
    }

    @Test
    void whatOnePersonDestroysAnotherIsToldOfAndCanUndo() {
        open("/play/life").press("Start a world").press("Try the glider gun");
        read(anne, "population", "36"::equals);
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            String code = anne.roomCode();
            ben.join(code);
            ben.move(code, Map.of("kind", "clear"));
            anne.see("Ben cleared the world.").inspect("life-cleared").click(".life-news button");
            read(anne.see("You undid Ben's clearing of the world."), "population", "36"::equals);

            ben.move(code, Map.of("kind", "randomize"));
            anne.see("Ben scattered cells at random.").find(".life canvas").sendKeys(Keys.chord(Keys.CONTROL, "z"));
            read(anne, "population", "36"::equals);

            for (String stray : List.of("...", "boo!", "***", "See you at 8")) {
                anne.run(PASTE, stray);
            }
            anne.see("That text does not look like a pattern").press("Step");
            read(anne, "generation", "1"::equals);
            read(anne, "population", "39"::equals);

            ben.move(code, Map.of("kind", "load", "pattern", "x = 3, y = 1, rule = B36/S23\n3o!"));
            read(anne, "news", news -> news.contains("B36/S23"));
            ben.move(code, Map.of("kind", "clear"));
        }
        anne.press("Try the glider gun");
        read(anne, "laws", laws -> laws.contains("B3/S23"));
        theWorldGrowsForAPatternAndChangesByItsSettings();
    }

    private void theWorldGrowsForAPatternAndChangesByItsSettings() {
        anne.run(PASTE, "x = 2000, y = 1\n2000o!");
        assertThat(anne.see("and the largest is 1024x1024.").text()).doesNotContain("Grow the world");
        anne.run(PASTE, "x = 50, y = 1\n50o!");
        read(anne.press("Grow the world and load it"), "population", "50"::equals);

        anne.press("Settings").press("128×64").press("Wrap around").press("HighLife");
        anne.inspect("life-settings").press("Apply");
        read(anne, "laws", "128 × 64\nEdges wrap\nB36/S23"::equals);
        anne.inspect("life-configured").click(".life-undo");
        read(anne, "laws", laws -> laws.endsWith("Dead edges\nB3/S23"));
    }

    @Test
    void onAPhoneASwipeScrollsAndAStrokeEntersTheWorldWhole() {
        anne.onAPhone().devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        open("/play/life").press("Start a world").see("Draw anywhere").afterAPause();
        assertThat(anne.overlap(".life canvas", ".life-starters")).isFalse();
        // A page reads every timestamp from before it was opened as zero.
        fingerTime = System.currentTimeMillis() / 1000.0;

        touch("touchStart", 0, 40);
        IntStream.of(20, 0, -20, -40).forEach(y -> touch("touchMove", 0, y));
        anne.waitFor("the page to scroll", () -> scrolled() > 0);
        fingerTime += 1;
        touch("touchEnd", 0, -40);
        anne.press("Run");
        read(anne, "generation", shown -> !shown.equals("0"));
        assertThat(anne.find(".life-undo").getDomAttribute("title")).doesNotContain("drawing");

        // The finger rests, draws downwards, and stays there while generations pass.
        anne.run("scrollTo(0, 0)");
        touch("touchStart", 0, -40);
        fingerTime += 1;
        IntStream.of(-20, 0, 20, 40).forEach(y -> touch("touchMove", 0, y));
        int drawnAt = Integer.parseInt(anne.find(".life-generation").getText());
        read(anne, "generation", shown -> Integer.parseInt(shown) > drawnAt + 5);
        assertThat(anne.find(".life-news").getText()).isEqualTo("You set the world running.");
        assertThat(scrolled()).isZero();
        touch("touchEnd", 0, 40);
        anne.see("You drew on the world.");
    }

    /** Sends a finger's event at an offset from the middle of the world, stamped 20 ms after the last. */
    private void touch(String type, int x, int y) {
        Rectangle world = anne.find(".life canvas").getRect();
        Map<String, Object> point = Map.of("x", world.x + world.width / 2 + x, "y", world.y + world.height / 2 + y);
        fingerTime += 0.02;
        anne.devTools(
                "Input.dispatchTouchEvent",
                Map.of(
                        "type", type,
                        "touchPoints", type.equals("touchEnd") ? List.of() : List.of(point),
                        "timestamp", fingerTime));
    }

    private long scrolled() {
        return (Long) anne.run("return Math.round(scrollY)");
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
        browser.see(".life-" + figure, wanted);
    }
}
