package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Quick matches between people who have asked for different things. */
class QueueIT extends BrowserTestBase {

    @Test
    void thoseWhoWaitAreShownWithTheirTermsWhichOnePressAccepts() {
        TimeControl clock = new TimeControl(180, 2);
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            ben.ask(new ClientMessage.Queue("battleship", Payload.of(Map.of("board", "mini")), clock, false));
            String terms = "3 min + 2 s a move · Board: mini";
            anne.onAPhone().visit(server.url("/")).see("Someone is waiting").see(terms);
            anne.click("[data-game=battleship] > a").see("Waiting to play now").see(terms);
            anne.press("Quick match").press("5 min + 3 s").doublePress("Find an opponent");
            anne.see("Looking for an opponent").reload().see("5 min + 3 s a move · Rated");
            anne.see("Others are waiting on different terms").inspect("queue-others");
            assertThat(anne.all(".waiters li")).hasSize(1);

            String code = anne.doublePress("Accept").roomCode();
            assertThat(ben.room.join().room()).isEqualTo(code);
            assertThat(ben.room.join().clock()).isEqualTo(clock);
            anne.back().arriveAt("/");
        }
    }

    @Test
    void backAndForwardNeverJoinTheQueue() {
        open("/").press("Quick match").see("Looking for an opponent");
        anne.press("Leaderboards").back().arriveAt("/play/battleship").see("Opponent");

        anne.click(".brand").press("Quick match").see("Looking for an opponent");
        anne.visit("about:blank").back().arriveAt("/play/battleship").see("Opponent");

        anne.click(".brand").press("Quick match").see("Looking for an opponent");
        anne.run("const now = Date.now; Date.now = () => now() + 10000");
        anne.doublePress("Play a bot instead").roomCode();
        anne.back().arriveAt("/").see("Pick up where you left off");
        assertThat(anne.all(".unfinished li")).hasSize(1);
        assertThat(anne.all(".game-alert")).isEmpty();
    }

    @Test
    void aFriendsArrivalEndsTheSearchForAStranger() {
        String code = open("/").press("Play a friend").roomCode();
        anne.click(".brand").press("Quick match").see("No clock · Rated");
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            ben.join(code);
            anne.see("no longer looking for an opponent").see("Go to the game").gone(".queue");
        }
    }
}
