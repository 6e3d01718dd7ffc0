package dev.parlour.cli.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.Board;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BattleshipDialogueTest {
    private static ParsedLine placing(String line) {
        return PlacementParser.read(line, Board.MINI.fleet(), Board.MINI.fleet());
    }

    @Test
    void everyLineOfAGridEndsInASpace() {
        assertThat(BattleshipDialogue.grid(List.of("HSS.", "...M", "X...", "X...")))
                .containsExactly("  1 2 3 4 ", "A H S S . ", "B . . . M ", "C X . . . ", "D X . . . ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A1 A2 A3            | cruiser   | A1 A2 A3
            a1,a2, a 3          | cruiser   | A1 A2 A3
            a1a2a3              | cruiser   | A1 A2 A3
            A1-A3               | cruiser   | A1 A2 A3
            from c2 to a2       | cruiser   | A2 B2 C2
            cruiser a1 across   | cruiser   | A1 A2 A3
            place Submarine c1 d| submarine | C1 D1
            A3 A2 A1            | cruiser   | A3 A2 A1
            d3 across           | cruiser   | D3 D4 D5
            """)
    void placementsAreReadAsPeopleTypeThemAndLeftToTheRules(String line, String ship, String cells) {
        assertThat(placing(line)).isEqualTo(ParsedLine.move(new BattleshipMove.Place(ship, List.of(cells.split(" ")))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cruiser", "a1", "across", "a1 sideways", "dinghy a1 a2", "a1-a99999999999", "-", "%s"})
    void nonsenseIsAnsweredWithExamples(String line) {
        assertThat(placing(line))
                .isInstanceOfSatisfying(
                        ParsedLine.Reply.class,
                        reply -> assertThat(reply.text()).contains("A1 across"));
    }
}
