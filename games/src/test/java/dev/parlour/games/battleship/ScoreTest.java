package dev.parlour.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Score;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
    @ParameterizedTest
    @CsvSource({"MINI, mini, 0", "QUICK, quick, 1", "CLASSIC, classic, 1"})
    void aWinScoresTheWinnersOwnShotsOnItsBoard(Board board, String category, int winner) {
        Waters once = Waters.empty(board).firedOn(Cell.parse("A1").orElseThrow());
        Waters twice = once.firedOn(Cell.parse("B2").orElseThrow());
        Battle battle = new Battle(board).with(winner, once).with(1 - winner, twice);

        assertThat(new Battleship().score(battle, winner)).isEqualTo(new Score(category, 2, "shots", true));
    }
}
