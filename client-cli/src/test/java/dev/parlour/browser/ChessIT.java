package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.RunningCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;

class ChessIT extends BrowserTestBase {
    private static final String OVERFLOWS = "return arguments[0].scrollWidth > arguments[0].clientWidth";

    @TempDir
    private Path downloads;

    @Test
    void aBrowserPlaysATerminalToCheckmateByEveryMeansOfMoving() throws Exception {
        open("/play/chess").press("A friend").press("10 min + 5 s").press("Start from a position");
        anne.find(".chess-options details input").sendKeys(" ");
        anne.inspect("chess-options").press("Get a link to send").see("One seat is waiting");
        String code = anne.address().replaceFirst(".*/", "");
        RunningCommand black = new RunningCommand(
                        false, "play --name Bert --join " + code + " --server " + server.url(""))
                .type("d5\nc6\nNf6\nNbd7\nNe4\nNec5\nf6\nh6");

        anne.find(".chess .mine");
        drag("e2", "e4");
        awaitTurnAfter("d5");
        square("e4").click();
        anne.find("[aria-label='d5, black pawn, legal move, last move']");
        assertThat(anne.all(".target, .capture")).hasSize(2);
        anne.inspect("chess-picked");
        square("d5").click();
        awaitTurnAfter("c6");
        square("d5").sendKeys(Keys.ENTER);
        anne.pressKeys(Keys.ARROW_UP, Keys.ARROW_LEFT, Keys.ENTER);
        awaitTurnAfter("Nf6");
        type("cxb7");
        awaitTurnAfter("Nbd7");

        drag("b7", "a8");
        anne.press("Choose another move").find("[aria-label='b7, white pawn']");
        drag("b7", "a8");
        anne.see("Your pawn becomes").inspect("chess-promotion").press("Knight");
        awaitTurnAfter("Ne4");
        anne.reload();
        anne.find("[aria-label='a8, white knight']");
        anne.find("[aria-label^='White has taken: black rook, black pawn, black pawn, black pawn.']");
        anne.find("[aria-label='Black has taken: nothing']");

        anne.press("Flip").find("[data-square=h1]:first-child");
        drag("f1", "d3");
        awaitTurnAfter("Nec5");
        type("a3");
        awaitTurnAfter("f6");
        type("a4");
        awaitTurnAfter("h6");
        drag("d3", "g6");
        anne.see("You win!").see("By checkmate").find("[aria-label='e8, black king, in check']");
        anne.inspect("chess-mate");

        assertThat(black.endInput().status()).isZero();
        assertThat(black.out()).contains("bxa8=N", "(checkmate)");
        assertThat(download("Download PGN", "parlour-" + code + ".pgn"))
                .contains("[Black \"Bert\"]", "[TimeControl \"600+5\"]", "bxa8=N", "Bg6#", "1-0")
                .doesNotContain("[FEN");
    }

    @Test
    void anEndgameIsPlayedOnAPhoneHeldSidewaysAndResignedToADraw() throws IOException {
        open("/play/chess").press("White").press("Start from a position");
        anne.find(".chess-options details input").sendKeys("8/1P6/k7/8/8/8/8/4K2R w K - 0 999", Keys.ENTER);
        anne.find(".chess .mine");
        String code = anne.roomCode();
        for (int[] screen : new int[][] {{568, 320}, {932, 430}, {740, 360}}) {
            anne.setViewport(screen[0], screen[1], "light");
            anne.findInView(".chess .board");
            anne.findInView(".players");
        }

        drag("a6", "a5");
        anne.see("The king on a6 is your opponent's.");

        drag("b7", "b8");
        anne.click("#chess-promotion");
        anne.pressKeys(Keys.ESCAPE);
        anne.gone(".promotion").find("[aria-label='b7, white pawn']");

        anne.click("[data-square=e1]").find("[aria-label='h1, white rook, legal move']");
        anne.click("[data-square=h1]").see("O-O");
        assertThat(anne.run(OVERFLOWS, anne.find(".sheet li span"))).isEqualTo(false);

        anne.press("Resign").press("Yes, resign").see("A draw");
        anne.see("A player resigned, but the other side could not have won by any series of legal moves.");
        anne.press("Replay").arriveAt("/replay/" + code).see("A player resigned, but");
        assertThat(download("Download PGN", "parlour-" + code + ".pgn")).contains("999. O-O", "1/2-1/2");

        open("/play/life").press("Start a world");
        assertThat(download("Export RLE", "life-generation-0.rle")).contains("rule = B3/S23");
    }

    @Test
    void aFingerPlaysBlackFromAGivenPositionUnderRelaxedRules() {
        open("/play/chess").press("Relaxed").press("Black").press("Start from a position");
        anne.find(".chess-options details input").sendKeys("7k/8/8/8/8/8/p7/7K b - - 0 40", Keys.ENTER);
        anne.see("Black has the first move.").setViewport(360, 740, "light");
        anne.find("[data-square=h1]:first-child");

        swipe("a2", "b1");
        anne.find(".toast");
        swipe("a2", "a1");
        anne.see("a1=Q").find("[aria-label^='a1, black queen']");
        assertThat(anne.find(".sheet li").getText()).containsSubsequence("40.", "…", "a1=Q");
        anne.find("[aria-label='White has taken: nothing']");
    }

    /** Presses a control, and gives the text of the file that the browser then saves under this name. */
    private String download(String control, String name) throws IOException {
        anne.devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        Path file = downloads.resolve(name);
        anne.press(control).waitFor(name, () -> file.toFile().length() > 0);
        return Files.readString(file);
    }

    private void swipe(String from, String to) {
        new Actions(anne.driver)
                .setActivePointer(PointerInput.Kind.TOUCH, "finger")
                .dragAndDrop(square(from), square(to))
                .perform();
    }

    private void awaitTurnAfter(String reply) {
        anne.see(".sheet [aria-current]", reply::equals);
    }

    private WebElement square(String name) {
        return anne.find("[data-square=" + name + "]");
    }

    private void drag(String from, String to) {
        new Actions(anne.driver).dragAndDrop(square(from), square(to)).perform();
    }

    private void type(String move) {
        anne.find(".typed input").sendKeys(move, Keys.ENTER);
    }
}
