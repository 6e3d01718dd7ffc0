package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import org.junit.jupiter.api.Test;

class ChallengeIT extends BrowserTestBase {

    @Test
    void challengesAreReceivedBlockedAcceptedAndSent() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben");
                LibraryPlayer cleo = new LibraryPlayer(server, "Cleo")) {
            ben.ask(new ClientMessage.Register("Ben", "open sesame"));
            open("/account").fill("register", "Anne", "open sesame").click("#register > button");
            anne.see("Guests can challenge you.");

            challenge(cleo);
            anne.see("Cleo (guest) challenges you to Chess.").inspect("challenge-received");
            anne.click(".challenge-alert .row > :nth-child(3)")
                    .see("Guests are blocked.")
                    .gone(".challenge-alert");

            String room = challenge(ben);
            anne.reload().see("You play Black").press("Accept").find(".room[data-status=playing]");
            ben.ask(new ClientMessage.Resign(room));

            open("/").click(".finished a.challenge").press("Rated").inspect("challenge-form");
            anne.press("Send the challenge").see("Waiting for Ben to accept").inspect("challenge-sent");
            var received = ((ServerMessage.Challenges) ben.ask(new ClientMessage.Challenges())).received();
            assertThat(received)
                    .singleElement()
                    .matches(sent -> sent.rated() && sent.game().equals("chess"));
            ben.ask(new ClientMessage.Leave(received.get(0).room()));
            anne.see("The challenge was declined");

            open("/players/ben").press("Challenge").press("Send the challenge");
            anne.see("Ben has declined your last challenge.");
        }
    }

    private static String challenge(LibraryPlayer from) {
        return ((ServerMessage.Room) from.ask(new ClientMessage.Challenge("Anne", "chess", null, null, null, 0, null)))
                .room();
    }
}
