package dev.parlour.cli.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.FullScreenTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.ClientMessage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Challenges between a full-screen client and plain ones. */
class ChallengeMenusTest extends FullScreenTestBase {
    @TempDir
    Path bensFolder;

    private VirtualTerminal anne() {
        var anne = open("Anne", VirtualTerminal.NO_CHOICES);
        return anne.choose("Name and account")
                .choose("Register")
                .type("Anne\nswordfish\nswordfish\n")
                .await("logged in as");
    }

    private RunningCommand ben(String command) throws IOException {
        return asUser(true, bensFolder, command);
    }

    private void registerBen() throws Exception {
        ben("play").type("register\nBen\nhalibut\nhalibut\nquit").succeeds();
    }

    @Test
    void aChallengeIsAcceptedAndTheOpponentIsThenOfferedAgain() throws Exception {
        var anne = anne();
        registerBen();
        RunningCommand ben =
                ben("play chess --challenge aNNE --rated --clock 5m+3").sees("Waiting for Anne");
        anne.await("Ben challenges you ·")
                .press(Key.Named.GO)
                .await("Decide later")
                .await("5 min + 3 s a move, rated");
        String code = anne.choose("Accept").roomCode();
        ben.sees("abort calls");
        assertThat(anne.screen()).doesNotContain("challenges you ·");
        boolean benIsWhite = !new ParlourApi(settings().server())
                .listings(List.of(code))
                .get(0)
                .players()
                .get(0)
                .name()
                .equals("Anne");
        if (benIsWhite) {
            ben.sees("Your move").type("e4");
            anne.await("Your move").type("e5\n");
            ben.sees("Anne played e5");
        } else {
            anne.await("Your move").type("e4\n");
            ben.sees("Anne played e4").type("e5").sees("played e5");
        }
        ben.type("resign").sees("Type rematch");
        anne.await("Game over").backTo("What shall we play?");

        anne.choose("Challenges").choose("Challenge a player").choose("Ben").choose("Battleship");
        anne.choose("Mini").choose("No clock").choose("Unrated").await("Waiting for Ben");
        ben.reports("Anne challenges you to Battleship. Board mini, no clock, unrated.")
                .type("decline anne")
                .sees("You have declined");
        anne.await("Ben has declined");
        assertThat(ben.err()).doesNotContain("Your game of Battleship");

        anne.backTo("What shall we play?")
                .choose("Challenges")
                .choose("Challenge a player")
                .choose("Ben");
        anne.choose("Battleship").choose("Mini").choose("No clock").choose("Unrated");
        anne.await("Ben has declined your last challenge.");
        assertThat(anne.screen()).doesNotContain("Still trying");

        anne.backTo("What shall we play?")
                .choose("Chess")
                .choose("Leaderboards")
                .await("Ben");
        anne.press(Key.Arrow.DOWN).await("Enter: challenge").type("\n").await("Which variant?");
    }

    @Test
    void aChallengeWaitsForTheNextStartAndIsNeverResumedUnasked() throws Exception {
        registerBen();
        var anne = anne();
        anne.choose("Chess").choose("Challenge a player").await("player's name").type("bne\n");
        anne.choose("Standard").choose("No clock").choose("Unrated").choose("White");
        // A mistyped name is asked for again, and the terms are kept.
        String code =
                anne.await("No registered player has that name").type("ben\n").roomCode();
        RunningCommand ben =
                ben("play chess").reports("You play Black. Type accept Anne").sees("Looking for");
        assertThat(ben.out()).doesNotContain("Resuming");
        ben.type("accept Anne").sees("Room " + code);
        anne.await("Your move");
    }

    @Test
    void aCancelledChallengeIsNotSaidToStayOpen() throws Exception {
        registerBen();
        var request = new ClientMessage.Challenge("Ben", "chess", null, null, null, null, null);
        var anne = open("Anne", VirtualTerminal.entering(request)).await("Waiting for Ben");

        anne.type("/").choose("Leave the room").await("What shall we play?");

        assertThat(anne.screen()).doesNotContain("stays open");
    }

    @Test
    void aBlockHoldsUntilItIsLifted() throws Exception {
        var anne = anne();
        RunningCommand guest =
                atATerminal("play chess --name Ben --challenge Anne").sees("Waiting for Anne");
        anne.choose("Challenges \\(1\\)")
                .choose("From Ben \\[guest\\]")
                .choose("Block all guests")
                .await("no more challenges from all guests");
        guest.sees("declined");
        assertThat(piped("play chess --challenge Anne").failsWith(2))
                .hasLineCount(1)
                .contains("only from registered players");
        assertThat(piped("play chess --challenge Nobody").failsWith(2))
                .hasLineCount(1)
                .contains("player");

        anne.choose("Blocked players").choose("Unblock all guests").await("from all guests again");
        RunningCommand next = atATerminal("play")
                .type("challenges\nback\nchallenge Anne\nchess\nnone\nstandard\nunrated\nrandom")
                .sees("Waiting for Anne");
        anne.await("challenges you ·");
        next.type("quit").succeeds();
        anne.await("is no longer open").awaitGone("challenges you ·");
    }
}
