package dev.parlour.games.snakes;

import static dev.parlour.games.snakes.Direction.DOWN;
import static dev.parlour.games.snakes.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Budget;
import dev.parlour.protocol.Level;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnakesBotsTest {
    private static final Snakes.Options USUAL = DrawnGame.RULES.defaults();

    /** Asks a new bot for seat 0's input, one step after the picture. */
    private static Direction choice(Level level, String picture) {
        SnakesView view = new DrawnGame(USUAL, picture).tick(1).view();
        return DrawnGame.RULES
                .bot(level, USUAL, new Random(1))
                .move(view, 0, Budget.nodes(1))
                .to();
    }

    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "HARD"})
    void aBotGoesStraightOrTurnsTowardsFood(Level level) {
        assertThat(choice(level, """
                .......
                >>0...*
                """)).isEqualTo(RIGHT);
        assertThat(choice(level, """
                ....
                >>0.
                ....
                ...*
                """)).isEqualTo(DOWN);
    }

    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "HARD"})
    void aBotLeavesFoodInADeadEnd(Level level) {
        assertThat(choice(level, """
                ....v<<<<<<<<<<<<<<<
                .*..v...............
                ....v...............
                ....v...............
                .0<<<...............
                """)).isEqualTo(DOWN);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 1})
    void theNormalBotEatsAndSurvivesWhetherOrNotItsInputsAreLate(double lateness) {
        Snakes.Options options = new Snakes.Options(2, 10, Field.Edge.WALL, Snakes.Mode.TIMED, 40);
        DrawnGame game = BotGame.play(options, List.of(Level.NORMAL, Level.NORMAL), lateness, 1);
        assertThat(game.events())
                .filteredOn(SnakesEvent.Crashed.class::isInstance)
                .hasSizeLessThanOrEqualTo(2);
        assertThat(game.view().snakes()).allMatch(snake -> snake.eaten() >= 8);
    }

    @ParameterizedTest
    @CsvSource({"NORMAL,EASY", "HARD,NORMAL"})
    void eachLevelBeatsTheOneBelow(Level level, Level below) {
        assertThat(BotGame.wins(USUAL, level, below, 0, 10)).isGreaterThanOrEqualTo(7);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"NORMAL,EASY,0", "NORMAL,EASY,1", "HARD,NORMAL,0", "HARD,NORMAL,1"})
    void eachLevelBeatsTheOneBelowOverManyGames(Level level, Level below, double lateness) {
        long wins = BotGame.wins(USUAL, level, below, lateness, 100);
        System.out.printf("%s v %s, lateness %s: %d wins of 100%n", level, below, lateness, wins);
        assertThat(wins).isGreaterThan(60);
    }
}
