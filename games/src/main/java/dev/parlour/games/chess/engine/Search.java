package dev.parlour.games.chess.engine;

import dev.parlour.game.Budget;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Moves;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Variant;
import java.util.Arrays;

/**
 * One thought about one position: iterative deepening of a principal variation search, with quiescence, a
 * transposition table, null moves, and less depth for late quiet moves.
 */
public final class Search {
    static final int DEEPEST = 60;
    static final int PLIES = 96;

    private static final int MATE = 30_000;
    private static final int MATE_IN_SIGHT = MATE - PLIES;
    private static final int UNDECIDED = Integer.MIN_VALUE;
    private static final int NODES_BETWEEN_LOOKS = 512;

    /** Past this share of the budget, another round would rarely get far enough to change anything. */
    private static final double LAST_START = 0.8;

    private final Skill skill;
    private final Budget budget;
    private final long salt;
    private final TranspositionTable table = new TranspositionTable();
    private final MoveOrder order = new MoveOrder();
    private final Board[] boards = new Board[PLIES];
    private long[] keys = {};
    private int played;
    private long nodes;
    private boolean stopped;
    private int chosen = Moves.NONE;

    /** Prepares a search. The salt picks how positions are misjudged, and so varies the play. */
    public Search(Skill skill, Budget budget, long salt) {
        this.skill = skill;
        this.budget = budget;
        this.salt = salt;
    }

    /** Chooses a move in a position that has one, given the keys of the positions before it. */
    public int bestMove(Board board, long[] earlier) {
        played = earlier.length;
        keys = Arrays.copyOf(earlier, played + PLIES);
        Arrays.setAll(boards, ply -> ply == 0 ? board : new Board(board.variant()));
        int choices = order.list(board, 0, true, Moves.NONE);
        chosen = order.pick(0, 0);
        if (choices == 1 || canTakeKing(board)) {
            return chosen;
        }
        for (int depth = 1; depth <= skill.depth && !stopped; depth++) {
            table.makeRoomFor(2 * nodes);
            int score = search(0, depth, -MATE, MATE, false);
            stopped |= budget.used(nodes) > LAST_START || MATE - Math.abs(score) < depth / 2;
        }
        return chosen;
    }

    private int search(int ply, int depth, int alpha, int beta, boolean mayPass) {
        Board board = boards[ply];
        boolean threatened = board.kingAttacked(board.side());
        if (depth <= 0 && !(threatened && skill.seesExchanges)) {
            return quiesce(ply, alpha, beta);
        }
        int verdict = enter(ply);
        if (verdict != UNDECIDED) {
            return verdict;
        }
        long known = table.find(keys[played + ply]);
        boolean principal = beta - alpha > 1;
        if (!principal && known != 0 && TranspositionTable.depth(known) >= depth) {
            int score = shift(TranspositionTable.score(known), -ply);
            if ((TranspositionTable.bound(known)
                            & (score >= beta ? TranspositionTable.AT_LEAST : TranspositionTable.AT_MOST))
                    != 0) {
                return score;
            }
        }
        int hint = ply == 0 ? chosen : TranspositionTable.move(known);
        if (threatened || principal) {
            return tryMoves(ply, threatened && skill.seesExchanges ? depth + 1 : depth, alpha, beta, hint, MATE);
        }
        int standing = evaluate(board);
        if (Math.abs(beta) < MATE_IN_SIGHT && standing >= beta) {
            if (depth <= 4 && standing - 110 * depth >= beta) {
                return standing;
            }
            if (mayPass && depth >= 2 && hasPieces(board)) {
                boards[ply + 1].become(board, Moves.NONE);
                if (-search(ply + 1, depth - 3 - depth / 5, -beta, 1 - beta, false) >= beta) {
                    return beta;
                }
            }
        }
        return tryMoves(ply, hint == Moves.NONE && depth >= 5 ? depth - 1 : depth, alpha, beta, hint, standing);
    }

    /** Searches a node's moves. With a {@code standing} of {@link #MATE}, none of them is passed over as hopeless. */
    private int tryMoves(int ply, int depth, int floor, int beta, int hint, int standing) {
        Board board = boards[ply];
        int count = order.list(board, ply, true, hint);
        if (count == 0) {
            return board.inCheck() ? ply - MATE : 0;
        }
        boolean evading = board.kingAttacked(board.side());
        int alpha = floor;
        int best = -MATE;
        int bestMove = hint;
        for (int i = 0; i < count && alpha < beta; i++) {
            int move = order.pick(ply, i);
            boolean quiet = MoveOrder.isQuiet(board, move);
            boards[ply + 1].become(board, move);
            boolean dull =
                    (quiet || order.isLosing(ply, i)) && !evading && !boards[ply + 1].kingAttacked(board.side() ^ 1);
            boolean hopeless = standing != MATE
                    && depth <= 4
                    && quiet
                    && (standing + 80 + 110 * depth <= alpha || i >= 6 + 3 * depth * depth);
            if (dull && hopeless && best > -MATE_IN_SIGHT) {
                continue;
            }
            int score = i == 0
                    ? -search(ply + 1, depth - 1, -beta, -alpha, true)
                    : challenge(ply + 1, depth - 1, dull ? reduction(depth, i, beta - floor > 1) : 0, alpha, beta);
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                chosen = ply == 0 ? move : chosen;
            }
            if (score >= beta && quiet) {
                order.reward(board, ply, i, depth);
            }
        }
        int bound = (best > floor ? TranspositionTable.AT_LEAST : 0) | (best < beta ? TranspositionTable.AT_MOST : 0);
        table.store(keys[played + ply], bestMove, shift(best, ply), Math.max(0, Math.min(depth, DEEPEST)), bound);
        return best;
    }

    /** Asks cheaply whether a later move beats the best so far, and looks properly only if it seems to. */
    private int challenge(int ply, int depth, int reduction, int alpha, int beta) {
        int score = -search(ply, depth - reduction, -alpha - 1, -alpha, true);
        if (score > alpha && reduction > 0) {
            score = -search(ply, depth, -alpha - 1, -alpha, true);
        }
        return score > alpha && score < beta ? -search(ply, depth, -beta, -alpha, true) : score;
    }

    private static int reduction(int depth, int index, boolean principal) {
        if (depth < 3 || index < 3) {
            return 0;
        }
        int log2s = (31 - Integer.numberOfLeadingZeros(depth)) * (31 - Integer.numberOfLeadingZeros(index));
        return Math.min(depth - 2, (principal ? 0 : 1) + log2s / 4);
    }

    /** Plays out the captures, so that no position is judged in the middle of an exchange. */
    private int quiesce(int ply, int floor, int beta) {
        int verdict = enter(ply);
        if (verdict != UNDECIDED) {
            return verdict;
        }
        Board board = boards[ply];
        boolean threatened = board.kingAttacked(board.side());
        int standing = threatened && skill.seesExchanges ? ply - MATE : evaluate(board);
        if (!skill.seesExchanges) {
            return board.inCheck() && order.list(board, ply, true, Moves.NONE) == 0 ? ply - MATE : standing;
        }
        int best = standing;
        int count = best >= beta ? 0 : order.list(board, ply, threatened, Moves.NONE);
        for (int i = 0; i < count && best < beta; i++) {
            int move = order.pick(ply, i);
            int alpha = Math.max(floor, best);
            boolean tooSmall = !Moves.promotes(move) && standing + Exchanges.worth(board.victim(move)) + 200 <= alpha;
            boolean escaped = best > -MATE_IN_SIGHT;
            if (threatened ? !(escaped && MoveOrder.isQuiet(board, move)) : !(tooSmall || order.isLosing(ply, i))) {
                boards[ply + 1].become(board, move);
                best = Math.max(best, -quiesce(ply + 1, -beta, -alpha));
            }
        }
        return best;
    }

    /** Counts a node, and gives its score if that needs no search. */
    private int enter(int ply) {
        Board board = boards[ply];
        keys[played + ply] = board.key();
        stopped |= ++nodes % NODES_BETWEEN_LOOKS == 0 && budget.spent(nodes);
        if (ply == 0) {
            return UNDECIDED;
        }
        if (canTakeKing(board)) {
            return MATE - ply;
        }
        if (stopped || board.quietPlies() >= 100 || repeats(ply) || (board.quietPlies() == 0 && board.isDead())) {
            return 0;
        }
        return ply == PLIES - 1 ? evaluate(board) : UNDECIDED;
    }

    private boolean repeats(int ply) {
        int now = played + ply;
        for (int then = now - 4; then >= Math.max(0, now - boards[ply].quietPlies()); then -= 2) {
            if (keys[then] == keys[now]) {
                return true;
            }
        }
        return false;
    }

    private int evaluate(Board board) {
        long luck = ((board.key() ^ salt) * 0x9E3779B97F4A7C15L) >>> 48;
        return Evaluation.of(board) + (int) ((luck * (2 * skill.doubt + 1)) >> 16) - skill.doubt;
    }

    private static boolean canTakeKing(Board board) {
        return board.variant() == Variant.RELAXED && board.kingAttacked(board.side() ^ 1);
    }

    /** With only pawns, having to move is often the worst of it, so passing would prove nothing. */
    private static boolean hasPieces(Board board) {
        return (board.ofSide(board.side()) & ~board.ofKind(Piece.PAWN) & ~board.ofKind(Piece.KING)) != 0;
    }

    /** The table counts a mate from its own position, and the search from the root. */
    private static int shift(int score, int plies) {
        return Math.abs(score) >= MATE_IN_SIGHT ? score + Integer.signum(score) * plies : score;
    }
}
