package dev.parlour.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Score;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
    @ParameterizedTest
    @CsvSource({"MINI, mini, 0", "QUICK, quick, 1", "CLASSIC, classic, 1"})
    void aWinScoresTheWinnersOwnShotsOnItsBoard(Board board, String category, int winner) {
        PlayerBoard once = PlayerBoard.empty(board).firedOn(Cell.parse("A1").orElseThrow());
        PlayerBoard twice = once.firedOn(Cell.parse("B2").orElseThrow());
        BattleshipState state = new BattleshipState(board).with(winner, once).with(1 - winner, twice);

        assertThat(new Battleship().score(state, winner)).isEqualTo(new Score(category, 2, "shots", true));
    }
}
