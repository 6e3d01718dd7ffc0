package dev.parlour.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.games.battleship.BattleshipView.Phase;
import dev.parlour.match.Seed;
import dev.parlour.protocol.Level;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts the shots that a bot needs to sink a classic fleet placed by {@code autoPlace}. */
class BotStrengthTest {
    @ParameterizedTest
    @CsvSource({"EASY, 93, 98", "NORMAL, 48, 58", "HARD, 40, 48"})
    void eachLevelNeedsFewerShotsThanTheOneBelow(Level level, double least, double most) {
        assertThat(meanShots(level, 60)).isBetween(least, most);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"EASY, 95, 96", "NORMAL, 45, 56", "HARD, 17, 45"})
    void eachLevelKeepsItsStrengthOverTenThousandGames(Level level, double least, double most) {
        assertThat(meanShots(level, 10_000)).isBetween(least, most);
    }

    private static double meanShots(Level level, int games) {
        Random fleets = new Random(1);
        Bot<BattleshipMove, BattleshipView> bot =
                new Battleship().bot(level, new Battleship.Options(Board.CLASSIC), new SplittableRandom(2));
        long shots = 0;
        long squares = 0;
        long nanos = 0;
        for (int game = 0; game < games; game++) {
            PlayerBoard target = PlayerBoard.empty(Board.CLASSIC)
                    .withRandomShips(Seed.draw(fleets).dice(0));
            int fired = 0;
            for (; !target.afloat().isEmpty(); fired++) {
                BattleshipView view = viewOf(target);
                long before = System.nanoTime();
                var fire = (BattleshipMove.Fire) bot.move(view, 0, Budget.nodes(1));
                nanos += System.nanoTime() - before;
                Cell cell = Cell.parse(fire.at()).orElseThrow();
                assertThat(target.wasFiredOn(cell)).as("a repeated shot").isFalse();
                target = target.firedOn(cell);
            }
            shots += fired;
            squares += (long) fired * fired;
        }
        double mean = (double) shots / games;
        double standardError = Math.sqrt(((double) squares / games - mean * mean) / games);
        System.out.printf(
                "%-6s %d games: %.2f shots (standard error %.2f), %.3f ms a shot%n",
                level, games, mean, standardError, nanos / 1e6 / shots);
        return mean;
    }

    private static BattleshipView viewOf(PlayerBoard target) {
        List<String> afloat = target.afloat().stream().map(Ship::name).toList();
        return new BattleshipView(
                Phase.FIRING,
                List.of(List.of(), target.shown(false).rows()),
                List.of(List.of(), afloat),
                null,
                null,
                null,
                null);
    }
}
