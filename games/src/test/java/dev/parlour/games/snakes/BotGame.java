package dev.parlour.games.snakes;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.Status;
import dev.parlour.protocol.Level;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Plays seeded games of Snakes between bots, whose inputs may miss a tick as they can on a server. */
final class BotGame {
    private BotGame() {}

    /** Plays to the end. Each input lands one tick late with the chance {@code lateness}, but none overtakes another. */
    static DrawnGame play(Snakes.Options options, List<Level> levels, double lateness, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        DrawnGame game = new DrawnGame(options, levels.size(), random::nextInt);
        List<Bot<Steer, SnakesView>> bots = levels.stream()
                .map(level -> DrawnGame.RULES.bot(level, options, random))
                .toList();
        while (game.status() instanceof Status.ToMove playing) {
            SnakesView view = game.view();
            Map<Integer, Direction> late = new LinkedHashMap<>();
            for (int seat : playing.seats()) {
                Direction to = bots.get(seat).move(view, seat, Budget.nodes(1)).to();
                if (random.nextDouble() < lateness) {
                    late.put(seat, to);
                } else {
                    game.steer(seat, to);
                }
            }
            game.tick(random::nextInt);
            late.forEach(game::steer);
        }
        return game;
    }

    /** Counts the games of two that a level wins, with the seeds from 0. */
    static long wins(Snakes.Options options, Level level, Level opponent, double lateness, int games) {
        return IntStream.range(0, games)
                .mapToObj(seed -> (Status.Over)
                        play(options, List.of(level, opponent), lateness, seed).status())
                .filter(over -> Objects.equals(over.winner(), 0))
                .count();
    }
}
