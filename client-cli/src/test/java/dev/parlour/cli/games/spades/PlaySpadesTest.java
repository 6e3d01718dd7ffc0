package dev.parlour.cli.games.spades;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.games.spades.Cards;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlaySpadesTest extends CommandTestBase {

    @Test
    void aPipePlaysAGameWhoseEveryBidCardAndTrickIsToldOnce() throws Exception {
        // Each round of the deck holds a playable card, and the others are refused without a request to the server.
        String everyCard = (String.join("\n", Cards.DECK) + "\n").repeat(SpadesRoomView.TRICKS);
        String out = piped("play spades --bot easy --option hands=1")
                .type(("nil\n" + everyCard).repeat(3))
                .endInput()
                .succeeds();
        List<String> firstHand =
                out.substring(0, out.indexOf(" and took ")).lines().toList();
        assertThat(firstHand)
                .filteredOn(line -> line.matches(".* bid (nil|\\d+)\\."))
                .hasSize(4)
                .contains("You bid nil.");
        assertThat(firstHand)
                .filteredOn(line -> line.contains(" played the "))
                .hasSize(52)
                .doesNotHaveDuplicates();
        assertThat(firstHand)
                .filteredOn(line -> line.contains(" took the trick."))
                .hasSize(13);
        assertThat(out)
                .doesNotContain("Waiting for Bot")
                .contains("[partner]", "Playable: ", "Contracts: We ", "Game over")
                .containsPattern("You (made|failed) nil");
    }
}
