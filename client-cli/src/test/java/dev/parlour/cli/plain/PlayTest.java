package dev.parlour.cli.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest extends CommandTestBase {
    private static final String MINI = "play battleship --plain --option board=mini";

    private static void assertOneWins(RunningCommand one, RunningCommand other) throws Exception {
        assertThat(one.status()).isZero();
        assertThat(one.out() + other.succeeds())
                .containsOnlyOnce("you win (fleet sunk)")
                .containsOnlyOnce("you lose");
    }

    @Test
    void twoPeopleMeetInTheQueue() throws Exception {
        assertOneWins(
                piped(MINI).type(sweep(4)).endInput(),
                piped(MINI).type(sweep(4)).endInput());
    }

    @Test
    void twoPeopleMeetByCodeAndAThirdWatches() throws Exception {
        RunningCommand host = piped(MINI + " --private").type(sweep(4)).endInput();
        String code = host.roomCode();
        RunningCommand watcher = piped("play --watch " + code).sees("Room " + code);
        String link = "http://127.0.0.1:" + server.port() + "/r/" + code;

        assertOneWins(
                host,
                new RunningCommand(false, "play --join " + link).type(sweep(4)).endInput());
        assertThat(watcher.succeeds()).contains("fired at A1", "wins (fleet sunk)");
    }

    @ParameterizedTest
    @CsvSource({"easy, classic, 10", "normal, quick, 7", "HARD, Mini, 4"})
    void aPersonFinishesAGameAgainstABot(String level, String board, int size) throws Exception {
        RunningCommand run = piped("play Battleship --bot " + level + " --option board=" + board)
                .type(sweep(size))
                .endInput();

        assertThat(run.succeeds()).contains("(fleet sunk)");
    }

    @Test
    void menusAskForWhatWasNotGiven() throws Exception {
        assertThat(piped("play")
                        .type("0\n\nbattle\n2\nmini\n1\n" + sweep(4))
                        .endInput()
                        .succeeds())
                .contains("2. Play a bot", "board mini", "Game over");
    }

    @Test
    void noWrongLineLosesATurn() throws Exception {
        RunningCommand run = piped(MINI + " --bot easy --clock 300+2")
                .type("\uFEFFa1 down\r\nclear\n\n???\nA1 B2 C3\n" + "x".repeat(9000) + "\nA1-A3\nsubmarine c1 down")
                .type("z9\nfire!\nB 4\nb4\nresign")
                .endInput();

        assertThat(run.succeeds())
                .contains("A S S S . ", "D S . . . ", "[You 5:00", "such as B4", "(by resignation)")
                .containsOnlyOnce("You fired at");
    }

    @Test
    void quittingALiveGameResignsIt() throws Exception {
        RunningCommand stayer = piped(MINI).type(sweep(4)).endInput();
        RunningCommand leaver = piped(MINI).type("auto\nA1\nquit");

        assertThat(leaver.status()).isZero();
        assertThat(leaver.err()).contains("left the game");
        stayer.sees("you win (by resignation)");
    }

    @Test
    void aPipeCanAskForARematch() throws Exception {
        RunningCommand run = piped(MINI + " --bot easy")
                .type("auto\nresign\nrematch\n" + sweep(4))
                .endInput();

        assertThat(run.succeeds()).containsSubsequence("(by resignation)", "Room ", "(fleet sunk)");
    }

    @Test
    void atATerminalCommandsWorkWhileWaiting() throws Exception {
        RunningCommand anne = atATerminal(MINI + " --private --name Anne");
        RunningCommand bob =
                atATerminal("play --name Bob --join " + anne.roomCode()).sees("Place your");
        anne.sees("Place your").type("auto").sees("Waiting for Bob").type("b4").sees("not your move");
        anne.type("say hurry up");
        bob.sees("<Anne> hurry up").type("auto").sees("afloat");
        anne.type("draw");
        bob.sees("Anne offers a draw").type("decline");
        anne.sees("No draw").type("resign").sees("you lose").type("rematch");
        bob.sees("Anne offers a rematch").type("quit");
        anne.sees("Bob has left").type("quit");

        assertThat(anne.status()).isZero();
        assertThat(bob.status()).isZero();
    }
}
