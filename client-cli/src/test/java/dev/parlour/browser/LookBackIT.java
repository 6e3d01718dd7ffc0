package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class LookBackIT extends RoomTestBase {
    @Test
    void aPlayerStepsBackAndIsToldOfTheirTurnWithoutLosingTheirPlace() throws IOException {
        create("'game':'chess','seat':0");
        anne.visit(link()).see("One seat is waiting");
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            ben.join(code);
            move("e2", "e4");
            ben.move(code, Map.of("kind", "move", "text", "e5"));
            move("g1", "f3");

            // The focus is on the square that was clicked.
            anne.pressKeys(Keys.ARROW_LEFT).see("Looking back at step 2 of 3.");
            anne.find(".past [aria-label^='g1, white knight']");
            ben.move(code, Map.of("kind", "move", "text", "Nc6"));
            seeInView(".past-position p", "Your turn. Looking back at step 2 of 4.");

            anne.click(".past [data-square=d2]").click(".past [data-square=d4]");
            anne.pressKeys(Keys.HOME).see("Looking back at the start.").inspect("look-back");
            anne.press("Return").gone(".past").find(MY_TURN + " [aria-label^='d2, white pawn']");

            anne.reload().press("Nf3").see("step 3 of 4");
            anne.pressKeys(Keys.ARROW_RIGHT).gone(".past");

            anne.click("[aria-label='Step back']").see("step 3 of 4");
            ben.ask(new ClientMessage.Takeback(code, null, null));
            anne.press("Accept the takeback").gone(".past");
            assertThat(anne.find(".sheet").getText()).contains("Nf3").doesNotContain("Nc6");
        }
    }
}
