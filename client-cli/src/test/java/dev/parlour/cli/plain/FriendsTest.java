package dev.parlour.cli.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two friends at the line-by-line client, who come and go. */
class FriendsTest extends CommandTestBase {
    private static final String INVITE = "play chess --private";
    private static final String SIDES_SWAPPED = "Bob [guest] (1500?) against Anne";

    @TempDir
    Path home;

    private RunningCommand anne(String command) throws IOException {
        return asUser(true, home.resolve("anne"), command + " --name Anne");
    }

    private RunningCommand bob(String command) throws IOException {
        return asUser(true, home.resolve("bob"), command + " --name Bob");
    }

    /** Plays a move each, so that the game counts. Anne is White. */
    private static void open(RunningCommand anne, RunningCommand bob) throws IOException {
        anne.sees("abort calls").type("e4");
        bob.sees("played e4").type("e5");
        anne.sees("played e5");
    }

    @Test
    void aRoomWaitsForItsHostWhoIsToldWhereverTheyAre() throws Exception {
        RunningCommand host = anne(INVITE + " --clock 300+2");
        String code = host.roomCode();
        host.endInput().succeeds();
        RunningCommand atTheMenu = anne("play").sees("Which game?");
        RunningCommand bob =
                bob("play --join " + code).sees("5 min + 2 s a move").sees("Waiting for Anne to come back");

        atTheMenu.reports("Your game of Chess is waiting for you. Go to it with: ./parlour play --join " + code);
        atTheMenu.type("resume").sees("[You 5:00");
        bob.sees("Anne [guest] (1500?) against Bob [guest]");
    }

    @Test
    void limitsAreStatedAndAnAbsenceIsCountedDown() throws Exception {
        RunningCommand anne = anne(INVITE).sees("A player may take 10 min over a move and be away for 1 min.");
        RunningCommand bob = bob("play --join " + anne.roomCode());
        open(anne, bob);
        bob.endInput().succeeds();

        assertThat(bob.err()).contains("Your game is kept for 1 min.");
        anne.sees("to come back, or forfeits.");
    }

    @Test
    void aGameCanBeCalledOffOnlyUntilEveryoneHasMoved() throws Exception {
        RunningCommand anne = anne(INVITE);
        RunningCommand bob = bob("play --join " + anne.roomCode());
        bob.sees("abort calls the game off").type("abort");
        anne.sees("Game over, with no result (called off)");

        RunningCommand leaver = atATerminal("play chess");
        RunningCommand stayer = atATerminal("play chess").sees("abort calls");
        assertThat(leaver.sees("abort calls").type("quit").status()).isZero();
        assertThat(leaver.err()).contains("called off");
        assertThat(stayer.sees("with no result").out()).doesNotContain("Your rating");
    }

    @Test
    void anOldLinkAndAWatcherFollowTheRematch() throws Exception {
        RunningCommand anne = anne(INVITE);
        String first = anne.roomCode();
        RunningCommand bob = bob("play --join " + first);
        RunningCommand watcher = atATerminal("play --watch " + first).sees("Room " + first);
        open(anne, bob);
        watcher.sees("Only other watchers hear you");
        anne.type("resign").sees("Type rematch").type("rematch");
        bob.sees("Anne offers a rematch").type("rematch").sees(SIDES_SWAPPED);
        watcher.sees(SIDES_SWAPPED);
        bob.endInput().succeeds();

        RunningCommand back =
                bob("play --join " + first).sees("a rematch followed").sees(SIDES_SWAPPED);
        back.type("d4");
        watcher.sees("played d4");
        assertThat(back.out()).doesNotContain("Game over");
        atATerminal("play --join " + first).sees("That game is over").sees(SIDES_SWAPPED);
    }

    @Test
    void chatSaidWhileAwayArrivesAndNoLineIsPrintedTwice() throws Exception {
        RunningCommand anne = anne(INVITE);
        String code = anne.roomCode();
        RunningCommand bob = bob("play --join " + code);
        open(anne, bob);
        bob.endInput().succeeds();
        anne.type("say back soon?").sees("<Anne> back soon?");
        bob = bob("play --join " + code).sees("<Anne> back soon?");

        anne.type("resign").sees("Type rematch").type("rematch");
        bob.sees("Anne offers a rematch").type("rematch").sees(SIDES_SWAPPED).type("say again");
        assertThat(anne.sees("<Bob> again").out()).containsOnlyOnce("back soon?");
    }

    @Test
    void anOfferStandsInThePromptAndItsRefusalIsTold() throws Exception {
        RunningCommand anne = anne(INVITE);
        RunningCommand bob = bob("play --join " + anne.roomCode());
        open(anne, bob);
        anne.type("draw").sees("You offer a draw").type("Nf3");
        bob.sees("A draw is on offer: type draw to take it. A move declines it.")
                .type("Nc6");

        anne.sees("declined");
    }

    @Test
    void aNewNameReachesTheOpponent() throws Exception {
        RunningCommand anne = anne(INVITE);
        RunningCommand bob = bob("play --join " + anne.roomCode());
        open(anne, bob);
        bob.endInput().succeeds();
        bob("play").type("register\nRobert\nswordfish\nswordfish");

        anne.sees("Bob [guest] is now Robert.");
    }

    @Test
    void aLineEnteredTwiceIsOneMove() throws Exception {
        RunningCommand anne = anne("play life-duel --bot easy").sees("Your move as");
        anne.type("pass\npass").sees("That line came twice, and counts once.");
        anne.type("resign").sees("Game over");

        assertThat(anne.out()).containsOnlyOnce("You pass");
    }

    @Test
    void oneEntryAcceptsTheTermsOfSomeoneElseInTheQueue() throws Exception {
        RunningCommand anne =
                anne("play battleship --option board=mini --clock 30/move").sees("Looking for");
        RunningCommand bob = bob("play battleship").sees("1. Board mini, 30 s a move, rated");
        anne.sees("1. Board classic, no clock, rated");
        bob.type("1").sees("Place your");

        assertThat(bob.out()).containsPattern("Room \\w+: battleship \\(board mini, 30 s a move\\)");
        anne.sees("Place your");
    }

    @Test
    void aLinkToLookOnTakesNoSeat() throws Exception {
        RunningCommand anne = anne(INVITE);
        String code = anne.roomCode();
        String site = "http://127.0.0.1:" + server.port();
        atATerminal("play --join " + site + "/watch/" + code).sees("Room " + code);
        atATerminal("play").type("chess\njoin\n" + site + "/watch/" + code).sees("Room " + code);
        assertThat(piped("play --join " + site + "/replay/" + code).status()).isEqualTo(1);
        assertThat(piped("bot --game chess --join " + site + "/watch/" + code).status())
                .isEqualTo(2);

        RunningCommand bob = bob("play --join " + code);
        open(anne, bob);
        anne.type("resign").sees("Game over");
        assertThat(piped("play --join " + site + "/replay/" + code).succeeds()).contains("e4", "e5");
    }
}
