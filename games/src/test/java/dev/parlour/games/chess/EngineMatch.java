package dev.parlour.games.chess;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.Status;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.games.chess.notation.MoveReader;
import dev.parlour.protocol.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Whole games between two players, outside any room. */
final class EngineMatch {

    /** Chooses a move, given the game and its moves in UCI. */
    interface Side {
        String move(ChessState state, List<String> moves);
    }

    record Played(ChessState state, List<String> moves) {}

    private EngineMatch() {}

    static Side bot(Level level, Variant variant, long seed, Supplier<Budget> budget) {
        return bot(level, new Chess.Options(variant, null), seed, budget);
    }

    static Side bot(Level level, Chess.Options options, long seed, Supplier<Budget> budget) {
        Bot<Chess.Move, ChessView> bot = new Chess().bot(level, options, new SplittableRandom(seed));
        return (state, moves) ->
                bot.move(view(state), state.board().side(), budget.get()).text();
    }

    static ChessView view(ChessState state) {
        return ChessView.of(state.board(), state.lastMove(), state.history(), false);
    }

    static Played play(Variant variant, Side white, Side black) {
        ChessState state = ChessState.from(new Chess.Options(variant, null).start());
        List<String> moves = new ArrayList<>();
        while (state.status() instanceof Status.ToMove) {
            state = state.after(
                    MoveReader.legal(state.board(), (moves.size() % 2 == 0 ? white : black).move(state, moves)));
            moves.add(MoveEncoding.uci(state.lastMove()));
        }
        return new Played(state, moves);
    }

    /** Gives the first player's share of the points, with colours alternating, and prints the tally. */
    static double score(String title, Variant variant, int games, Side first, Side second) {
        int[] tally = new int[3];
        for (int game = 0; game < games; game++) {
            int seat = game % 2;
            Played played = seat == 0 ? play(variant, first, second) : play(variant, second, first);
            Integer winner = ((Status.Over) played.state().status()).winner();
            tally[winner == null ? 1 : winner == seat ? 0 : 2]++;
        }
        System.out.printf("%s, %s: +%d =%d -%d%n", title, variant, tally[0], tally[1], tally[2]);
        return (tally[0] + tally[1] / 2.0) / games;
    }
}
