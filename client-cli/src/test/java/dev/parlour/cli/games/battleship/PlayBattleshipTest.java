package dev.parlour.cli.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.games.battleship.Cell;
import dev.parlour.protocol.Level;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayBattleshipTest extends CommandTestBase {

    /** What a screen says, and the keys that a newcomer answers it with. */
    private record Step(String cue, String keys) {}

    @TempDir
    Path folder;

    @Test
    void aNewcomerFiresAtABotWithinTenKeyPresses() throws Exception {
        Step[] steps = {
            new Step("1  Battleship", "1"),
            new Step("1  Play a bot", "1"),
            new Step("Which board?", "\n"),
            new Step("How strong a bot?", "\n"),
            new Step("R places the rest at random", "r"),
            new Step("Your shot!", "b4\n")
        };
        try (var anne = new VirtualTerminal(server, folder, "Anne", VirtualTerminal.NO_CHOICES)) {
            int presses = 0;
            for (Step step : steps) {
                anne.await(step.cue()).type(step.keys());
                presses += step.keys().length();
            }
            anne.await(Pattern.compile("You +B4 +(Miss|Hit)"));
            assertThat(presses).isLessThanOrEqualTo(10);
        }
    }

    @Test
    void aGameRunsFromPlacingToItsEnding() throws Exception {
        try (var anne =
                new VirtualTerminal(server, folder, "Anne", VirtualTerminal.againstBot("battleship", Level.EASY))) {
            anne.await("Which board?").type("3").await("Start your cruiser").type("a1\n");
            anne.await("Across or down?")
                    .type("d\n")
                    .await("Start your submarine")
                    .type("d3\n");
            for (int shot = 0; awaitTurn(anne); shot++) {
                Cell cell = new Cell(shot / 4, shot % 4);
                anne.type(cell + "\n").await(Pattern.compile("You +" + cell));
            }
            assertThat(anne.await("R: play again").screen()).contains("Calico Jack sails");
        }
    }

    /** Says whether there is another shot to fire. */
    private static boolean awaitTurn(VirtualTerminal terminal) {
        return terminal.await(Pattern.compile("Your shot!|Calico Jack sails"))
                .group()
                .startsWith("Your");
    }
}
