package dev.parlour.games.chess.engine;

import dev.parlour.game.Budget;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Variant;
import java.util.Arrays;

/**
 * One player's thinking: iterative deepening of a principal variation search, with quiescence, null moves, and less
 * depth for late quiet moves. What it learns of positions and moves in one thought serves in the next.
 */
public final class AlphaBetaSearch {

    static final int DEEPEST = 60;
    static final int PLIES = 96;

    private static final int MATE = 30_000;
    private static final int MATE_IN_SIGHT = MATE - PLIES;
    private static final int UNDECIDED = Integer.MIN_VALUE;
    private static final int NODES_BETWEEN_LOOKS = 512;
    private static final int FIRST_WINDOW = 20;

    /** Within this depth of the leaves, what looks hopeless is not searched. */
    private static final int SHALLOW = 7;

    private final SkillLevel skill;
    private final long salt;
    private final TranspositionTable table = new TranspositionTable();
    private final MoveOrder order = new MoveOrder();
    private final Evaluation evaluation = new Evaluation();
    private final Board[] boards = new Board[PLIES];

    /** By ply, what the position is worth as it stands, or {@link #MATE} for one in check. */
    private final int[] standings = new int[PLIES];

    private Budget budget = Budget.nodes(0);
    private long[] keys = {};
    private int played;
    private long nodes;
    private boolean stopped;
    private int chosen = MoveEncoding.NONE;

    /** Prepares a player. The salt picks how positions are misjudged, and so varies the play. */
    public AlphaBetaSearch(SkillLevel skill, long salt) {
        this.skill = skill;
        this.salt = salt;
    }

    /** Chooses a move in a position that has one, given the keys of the positions before it. */
    public int bestMove(Board board, long[] earlier, Budget allowed) {
        budget = allowed;
        nodes = 0;
        stopped = false;
        played = earlier.length;
        keys = Arrays.copyOf(earlier, played + PLIES);
        Arrays.setAll(boards, ply -> ply == 0 ? board : new Board(board.variant()));
        int choices = order.list(board, 0, true, TranspositionTable.move(table.find(board.key())));
        chosen = order.pick(0, 0);
        if (choices == 1 || canTakeKing(board)) {
            return chosen;
        }
        int score = 0;
        for (int depth = 1; depth <= skill.depth && !stopped; depth++) {
            table.makeRoomFor(4 * nodes);
            score = aspire(depth, score);
            stopped |= budget.spent(nodes) || MATE - Math.abs(score) < depth / 2;
        }
        return chosen;
    }

    /** Counts the positions that the last thought looked at. */
    public long nodes() {
        return nodes;
    }

    /** Searches near the last score, which is quicker, and widens the window for as long as the score falls outside. */
    private int aspire(int depth, int last) {
        int margin = depth < 5 ? 2 * MATE : FIRST_WINDOW;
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
        int remembered = shift(TranspositionTable.score(known), -ply);
        if (!principal
                && TranspositionTable.depth(known) >= depth
                && TranspositionTable.settles(known, remembered, beta)) {
            return remembered;
        }
        int hint = ply == 0 ? chosen : TranspositionTable.move(known);
        standings[ply] = threatened ? MATE : evaluate(board);
        if (threatened) {
            return tryMoves(ply, skill.seesExchanges ? Math.max(0, depth) + 1 : depth, alpha, beta, hint);
        }
        int likely = TranspositionTable.settles(known, remembered, standings[ply]) ? remembered : standings[ply];
        if (!principal && Math.abs(beta) < MATE_IN_SIGHT && likely >= beta) {
            if (depth <= 5 && likely - 95 * (isImproving(ply) ? depth - 1 : depth) - 10 >= beta) {
                return Math.min(likely, (likely + beta) / 2);
            }
            if (mayPass && depth >= 3 && hasPieces(board)) {
                play(ply, MoveEncoding.NONE);
                int reduction = 3 + depth / 4 + Math.min(2, (likely - beta) / 200);
                if (-search(ply + 1, depth - reduction, -beta, 1 - beta, false) >= beta) {
                    return beta;
                }
            }
        }
        return tryMoves(ply, hint == MoveEncoding.NONE && depth >= 4 ? depth - 1 : depth, alpha, beta, hint);
    }

    private int tryMoves(int ply, int depth, int floor, int beta, int hint) {
        Board board = boards[ply];
        int count = order.list(board, ply, true, hint);
        if (count == 0) {
            return board.inCheck() ? ply - MATE : 0;
        }
        boolean evading = standings[ply] == MATE;
        boolean principal = beta - floor > 1;
        int alpha = floor;
        int best = -MATE;
        int bestMove = hint;
        for (int i = 0; i < count && alpha < beta; i++) {
            int move = order.pick(ply, i);
            boolean quiet = MoveOrder.isQuiet(board, move);
            boolean dull = !evading && (quiet || order.isLosing(ply, i));
            boolean optional = dull && !principal && best > -MATE_IN_SIGHT && depth <= SHALLOW;
            play(ply, move);
            boolean checks = dull && boards[ply + 1].kingAttacked(board.side() ^ 1);
            if (optional && !checks && isHopeless(ply, depth, i, move, alpha)) {
                best = Math.max(best, Math.min(alpha, standings[ply]));
                continue;
            }
            int reduction = dull && !checks
                    ? order.reduction(ply, i, depth, (principal ? 1 : 0) + (isImproving(ply) ? 1 : 0))
                    : 0;
            int score = i == 0
                    ? -search(ply + 1, depth - 1, -beta, -alpha, true)
                    : challenge(ply + 1, depth - 1, reduction, alpha, beta);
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
        remember(ply, bestMove, best, Math.min(depth, DEEPEST), floor, beta);
        return best;
    }

    /** Says whether a move comes too late, cannot lift the score enough, or gives too much away. */
    private boolean isHopeless(int ply, int depth, int index, int move, int alpha) {
        if (index >= 4 + depth * depth * (isImproving(ply) ? 4 : 2) / 3) {
            return true;
        }
        Board board = boards[ply];
        return MoveOrder.isQuiet(board, move)
                ? standings[ply] + 70 + 80 * depth <= alpha || StaticExchange.loses(board, move, 20 * depth * depth)
                : StaticExchange.loses(board, move, 90 * depth);
    }

    private boolean isImproving(int ply) {
        return ply < 2 || standings[ply - 2] == MATE || standings[ply] > standings[ply - 2];
    }

    /** Asks cheaply whether a later move beats the best so far, and looks properly only if it seems to. */
    private int challenge(int ply, int depth, int reduction, int alpha, int beta) {
        int score = -search(ply, depth - reduction, -alpha - 1, -alpha, true);
        if (score > alpha && reduction > 0) {
            score = -search(ply, depth, -alpha - 1, -alpha, true);
        }
        return score > alpha && score < beta ? -search(ply, depth, -beta, -alpha, true) : score;
    }

    /** Plays out the captures, so that no position is judged in the middle of an exchange. */
    private int quiesce(int ply, int floor, int beta) {
        int verdict = enter(ply);
        if (verdict != UNDECIDED) {
            return verdict;
        }
        Board board = boards[ply];
        if (!skill.seesExchanges) {
            return board.inCheck() && order.list(board, ply, true, MoveEncoding.NONE) == 0
                    ? ply - MATE
                    : evaluate(board);
        }
        long known = table.find(keys[played + ply]);
        int remembered = shift(TranspositionTable.score(known), -ply);
        if (beta - floor == 1 && TranspositionTable.settles(known, remembered, beta)) {
            return remembered;
        }
        boolean threatened = board.kingAttacked(board.side());
        int standing = threatened ? ply - MATE : evaluate(board);
        int best = standing;
        int bestMove = TranspositionTable.move(known);
        int count = best >= beta ? 0 : order.list(board, ply, threatened, MoveEncoding.NONE);
        for (int i = 0; i < count && best < beta; i++) {
            int move = order.pick(ply, i);
            int alpha = Math.max(floor, best);
            int atMost = standing + StaticExchange.worth(board.victim(move)) * 5 / 4 + 150;
            if (!threatened && !MoveEncoding.promotes(move) && atMost <= alpha) {
                best = Math.max(best, atMost);
            } else if (best <= -MATE_IN_SIGHT || !(MoveOrder.isQuiet(board, move) || order.isLosing(ply, i))) {
                play(ply, move);
                best = Math.max(best, -quiesce(ply + 1, -beta, -alpha));
                bestMove = best > alpha ? move : bestMove;
            }
        }
        if (!stopped) {
            remember(ply, bestMove, best, 0, floor, beta);
        }
        return best;
    }

    private void play(int ply, int move) {
        order.follow(boards[ply], ply, move);
        boards[ply + 1].become(boards[ply], move);
    }

    private void remember(int ply, int move, int score, int depth, int floor, int beta) {
        int bound = (score > floor ? TranspositionTable.AT_LEAST : 0) | (score < beta ? TranspositionTable.AT_MOST : 0);
        table.store(keys[played + ply], move, shift(score, ply), depth, bound);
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
        return evaluation.of(board) + (int) ((luck * (2 * skill.doubt + 1)) >> 16) - skill.doubt;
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
