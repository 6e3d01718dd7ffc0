package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Catalog;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A table of four, from its waiting room to its result. */
class ManySeatsIT extends RoomTestBase {
    @Override
    Catalog catalog() {
        return new Catalog(List.of(new CountingGame()));
    }

    @Test
    void friendsSitAsPartnersAndBotsStandInForThem() {
        seatPartnersAgainstBots();

        server.skip(Duration.ofMinutes(11));
        host().see("A bot is playing for you.");
        friend().see("A bot plays for Anne.").see("Your turn");
        host().inspect("stand-in").press("Take my seat back").gone(".alert.offer");

        friend().press("Resign").see("A bot plays your seat to the end.").press("Yes, resign");
        anne.see("You have resigned, and are watching.").reload().see("You have resigned, and are watching.");
        assertThat(anne.all(".alert.offer")).isEmpty();

        host().see("A bot plays for Ben.").press("Count").see("You and Ben win!");
        anne.see("bots take the seats of those who have left").click(".brand");
        anne.see("With Ben (guest), against 2 bots").see(".finished .tag", "Won"::equals);
    }

    private void seatPartnersAgainstBots() {
        create("'game':'counting'");
        anne.visit(link()).see("3 seats are waiting");
        friendTab = guest("Ben", server.url(""));
        anne.visit(link()).see("or when Anne starts it").see("[data-seat='1']", seat -> seat.contains("Ben"));
        assertThat(anne.text()).doesNotContain("Add a bot", "Start with");
        anne.click("[aria-label='Sit here, seat 3']");

        host().see("[aria-label='Team 1']", team -> team.contains("Ben"));
        anne.press("Add a bot").see("Start with a bot").inspect("waiting-room");
        anne.press("Remove").press("Start with 2 bots").see("Your turn");
        anne.see(".players", plates -> plates.contains("partner"));
    }
}
