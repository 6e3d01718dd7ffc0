package dev.parlour.cli.roompage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.FullScreenTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.TimeControl;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Premoves, takebacks and looking back, at full-screen terminals. */
class EarlierMovesOnScreenTest extends FullScreenTestBase {
    @Test
    void friendsPremoveLookBackAndAgreeATakeback() {
        var anne = host("chess", new TimeControl(600, 0));
        var ben = guest(anne).await("10:00 waits").type("e5\n").await("Premove: e7e5");
        anne.await("Your move").type("e4\n").await("›e5").awaitGone("waits");

        ben.await("›e5").type("e5e4\n").await("{♟}");
        anne.type("Nf3\n");
        ben.await("Premove e5e4 is dropped.").type("Nc6\n").await("›Nc6");

        ben.type("<").await("Looking back at move 3 of 4").await("›Nf3");
        anne.await("›Nc6").type("Bb5\n");
        assertThat(ben.await("move 3 of 5. It is your move.").screen()).doesNotContain("Bb5", "Pick a piece");
        ben.press(Key.Named.HOME).await("at the start").press(Key.Arrow.RIGHT).await("›e4");
        ben.press(Key.Named.END).await("›Bb5").type("/").choose("Take back your move");
        anne.await("Ben asks to take back a move.").type("/").choose("Decline the takeback");
        ben.await("declined");

        anne.type("O-O\n").await("Premove: e1g1").type("/").choose("Take back your move");
        ben.await("Anne asks").type("/").choose("Grant the takeback").await("One move was taken back.");
        assertThat(anne.await("›Nc6").screen())
                .contains("Your move", "Premove e1g1 is dropped.")
                .doesNotContain("O-O");
    }

    @Test
    void lookingBackShowsTheFleetAsItWasAndOffersNoTakeback() {
        var anne = open("Anne", VirtualTerminal.creating("battleship", null, Level.EASY));
        anne.await("Start your carrier").type("r").await("Your shot!").type("b4\n");
        anne.await(Pattern.compile("(?s)You +B4.*Your shot!"));
        assertThat(anne.type("/").await("Look back").screen()).doesNotContain("Take back");
        anne.choose("Look back")
                .await("Looking back at move")
                .press(Key.Arrow.LEFT)
                .awaitGone("B4");
        assertThat(anne.screen()).contains("Your fleet", " S ").doesNotContain("Your shot!", "aim at");
        anne.press(Key.Named.HOME).await("at the start").await("The fleets are taking position");
    }
}
