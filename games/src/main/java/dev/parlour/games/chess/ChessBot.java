package dev.parlour.games.chess;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.engine.AlphaBetaSearch;
import dev.parlour.games.chess.engine.SkillLevel;
import dev.parlour.games.chess.notation.MoveReader;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The bot that plays with the engine. It follows the game's history, so that the engine can detect repetitions. */
final class ChessBot implements Bot<Chess.Move, ChessView> {
    /** A short search's tables are not worth keeping, and a server with many bots has no memory to spare for them. */
    private static final int MIN_NODES_TO_KEEP_SEARCH = 10_000;

    private final SkillLevel skill;
    private final RandomGenerator random;
    private final Board start;

    private final List<Long> earlierKeys = new ArrayList<>();
    private List<String> knownHistory = List.of();
    private Board board;
    private long salt;
    private @Nullable AlphaBetaSearch keptSearch;

    ChessBot(SkillLevel skill, Board start, RandomGenerator random) {
        this.skill = skill;
        this.start = start;
        this.random = random;
        this.salt = random.nextLong();
        this.board = start;
    }

    @Override
    public Chess.Move move(ChessView view, int seat, Budget budget) {
        catchUp(view.history());
        long[] keys = earlierKeys.stream().mapToLong(Long::longValue).toArray();
        AlphaBetaSearch search = keptSearch != null ? keptSearch : new AlphaBetaSearch(skill, salt);
        int best = search.bestMove(board, keys, budget);
        keptSearch = search.nodes() >= MIN_NODES_TO_KEEP_SEARCH ? search : null;
        return new Chess.Move(MoveEncoding.uci(best));
    }

    private void catchUp(List<String> history) {
        if (history.size() < knownHistory.size()
                || !history.subList(0, knownHistory.size()).equals(knownHistory)) {
            board = start;
            earlierKeys.clear();
            salt = random.nextLong();
            keptSearch = null;
        }
        for (String move : history.subList(earlierKeys.size(), history.size())) {
            earlierKeys.add(board.key());
            board = board.after(MoveReader.legal(board, move));
        }
        knownHistory = history;
    }
}
