package dev.parlour.games.lifeduel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Budget;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.protocol.Level;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifeDuelStrengthTest {
    private static final Budget BUDGET = Budget.nodes(10_000);

    @ParameterizedTest
    @CsvSource({"NORMAL, EASY", "HARD, NORMAL"})
    void eachLevelWinsAShortMatchAgainstTheOneBelow(Level stronger, Level weaker) {
        assertThat(score(stronger, weaker, 6)).isGreaterThan(0.5);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"NORMAL, EASY", "HARD, NORMAL"})
    void eachLevelScoresSeventyPercentAgainstTheOneBelow(Level stronger, Level weaker) {
        double score = score(stronger, weaker, 200);
        System.out.printf("%s against %s: %.2f%% over 200 games%n", stronger, weaker, 100 * score);
        assertThat(score).isGreaterThanOrEqualTo(0.7);
    }

    /** Each game has a board of its own, and the levels take turns to start. */
    private static double score(Level stronger, Level weaker, int games) {
        LifeDuel game = new LifeDuel();
        Random random = new Random(0);
        double points = 0;
        for (int number = 0; number < games; number++) {
            LifeDuelState state = new LifeDuelState(Board.drawn(random::nextInt), number % 2, 200, null);
            while (state.status() instanceof Status.ToMove turn) {
                int seat = turn.seats().get(0);
                var bot = game.bot(seat == 0 ? stronger : weaker, game.defaults(), random);
                state = ((Step.Accepted<LifeDuelState>) state.play(bot.move(state.view(), seat, BUDGET))).state();
            }
            Integer winner = ((Status.Over) state.status()).winner();
            points += winner == null ? 0.5 : 1 - winner;
        }
        return points / games;
    }
}
