package dev.parlour.cli.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import org.junit.jupiter.api.Test;

/** Premoves, takebacks and looking back, line by line. */
class EarlierMovesTest extends CommandTestBase {
    @Test
    void friendsPremoveAndAgreeATakeback() throws Exception {
        RunningCommand anne = atATerminal("play chess --private --side white --name Anne --clock 600+0");
        RunningCommand ben = atATerminal("play --name Ben --join " + anne.roomCode());
        ben.sees("Your clock starts after your first move.").sees("Waiting for Anne");
        ben.type("hello").sees("That is no premove").type("d5\nCancel").sees("Premove d7d5 is cancelled.");
        ben.type("e7").sees("pawn on e7 where?").type("e5").sees("Premove e7e5 is played when");
        anne.sees("Which piece?").type("e4").sees("Ben played e5.");
        ben.sees("You played e5.").type("say ready").sees("<Ben> ready");
        anne.type("takeback");
        ben.sees("Anne asks to take back a move. Type takeback or decline.").type("takeback");
        anne.sees("2 moves were taken back.").type("d4").sees("You played d4.");
        ben.sees("Anne played d4.").type("resign").sees("you lose");
    }

    @Test
    void aScriptLooksBackAndTakesItsMoveBackFromABot() throws Exception {
        RunningCommand run = piped("play chess --bot easy --side white")
                .type("e4\nNf3\nprev\n<\nnext\nhistory 0\nHistory 99\ntakeback\nNc3\nresign")
                .endInput();
        assertThat(run.succeeds())
                .containsSubsequence(
                        "Looking back at move 3 of 4",
                        "Looking back at move 2 of 4",
                        "Last move: 2. Nf3",
                        "Looking back at move 3 of 4",
                        "2 | P P P P P P P P | 2",
                        "Looking back at the start",
                        "This is the game as it stands.",
                        "2 moves were taken back.",
                        "You played Nc3.")
                .doesNotContain("Premove");
    }
}
