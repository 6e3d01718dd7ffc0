package dev.parlour.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TacticsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            hunts on a parity grid                | M... .... .... .... | A3 B2 B4 C1 C3 D2 D4
            tries around a hit                    | .M.. .H.. .... .... | B1 B3 C2
            follows a line of hits                | .... .HH. .... .... | B1 B4
            turns aside when a line was two ships | MHHM .... .... .... | B2 B3
            """)
    void normalHuntsAndThenTargets(String rule, String rows, String cells) {
        assertThat(targets(new HuntAndTargetTactic(), rows)).as(rule).containsExactly(cells.split(" "));
    }

    @Test
    void hardOpensInTheMiddle() {
        assertThat(targets(new ProbabilityTactic(Board.MINI), ".... .... .... ...."))
                .containsExactly("B2", "B3", "C2", "C3");
    }

    @Test
    void hardStillFiresInLineWithAHitWhenThereAreTooManyExplanationsToList() {
        String empty = "..........";
        List<String> rows =
                List.of(empty, empty, "..H....H..", empty, "....H.....", empty, empty, "..H....H..", empty, empty);
        OpponentBoard opponent = new OpponentBoard(Board.CLASSIC, rows, Board.CLASSIC.fleet());
        assertThat(new ProbabilityTactic(Board.CLASSIC).targets(opponent))
                .isNotEmpty()
                .allMatch(cell -> opponent.hits().stream()
                        .anyMatch(hit -> hit.row() == cell.row() || hit.column() == cell.column()));
    }

    /** With at most one ship left unhit, the probabilities are exact. */
    @ParameterizedTest
    @ValueSource(strings = {"H... .... .... ....", ".M.. .HH. .... ...M", "HH.. H... ..M. ....", "...H .... .H.. ...."})
    void theProbabilitiesAgreeWithCountingEveryLayout(String rows) {
        OpponentBoard opponent = opponentBoard(rows);
        List<PlayerBoard> layouts = layoutsShowing(opponent);
        ProbabilityTactic.Odds odds = new ProbabilityTactic(Board.MINI).odds(opponent);
        assertThat(layouts).isNotEmpty();
        for (Cell cell : opponent.unknown()) {
            long covering = layouts.stream()
                    .filter(layout -> layout.placementAt(cell).isPresent())
                    .count();
            assertThat(odds.at(cell)).as("%s", cell).isCloseTo((double) covering / layouts.size(), within(1e-9));
        }
    }

    private static List<PlayerBoard> layoutsShowing(OpponentBoard opponent) {
        Board board = opponent.board();
        Stream<PlayerBoard> layouts = Stream.of(PlayerBoard.empty(board));
        for (Ship ship : board.fleet()) {
            layouts = layouts.flatMap(layout -> board.placements(ship).stream()
                    .filter(placement -> layout.placements().stream().noneMatch(placement::overlaps))
                    .map(placement -> layout.with(List.of(placement))));
        }
        List<Cell> shots =
                board.cells().filter(cell -> !opponent.isUnknown(cell)).toList();
        return layouts.map(layout -> shots.stream().reduce(layout, PlayerBoard::firedOn, (first, second) -> first))
                .filter(layout -> layout.shown(false).rows().equals(opponent.rows()))
                .toList();
    }

    private static List<String> targets(FiringTactic tactic, String rows) {
        return tactic.targets(opponentBoard(rows)).stream().map(Cell::toString).toList();
    }

    private static OpponentBoard opponentBoard(String rows) {
        return new OpponentBoard(Board.MINI, List.of(rows.split(" ")), Board.MINI.fleet());
    }
}
