package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LobbyIT extends BrowserTestBase {

    @Test
    void theFirstLoadIsSmallAndOneClickStartsAGame() {
        open("/").see("Battleship").inspect("lobby");
        Object bytes =
                anne.run("return performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)");
        System.out.println("The first load is " + bytes + " bytes");
        assertThat((Long) bytes).isBetween(10_000L, 150 * 1024L);

        anne.press("Play a bot").see("Your turn").inspect("room");
        open("/play/chess")
                .see("Opponent")
                .inspect("game")
                .press("A friend")
                .press("Get a link to send")
                .see("One seat is waiting")
                .inspect("invitation");

        anne.press("Leave the room").see("Play a bot").see("Battleship");
        anne.back().arriveAt("/play/chess");
    }
}
