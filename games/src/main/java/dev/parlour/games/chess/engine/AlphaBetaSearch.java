package dev.parlour.games.chess.engine;

import dev.parlour.game.Budget;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Variant;
import java.util.Arrays;

/**
 * Chooses a move by principal variation search with iterative deepening, quiescence search, null-move pruning and late
 * move reductions. The transposition table and the move history are kept from one move to the next.
 */
public final class AlphaBetaSearch {

    static final int MAX_DEPTH = 60;
    static final int MAX_PLIES = 96;

    private static final int MATE = 30_000;
    private static final int MATE_THRESHOLD = MATE - MAX_PLIES;
    private static final int UNDECIDED = Integer.MIN_VALUE;
    private static final int NODES_PER_BUDGET_CHECK = 512;
    private static final int ASPIRATION_WINDOW = 20;

    /** Unpromising moves are pruned only within this depth of the leaves. */
    private static final int MAX_PRUNING_DEPTH = 7;

    private final SkillLevel skill;
    private final long salt;
    private final TranspositionTable table = new TranspositionTable();
    private final MoveOrder order = new MoveOrder();
    private final Evaluation evaluation = new Evaluation();
    private final Board[] boards = new Board[MAX_PLIES];

    /** The static evaluation at each ply, or {@link #MATE} where the side to move is in check. */
    private final int[] staticScores = new int[MAX_PLIES];

    private Budget budget = Budget.nodes(0);
    private long[] keys = {};
    private int gamePlies;
    private long nodes;
    private boolean stopped;
    private int bestRootMove = MoveEncoding.NONE;

    /** Prepares a search. The salt seeds the noise that is added to the evaluation, and so varies the play. */
    public AlphaBetaSearch(SkillLevel skill, long salt) {
        this.skill = skill;
        this.salt = salt;
    }

    /** Chooses a move in a position that has one, given the keys of the positions before it. */
    public int bestMove(Board board, long[] earlier, Budget allowed) {
        budget = allowed;
        nodes = 0;
        stopped = false;
        gamePlies = earlier.length;
        keys = Arrays.copyOf(earlier, gamePlies + MAX_PLIES);
        Arrays.setAll(boards, ply -> ply == 0 ? board : new Board(board.variant()));
        int choices = order.list(board, 0, true, TranspositionTable.move(table.find(board.key())));
        bestRootMove = order.pick(0, 0);
        if (choices == 1 || canTakeKing(board)) {
            return bestRootMove;
        }
        int score = 0;
        for (int depth = 1; depth <= skill.depth() && !stopped; depth++) {
            table.growFor(4 * nodes);
            score = aspirationSearch(depth, score);
            stopped |= budget.spent(nodes) || MATE - Math.abs(score) < depth / 2;
        }
        return bestRootMove;
    }

    /** Gives the number of nodes that the last search visited. */
    public long nodes() {
        return nodes;
    }

    /** Searches with an aspiration window around the last score, and widens it until the score falls inside. */
    private int aspirationSearch(int depth, int last) {
        int margin = depth < 5 ? 2 * MATE : ASPIRATION_WINDOW;
        int alpha = Math.max(-MATE, last - margin);
        int beta = Math.min(MATE, last + margin);
        int score = search(0, depth, alpha, beta, false);
        while (!stopped && (score <= alpha || score >= beta)) {
            margin *= 2;
            alpha = score <= alpha ? Math.max(-MATE, score - margin) : alpha;
            beta = score >= beta ? Math.min(MATE, score + margin) : beta;
            score = search(0, depth, alpha, beta, false);
        }
        return score;
    }

    private int search(int ply, int depth, int alpha, int beta, boolean allowNullMove) {
        Board board = boards[ply];
        boolean inCheck = board.kingAttacked(board.side());
        if (depth <= 0 && !(inCheck && skill.usesQuiescence())) {
            return quiesce(ply, alpha, beta);
        }
        int terminalScore = enter(ply);
        if (terminalScore != UNDECIDED) {
            return terminalScore;
        }
        long entry = table.find(keys[gamePlies + ply]);
        boolean pvNode = beta - alpha > 1;
        int tableScore = adjustMateScore(TranspositionTable.score(entry), -ply);
        if (!pvNode
                && TranspositionTable.depth(entry) >= depth
                && TranspositionTable.givesCutoff(entry, tableScore, beta)) {
            return tableScore;
        }
        int hashMove = ply == 0 ? bestRootMove : TranspositionTable.move(entry);
        staticScores[ply] = inCheck ? MATE : evaluate(board);
        if (inCheck) {
            return tryMoves(ply, skill.usesQuiescence() ? Math.max(0, depth) + 1 : depth, alpha, beta, hashMove);
        }
        int estimate =
                TranspositionTable.givesCutoff(entry, tableScore, staticScores[ply]) ? tableScore : staticScores[ply];
        if (!pvNode && Math.abs(beta) < MATE_THRESHOLD && estimate >= beta) {
            if (depth <= 5 && estimate - 95 * (isImproving(ply) ? depth - 1 : depth) - 10 >= beta) {
                return Math.min(estimate, (estimate + beta) / 2);
            }
            if (allowNullMove && depth >= 3 && hasNonPawnMaterial(board)) {
                play(ply, MoveEncoding.NONE);
                int reduction = 3 + depth / 4 + Math.min(2, (estimate - beta) / 200);
                if (-search(ply + 1, depth - reduction, -beta, 1 - beta, false) >= beta) {
                    return beta;
                }
            }
        }
        return tryMoves(ply, hashMove == MoveEncoding.NONE && depth >= 4 ? depth - 1 : depth, alpha, beta, hashMove);
    }

    private int tryMoves(int ply, int depth, int originalAlpha, int beta, int hashMove) {
        Board board = boards[ply];
        int count = order.list(board, ply, true, hashMove);
        if (count == 0) {
            return board.inCheck() ? ply - MATE : 0;
        }
        boolean evading = staticScores[ply] == MATE;
        boolean pvNode = beta - originalAlpha > 1;
        int alpha = originalAlpha;
        int best = -MATE;
        int bestMove = hashMove;
        for (int i = 0; i < count && alpha < beta; i++) {
            int move = order.pick(ply, i);
            boolean quiet = MoveOrder.isQuiet(board, move);
            boolean reducible = !evading && (quiet || order.isLosing(ply, i));
            boolean prunable = reducible && !pvNode && best > -MATE_THRESHOLD && depth <= MAX_PRUNING_DEPTH;
            play(ply, move);
            boolean checks = reducible && boards[ply + 1].kingAttacked(board.side() ^ 1);
            if (prunable && !checks && shouldPrune(ply, depth, i, move, alpha)) {
                best = Math.max(best, Math.min(alpha, staticScores[ply]));
                continue;
            }
            int reduction = reducible && !checks
                    ? order.reduction(ply, i, depth, (pvNode ? 1 : 0) + (isImproving(ply) ? 1 : 0))
                    : 0;
            int score = i == 0
                    ? -search(ply + 1, depth - 1, -beta, -alpha, true)
                    : zeroWindowSearch(ply + 1, depth - 1, reduction, alpha, beta);
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                bestRootMove = ply == 0 ? move : bestRootMove;
            }
            if (score >= beta && quiet) {
                order.recordCutoff(board, ply, i, depth);
            }
        }
        store(ply, bestMove, best, Math.min(depth, MAX_DEPTH), originalAlpha, beta);
        return best;
    }

    /** Applies late move pruning, futility pruning and pruning by static exchange evaluation. */
    private boolean shouldPrune(int ply, int depth, int index, int move, int alpha) {
        if (index >= 4 + depth * depth * (isImproving(ply) ? 4 : 2) / 3) {
            return true;
        }
        Board board = boards[ply];
        return MoveOrder.isQuiet(board, move)
                ? staticScores[ply] + 70 + 80 * depth <= alpha || StaticExchange.loses(board, move, 20 * depth * depth)
                : StaticExchange.loses(board, move, 90 * depth);
    }

    private boolean isImproving(int ply) {
        return ply < 2 || staticScores[ply - 2] == MATE || staticScores[ply] > staticScores[ply - 2];
    }

    /** Searches a later move with a zero window and less depth, and again in full only if it beats alpha. */
    private int zeroWindowSearch(int ply, int depth, int reduction, int alpha, int beta) {
        int score = -search(ply, depth - reduction, -alpha - 1, -alpha, true);
        if (score > alpha && reduction > 0) {
            score = -search(ply, depth, -alpha - 1, -alpha, true);
        }
        return score > alpha && score < beta ? -search(ply, depth, -beta, -alpha, true) : score;
    }

    /** The quiescence search: it plays out captures, so that no position is evaluated in the middle of an exchange. */
    private int quiesce(int ply, int originalAlpha, int beta) {
        int terminalScore = enter(ply);
        if (terminalScore != UNDECIDED) {
            return terminalScore;
        }
        Board board = boards[ply];
        if (!skill.usesQuiescence()) {
            return board.inCheck() && order.list(board, ply, true, MoveEncoding.NONE) == 0
                    ? ply - MATE
                    : evaluate(board);
        }
        long entry = table.find(keys[gamePlies + ply]);
        int tableScore = adjustMateScore(TranspositionTable.score(entry), -ply);
        if (beta - originalAlpha == 1 && TranspositionTable.givesCutoff(entry, tableScore, beta)) {
            return tableScore;
        }
        boolean inCheck = board.kingAttacked(board.side());
        int standPat = inCheck ? ply - MATE : evaluate(board);
        int best = standPat;
        int bestMove = TranspositionTable.move(entry);
        int count = best >= beta ? 0 : order.list(board, ply, inCheck, MoveEncoding.NONE);
        for (int i = 0; i < count && best < beta; i++) {
            int move = order.pick(ply, i);
            int alpha = Math.max(originalAlpha, best);
            int atMost = standPat + StaticExchange.value(board.victim(move)) * 5 / 4 + 150;
            if (!inCheck && !MoveEncoding.promotes(move) && atMost <= alpha) {
                best = Math.max(best, atMost);
            } else if (best <= -MATE_THRESHOLD || !(MoveOrder.isQuiet(board, move) || order.isLosing(ply, i))) {
                play(ply, move);
                best = Math.max(best, -quiesce(ply + 1, -beta, -alpha));
                bestMove = best > alpha ? move : bestMove;
            }
        }
        if (!stopped) {
            store(ply, bestMove, best, 0, originalAlpha, beta);
        }
        return best;
    }

    private void play(int ply, int move) {
        order.recordMove(boards[ply], ply, move);
        boards[ply + 1].setToPositionAfter(boards[ply], move);
    }

    private void store(int ply, int move, int score, int depth, int originalAlpha, int beta) {
        int bound = (score > originalAlpha ? TranspositionTable.LOWER_BOUND : 0)
                | (score < beta ? TranspositionTable.UPPER_BOUND : 0);
        table.store(keys[gamePlies + ply], move, adjustMateScore(score, ply), depth, bound);
    }

    /** Counts a node, and gives its score if that needs no search. */
    private int enter(int ply) {
        Board board = boards[ply];
        keys[gamePlies + ply] = board.key();
        stopped |= ++nodes % NODES_PER_BUDGET_CHECK == 0 && budget.spent(nodes);
        if (ply == 0) {
            return UNDECIDED;
        }
        if (canTakeKing(board)) {
            return MATE - ply;
        }
        if (stopped || board.halfmoveClock() >= 100 || repeats(ply) || (board.halfmoveClock() == 0 && board.isDead())) {
            return 0;
        }
        return ply == MAX_PLIES - 1 ? evaluate(board) : UNDECIDED;
    }

    private boolean repeats(int ply) {
        int now = gamePlies + ply;
        for (int then = now - 4; then >= Math.max(0, now - boards[ply].halfmoveClock()); then -= 2) {
            if (keys[then] == keys[now]) {
                return true;
            }
        }
        return false;
    }

    private int evaluate(Board board) {
        long hash = ((board.key() ^ salt) * 0x9E3779B97F4A7C15L) >>> 48;
        return evaluation.of(board) + (int) ((hash * (2 * skill.noise() + 1)) >> 16) - skill.noise();
    }

    private static boolean canTakeKing(Board board) {
        return board.variant() == Variant.RELAXED && board.kingAttacked(board.side() ^ 1);
    }

    /** With only pawns, zugzwang is common, so null-move pruning would be unsound. */
    private static boolean hasNonPawnMaterial(Board board) {
        return (board.ofSide(board.side()) & ~board.ofKind(Piece.PAWN) & ~board.ofKind(Piece.KING)) != 0;
    }

    /** Converts a mate score: the table counts plies from its own position, and the search from the root. */
    private static int adjustMateScore(int score, int plies) {
        return Math.abs(score) >= MATE_THRESHOLD ? score + Integer.signum(score) * plies : score;
    }
}
