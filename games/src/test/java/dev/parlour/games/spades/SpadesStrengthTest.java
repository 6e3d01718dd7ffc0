package dev.parlour.games.spades;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.Dice;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Level;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays each level against the one below it, under the default options. */
class SpadesStrengthTest {
    private final Spades game = new Spades();
    private final LongSummaryStatistics nanosPerMove = new LongSummaryStatistics();

    @ParameterizedTest
    @CsvSource({"NORMAL, EASY", "HARD, NORMAL"})
    void eachLevelWinsAShortMatchAgainstTheOneBelow(Level stronger, Level weaker) {
        assertThat(wins(stronger, weaker, 12, Budget.nodes(200))).isGreaterThan(6);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"NORMAL, EASY, 0.8", "HARD, NORMAL, 0.6"})
    void eachLevelReachesItsScoreOverFourHundredGames(Level stronger, Level weaker, double least) {
        int wins = wins(stronger, weaker, 400, Budget.nodes(300));
        System.out.printf(
                "%s won %d of 400 against %s, at %.2f ms a move and %.0f ms at most%n",
                stronger, wins, weaker, nanosPerMove.getAverage() / 1e6, nanosPerMove.getMax() / 1e6);
        assertThat(wins / 400.0).isGreaterThanOrEqualTo(least);
    }

    /** Each series of deals is played twice, with the levels changing sides. */
    private int wins(Level stronger, Level weaker, int games, Budget budget) {
        int wins = 0;
        for (int number = 0; number < games; number++) {
            int team = number % 2;
            Dice dice = new SplittableRandom(number / 2)::nextInt;
            SplittableRandom random = new SplittableRandom(-1 - number);
            List<Bot<SpadesMove, SpadesView>> bots =
                    Spades.bySeat(seat -> game.bot(seat % 2 == team ? stronger : weaker, game.defaults(), random));
            SpadesState state = game.start(new Setup<>(game.defaults(), List.of(), dice));
            while (game.status(state) instanceof Status.ToMove turn) {
                int seat = turn.seats().get(0);
                SpadesView view = game.view(state, new Viewer(seat, false));
                long start = System.nanoTime();
                SpadesMove move = bots.get(seat).move(view, seat, budget);
                if (seat % 2 == team) {
                    nanosPerMove.accept(System.nanoTime() - start);
                }
                state = ((Step.Accepted<SpadesState>) game.play(state, seat, move, dice)).state();
            }
            wins += state.scores().get(team) > state.scores().get(1 - team) ? 1 : 0;
        }
        return wins;
    }
}
