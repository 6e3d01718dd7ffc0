package dev.parlour.cli.fullscreen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

/** The mouse in the real client, from the bytes that a terminal sends. */
class MouseTest extends FullScreenTestBase {

    @Test
    void menusAndHintsAreClickedAndQuittingGivesTheMouseBack() {
        var anne = open("Anne", VirtualTerminal.NO_CHOICES);
        anne.type(anne.find("› 1").report(65, 'M').repeat(2)).await("› 3");
        anne.click("Your games").awaitGone("What shall we play?").click("Esc: back");
        ScreenPoint quit = anne.find("Quit");
        Awaitility.await().until(anne::reportsMouse);
        anne.click(quit).awaitEnd();
        assertThat(anne.reportsMouse()).isFalse();
    }

    @Test
    void anInvitationCanBeSelectedAndThenTheGameAndItsReplayAreClicked() {
        var anne = host("chess", null).await("A friend can open this link");
        Awaitility.await().until(() -> !anne.reportsMouse());
        guest(anne);
        anne.await("Your move");
        Awaitility.await().until(anne::reportsMouse);
        ScreenPoint e2 = anne.find("a    b").plus(20, -4);
        anne.click(e2).await("(♙)").type(e2.report(2, 'M')).awaitGone("(♙)");
        anne.drag(e2, e2.plus(0, -4)).await("Their move");
        anne.click("/: more").click("Resign").click("Yes, resign").await("you lose");

        anne.click("Esc: menu")
                .click("Your games")
                .awaitGone("What shall we play?")
                .click("Chess")
                .await("The start");
        anne.click(anne.find("░").plus(19, 0)).awaitGone("The start");
    }

    @Test
    void atATableTheSeatsAreClickedAndTheLinkCanBeSelected() {
        var anne = host("spades", null).click("Team B  free").click("Add a bot: easy");
        anne.await("2 of 4 seats taken.").click("http").await("Now drag over the text");
        Awaitility.await().until(() -> !anne.reportsMouse());
        anne.press(Key.Arrow.DOWN).awaitGone("Now drag over the text");
        Awaitility.await().until(anne::reportsMouse);
        anne.click("Press S").await("Start the game now?");
    }
}
