package dev.parlour.match;

import dev.parlour.game.Bot;
import dev.parlour.game.DealsStates;
import dev.parlour.game.Game;
import dev.parlour.game.HasBots;
import dev.parlour.game.ListsMoves;
import dev.parlour.game.OpenGame;
import dev.parlour.game.RealTimeGame;
import dev.parlour.protocol.Level;
import java.util.List;
import java.util.random.RandomGenerator;

/** Gives a game's own bots, or generic ones if it can list its legal moves. */
final class DefaultBots {

    private static final int NORMAL_PLAYOUTS = 150;
    private static final int HARD_PLAYOUTS = 30_000;

    private DefaultBots() {}

    static List<Level> levels(Game<?, ?, ?, ?> game) {
        if (game instanceof HasBots || canBeSearched(game)) {
            return List.of(Level.values());
        }
        return game instanceof ListsMoves ? List.of(Level.EASY) : List.of();
    }

    @SuppressWarnings("unchecked") // The optional interfaces' type arguments are the game's own.
    static <O, M, V> Bot<M, V> make(
            Game<O, ?, M, V> game, Level level, O options, Teams teams, RandomGenerator random) {
        if (game instanceof HasBots) {
            return ((HasBots<O, M, V>) game).bot(level, options, random);
        }
        if (level != Level.EASY && canBeSearched(game)) {
            return new MonteCarloBot<>(game, teams, level == Level.HARD ? HARD_PLAYOUTS : NORMAL_PLAYOUTS, random);
        }
        return (view, seat, budget) -> {
            List<M> moves = ((ListsMoves<M, V>) game).legalMoves(view, seat);
            return moves.get(random.nextInt(moves.size()));
        };
    }

    /** The search plays moves, so it cannot look ahead in a game that advances by ticks with inputs. */
    private static boolean canBeSearched(Game<?, ?, ?, ?> game) {
        return (game instanceof OpenGame || game instanceof DealsStates) && !(game instanceof RealTimeGame);
    }
}
