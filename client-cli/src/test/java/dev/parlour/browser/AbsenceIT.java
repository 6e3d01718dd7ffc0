package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

/** What each player is told while the other is away, offline or slow. */
class AbsenceIT extends RoomTestBase {

    @Test
    void aGameWaitsForWhoeverIsMissingAndThenCountsDownToAForfeit() {
        create("'game':'chess','options':{'variant':'relaxed'}");
        friendTab = guest("Ben", server.url(""));
        anne.visit(link()).see("Waiting for Anne to come back").see("No clock · Variant: relaxed · Unrated");
        anne.see("may take 10 minutes over a move, and be away for 1 minute.").inspect("waiting-for-host");
        anne.visit("about:blank");
        host().visit(link()).see("Waiting for Ben to come back");
        friend().visit(link());
        seeInView(".alert.opening", "No clock · Variant: relaxed · Unrated");

        host();
        seeInView(".plate.moving [role=timer]", "(10:00|9:\\d\\d)\\sto move");
        move("e2", "e3");
        friend();
        move("e7", "e6").visit("about:blank");
        host();
        seeInView(".alert.countdown", "Ben has (1:00|0:\\d\\d) to come back, or forfeits.");
        anne.inspect("countdown");
        friend().visit(link()).see("Waiting for Anne");
        host().gone(".alert");

        server.skip(Duration.ofSeconds(545));
        anne.reload();
        seeInView(".alert.countdown", "Move within 0:\\d\\d, or you lose.");
        friend();
        seeInView(".alert.countdown", "Anne has 0:\\d\\d to move, or forfeits.");
        server.skip(Duration.ofMinutes(1));
        seeInView(".outcome", "You win!\nA player took too long over a move.*");
    }

    @Test
    void anOfflinePlayerSeesTheirClockRunAndThatTheirLineWasNotSent() {
        anne.expectInConsole("WebSocket connection");
        anne.expectInConsole("net::ERR_");
        create("'game':'chess','clock':{'initial':300,'increment':3},'seat':1");
        anne.visit(link()).see("5 min + 3 s a move · Unrated").inspect("invitation");
        friendTab = guest("Ben", server.unreliableUrl(""));
        anne.visit(server.unreliableUrl("/r/" + code));
        move("e2", "e4");
        host();
        move("e7", "e5");
        friend().find(MY_TURN);

        server.cutOff();
        seeInView(".alert.countdown", "You are offline. Get back within about (1:00|0:\\d\\d), or you lose.");
        String before = anne.find(".plate.moving .clock").getText();
        anne.see(".plate.moving .clock", face -> face.compareTo(before) < 0);
        chat("Still there?").see("Still there? Not sent.").inspect("unsent");

        server.reconnect();
        anne.gone(".alert").press("Send again").see("Ben (guest) Still there?").gone(".unsent");
        assertThat(host().see("Still there?").all(".chat [role=log] p")).hasSize(1);
    }
}
