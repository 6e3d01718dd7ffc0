package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Anne chooses her moves while Ben thinks. */
class PremoveIT extends RoomTestBase {

    /** Notes each move that the page sends, and whether the page had drawn her turn by then. */
    private static final String RECORD_MOVES = """
            const send = WebSocket.prototype.send;
            window.moves = [];
            WebSocket.prototype.send = function (text) {
              const { type, move, turn } = JSON.parse(text);
              const when = document.querySelector(".room").dataset.mayMove === "true" ? "drawn" : "early";
              if (type === "move") moves.push(`${turn} ${move.text} ${when}`);
              if (!(type === "move" && window.losing)) send.call(this, text);
            };
            """;

    private static final String IS_COVERED = """
            const { x, y, width, height } = arguments[0].getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2).matches("body > [data-repeatable]");
            """;

    @Test
    void premovesArePlayedAtOnceOrDroppedWithASign() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            startChess(ben, "'clock':{'initial':600,'increment':0}");
            anne.see(".plate.moving .waiting", face -> face.matches("10:00\\smove in \\d+:\\d\\d"));
            anne.see(".plate:not(.moving) .waiting", face -> face.matches("10:00\\snot started"));
            // She takes the pawn up again as soon as it has landed.
            anne.click("[data-square=e2]")
                    .doubleClick("[data-square=e4]")
                    .click("[data-square=d5]")
                    .find(".premove");
            assertThat(marked()).containsExactly("d5", "e4");
            reply(ben, "d5", "exd5");
            anne.gone(".waiting");

            drag("c2", "b3");
            reply(ben, "Nf6", "Nf6");
            anne.see("Your premove c2b3 was dropped.").gone(".premove");
            move("b1", "c3");
            // The recapture is aimed at her own pawn.
            anne.click("[data-square=c3]").click(".capture[data-square=d5]");
            reply(ben, "Nxd5", "Nxd5");

            type("Nf3");
            assertThat(marked()).containsExactly("f3", "g1");
            anne.pressKeys(Keys.ESCAPE).gone(".premove");
            type("Bb5+");
            reply(ben, "c6", "Bb5");
            assertThat(anne.run("return moves"))
                    .isEqualTo(List.of("0 e2e4 drawn", "1 e4d5 early", "2 b1c3 drawn", "3 c3d5 early", "4 Bb5+ early"));

            ben.ask(new ClientMessage.Resign(code));
            queueAShot(ben);
        }
    }

    @Test
    @Tag("slow")
    void aDoubleClickNeitherChoosesAPromotionNorCancelsAPremove() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            startChess(ben, "'options':{'fen':'8/3P2pk/8/8/8/8/7P/4K3 w - - 0 1'}");
            anne.click("[data-square=d7]").doubleClick("[data-square=d8]").see("Your pawn becomes a");
            anne.afterAPause().press("Rook").afterAPause();
            anne.click("[data-square=h2]").doubleClick("[data-square=h4]");
            reply(ben, "g6", "h4");
            assertThat(anne.run("return moves")).isEqualTo(List.of("0 d7d8r drawn", "1 h2h4 early"));
        }
    }

    @Test
    void aDoubleTapOnAMatingMoveStaysAtTheResult() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            startChess(ben, "'options':{'fen':'6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'}");
            anne.click("[data-square=a1]");
            DoublePress.withTimersHeld(anne.driver, () -> {
                // The page's clock stands still too, so the press is recent however slow the machine.
                anne.run("const now = performance.now(); performance.now = () => now");
                anne.click("[data-square=a8]").see("You win!");
                assertThat(anne.run(IS_COVERED, anne.find(".outcome a"))).isEqualTo(true);
            });
            anne.afterAPause().press("Replay").arriveAt("/replay/" + code);
        }
    }

    @Test
    @Tag("slow")
    void aPieceInTheHandOutlastsTheReplyAndPremovesCastleAndPromote() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            startChess(ben, "'options':{'fen':'8/1P4pk/r7/8/8/N7/7P/4K2R w K - 0 1'}");
            move("h2", "h3");
            drag("e1", "h1");
            anne.see("Premove e1g1").inspect("premove");
            new Actions(anne.driver).contextClick(square("d4")).perform();
            anne.gone(".premove");
            drag("e1", "g1");
            anne.find(".premove");
            anne.click("[data-square=d4]").gone(".premove");
            type("hello");
            anne.see("That is not a move.").type(".typed input", "O-O-O\n").see("Premove O-O-O");
            reply(ben, "g6", "g6");
            anne.see("Your premove O-O-O was dropped.");
            move("h3", "h4");

            drag("e1", "h1");
            reply(ben, "g5", "O-O");
            drag("b7", "b8");
            reply(ben, "g4", "b8=Q");

            carry("h4", "h5");
            reply(ben, "g3", "g3");
            new Actions(anne.driver).release().perform();
            awaitMove("h5");
            carry("a3", "b5");
            reply(ben, "Rxa3", "Rxa3");
            anne.gone(".carried");
            new Actions(anne.driver).release().perform();
            move("g1", "g2");
            assertThat((List<?>) anne.run("return moves")).hasSize(7);

            drag("f1", "f7");
            anne.find(".premove");
            ben.ask(new ClientMessage.Resign(code));
            anne.see("You win!").gone(".premove");
        }
    }

    @Test
    @Tag("slow")
    void aPremoveCountsOnceOverARestartWorksInAHiddenTabAndEndsWithATakeback() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            startChess(ben, "'clock':{'initial':600,'increment':0}");
            // Her first move is still unanswered when she makes the second.
            anne.run("window.losing = true");
            drag("g1", "f3");
            drag("f3", "g1");
            anne.see("Premove f3g1").run("window.losing = false");
            anne.expectInConsole("/ws");
            server.restart(() -> anne.find(".offline"));
            awaitMove("Nf3");
            ben.join(code);
            reply(ben, "e5", "Ng1");

            drag("d2", "d4");
            anne.find(".premove");
            anne.openTab(server.url("/watch/" + code));
            reply(ben, "e4", "d4");

            host();
            drag("c2", "c4");
            anne.find(".premove");
            ben.ask(new ClientMessage.Takeback(code, null, null));
            anne.press("Accept the takeback").gone(".premove");
            reply(ben, "d5", "d5");
            assertThat(anne.run("return moves"))
                    .isEqualTo(List.of("0 g1f3 drawn", "0 g1f3 drawn", "1 f3g1 early", "2 d2d4 early"));
        }
    }

    private void queueAShot(LibraryPlayer ben) {
        create("'game':'battleship','options':{'board':'mini'}");
        anne.visit(link()).see("One seat is waiting");
        ben.join(code);
        ben.move(code, Map.of("kind", "place", "ship", "submarine", "cells", List.of("A1", "A2")));
        ben.move(code, Map.of("kind", "place", "ship", "cruiser", "cells", List.of("A3", "B3", "C3")));
        anne.press("Begin the battle").find("[data-phase=firing]");
        if (anne.all(MY_TURN).isEmpty()) {
            ben.move(code, Map.of("kind", "fire", "at", "D1"));
        }
        anne.click(MY_TURN + " .far [data-at=D4]").see("You fired at D4");
        anne.click(".far [data-at=B1]").see("Next shot: B1");
        anne.pressKeys(Keys.ENTER).gone(".queued");
        anne.click(".far [data-at=A1]").find(".queued[aria-label='A1, your next shot']");
        anne.inspect("queued-shot");
        ben.move(code, Map.of("kind", "fire", "at", "D2"));
        anne.see("You fired at A1: hit!").gone(".queued");
    }

    private void startChess(LibraryPlayer ben, String terms) {
        create("'game':'chess','seat':0," + terms);
        anne.visit(link()).see("One seat is waiting");
        ben.join(code);
        anne.find(MY_TURN + " .chess");
        anne.run(RECORD_MOVES);
    }

    /** Has Ben move, and waits until the list of moves ends with the expected one. */
    private void reply(LibraryPlayer ben, String move, String expected) {
        ben.move(code, Map.of("kind", "move", "text", move));
        awaitMove(expected);
    }

    private void awaitMove(String san) {
        anne.see(".sheet [aria-current]", san::equals);
    }

    private List<String> marked() {
        anne.find(".premove");
        return anne.all(".premove").stream()
                .map(square -> String.valueOf(square.getDomAttribute("data-square")))
                .toList();
    }

    private WebElement square(String name) {
        return anne.find("[data-square=" + name + "]");
    }

    /** Lifts a piece and holds it over a square. */
    private void carry(String from, String to) {
        scrollTo(".masthead").afterAPause();
        new Actions(anne.driver, Duration.ZERO)
                .clickAndHold(square(from))
                .moveToElement(square(to))
                .perform();
        anne.find(".carried");
    }

    private void drag(String from, String to) {
        carry(from, to);
        new Actions(anne.driver).release().perform();
    }

    private void type(String move) {
        anne.find(".typed input").sendKeys(move, Keys.ENTER);
    }
}
