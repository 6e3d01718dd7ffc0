package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

class BattleshipIT extends BrowserTestBase {

    /** Loses the page's second ship on its way to the server, as a connection that drops just then would. */
    private static final String LOSE_THE_SUBMARINE = """
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
              if (!text.includes("submarine")) send.call(this, text);
            };
            """;

    private static final String DRAFT = "Object.keys(sessionStorage).find((key) => key.startsWith('battleship:'))";

    private static final String KNOWN_DRAFT = """
            sessionStorage.setItem(%s, JSON.stringify([
              { name: "cruiser", length: 3, row: 1, column: 1, across: true },
              { name: "submarine", length: 2, row: 2, column: 2, across: false },
            ]));
            """.formatted(DRAFT);

    /** The same five cells could hold a cruiser on A1 to A3 and a submarine on B3 and C3. */
    private static final String TOUCHING_DRAFT = """
            sessionStorage.setItem(%s, JSON.stringify([
              { name: "cruiser", length: 3, row: 0, column: 2, across: false },
              { name: "submarine", length: 2, row: 0, column: 0, across: true },
            ]));
            """.formatted(DRAFT);

    private static final String TOUCHING = "cruiser, A3 to C3. submarine, A1 to A2";

    @Test
    void twoFriendsPlayToTheEndThroughAReloadAndARestart() {
        open("/play/battleship")
                .press("A friend")
                .press("Mini 4×4")
                .see("2 ships in 16 cells")
                .press("Get a link to send");
        String link = anne.find(".copy-link input").getDomProperty("value");
        try (Browser mary = browser()) {
            mary.visit(link).see("Calico Jack").press("Shuffle").press("Begin the battle");
            mary.see("Now wait for Barnet");

            // Only Anne's cruiser reaches the server. A reload finds it even without her draft, and she moves it.
            anne.see("Begin the battle").run(LOSE_THE_SUBMARINE);
            anne.press("Begin the battle").find("[data-turn='1']");
            String sent = position("cruiser");
            anne.run("sessionStorage.removeItem(" + DRAFT + ")");
            anne.reload();
            assertThat(position("cruiser")).isEqualTo(sent);
            arrangeAlongTheTop();
            anne.press("Begin the battle");
            assertThat(anne.find(".near .cells").getDomAttribute("aria-label"))
                    .contains("cruiser, A1 to A3", "submarine, B1 to B2");

            playOut(mary);

            mary.see("You win!").see("The black flag still flies");
            anne.see("Jack is in irons").inspect("dawn");
            assertThat(anne.all(".near .wreck")).hasSize(2);
            assertThat(anne.all(".far .ship")).hasSize(2);

            anne.press("Play again");
            mary.press("Accept the rematch").see("Begin the battle");
            assertThat(anne.see("Begin the battle").address()).isNotEqualTo(link);
        }
    }

    @Test
    void oneClickBeginsAClassicBattleAndTheKeyboardFires() {
        open("/play/battleship").see("5 ships in 100 cells").inspect("options");
        anne.press("Play").see("Begin the battle").inspect("classic-placing").press("Begin the battle");
        anne.find(".far.under-fire [data-at=A1]:focus");
        anne.pressKeys(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ENTER);
        anne.see("You fired at B2").inspect("classic");
        assertThat(anne.all(".near .ship")).hasSize(5);
    }

    @Test
    void touchingShipsAndTheLastShotsAreRightInATabThatSawNothingHappen() {
        try (LibraryPlayer mary = new LibraryPlayer(server, "Mary Read of Negril")) {
            open("/play/battleship").press("A friend").press("Mini 4×4");
            String code = anne.press("Get a link to send").roomCode();
            mary.join(code);
            mary.move(code, Map.of("kind", "place", "ship", "submarine", "cells", List.of("A1", "A2")));
            mary.move(code, Map.of("kind", "place", "ship", "cruiser", "cells", List.of("A3", "B3", "C3")));
            anne.see("Begin the battle").run(TOUCHING_DRAFT);
            anne.reload();
            for (String name : List.of("cruiser", "submarine")) {
                String before = position(name);
                ship(name).sendKeys(Keys.ENTER);
                anne.gone("[aria-label='" + before + "']");
                ship(name).sendKeys(Keys.ENTER);
                anne.find("[aria-label='" + before + "']");
            }
            anne.press("Begin the battle").find("[data-phase=firing]");
            if (anne.all(".far.under-fire").isEmpty()) {
                mary.move(code, Map.of("kind", "fire", "at", "D1"));
            }
            fire(anne, "A1");
            mary.move(code, Map.of("kind", "fire", "at", "D2"));
            anne.see("fired at D2");
            fire(anne, "A2");
            mary.move(code, Map.of("kind", "fire", "at", "B3"));

            anne.openTab(server.url("/r/" + code));
            assertThat(anne.find(".near .cells").getDomAttribute("aria-label")).contains(TOUCHING);
            assertThat(anne.find(".shot-log").getText())
                    .containsSubsequence("You fired at A2: the submarine is sunk!", "fired at B3: hit!");
            anne.find(".far .latest.sunk[data-at=A2]");
            anne.find(".near .latest.hit[data-at=B3]");
            assertThat(anne.all(".far .ship")).hasSize(1);
            assertThat(anne.onAPhone().all(".scoreboard thead bdi"))
                    .allMatch(name -> name.getRect().getWidth() > 30)
                    .extracting(WebElement::getText)
                    .containsExactly("You", "Mary Read of Negril");
            anne.run("arguments[0].scrollIntoView({ block: 'end' })", anne.find(".legend"));
            anne.inspect("touching");

            mary.ask(new ClientMessage.Resign(code));
            anne.see("You win!");
            assertThat(anne.find(".far .cells").getDomAttribute("aria-label")).contains(TOUCHING);
        }
    }

    /** Mary knows where to aim. Anne fires along the diagonals, where no cruiser can lie whole. */
    private void playOut(Browser mary) {
        List<String> marys = List.of("B1", "D4", "B2", "A1", "A2", "A3");
        List<String> annes = List.of("A1", "B2", "C3", "D4", "A4", "D1");
        anne.find("[data-phase=firing]");
        boolean anneFirst = !anne.all(".far.under-fire").isEmpty();
        for (int round = 0; round < marys.size(); round++) {
            if (anneFirst) {
                fire(anne, annes.get(round));
            }
            fire(mary, marys.get(round));
            if (round == 2) {
                anne.see("B2: the submarine is sunk!");
                anne.expectInConsole("/ws");
                mary.expectInConsole("/ws");
                server.restart(() -> List.of(anne, mary).forEach(each -> each.find(".offline")));
                List.of(anne, mary).forEach(each -> each.gone(".offline"));
            } else if (round == 3) {
                anne.see("A1: hit!").inspect("battle");
                mary.driver.navigate().refresh();
                mary.find(".far .wreck");
            }
            if (!anneFirst && round < marys.size() - 1) {
                fire(anne, annes.get(round));
            }
        }
    }

    private static void fire(Browser player, String at) {
        player.waitFor(
                "Your turn in the title",
                () -> String.valueOf(player.driver.getTitle()).startsWith("Your turn"));
        player.click(".far.under-fire [data-at=" + at + "]").see("You fired at " + at);
    }

    /** Replaces the random draft with a known one, and then turns, steers and drags its ships into rows A and B. */
    private void arrangeAlongTheTop() {
        anne.run(KNOWN_DRAFT);
        anne.reload();
        ship("cruiser").sendKeys(Keys.ARROW_LEFT);
        ship("cruiser").sendKeys(Keys.ARROW_UP);
        ship("submarine").click();
        anne.find("[aria-label='Submarine, C2 to C3']");
        int cell = ship("cruiser").getRect().getHeight();
        new Actions(anne.driver).dragAndDropBy(ship("submarine"), -cell, -cell).perform();
    }

    private WebElement ship(String name) {
        return anne.find("[data-ship=" + name + "]");
    }

    private String position(String name) {
        return String.valueOf(ship(name).getDomAttribute("aria-label"));
    }
}
