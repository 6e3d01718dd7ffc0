package dev.parlour.games.chess.engine;

import static dev.parlour.games.chess.board.Squares.bit;
import static dev.parlour.games.chess.board.Squares.file;
import static dev.parlour.games.chess.board.Squares.first;
import static dev.parlour.games.chess.board.Squares.rank;

import dev.parlour.games.chess.board.Bishop;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.King;
import dev.parlour.games.chess.board.Knight;
import dev.parlour.games.chess.board.Pawn;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Queen;
import dev.parlour.games.chess.board.Rook;
import dev.parlour.games.chess.board.Squares;

/**
 * Judges a quiet position by material, placing, mobility, pawns and the kings' safety. Each term has a worth in the
 * middle game and another in the ending, packed in one int, and the two are blended by how many pieces are left.
 */
final class Evaluation {
    private static final int TEMPO = 12;
    private static final int FULL_PHASE = 24;
    private static final int[] PHASE = {0, 1, 1, 2, 4, 0};
    private static final int[] MATERIAL = {
        both(85, 110), both(335, 320), both(345, 335), both(470, 570), both(1000, 1050), 0
    };
    private static final int[] PER_SQUARE = {0, both(5, 4), both(5, 4), both(3, 4), both(1, 3)};
    private static final int[] USUAL_SQUARES = {0, 4, 6, 6, 12};
    private static final int[] MENACE = {0, 3, 2, 3, 5};
    private static final int[] PASSED = {
        0, both(0, 10), both(0, 15), both(10, 30), both(30, 55), both(60, 105), both(100, 170)
    };
    private static final int[] KING_BY_FILE = {25, 40, 15, -15, -5, -10, 40, 25};
    private static final int[] PLACING = new int[6 * 64];

    static {
        for (int i = 0; i < PLACING.length; i++) {
            PLACING[i] = MATERIAL[i / 64] + placing(i / 64, i % 64);
        }
    }

    private Evaluation() {}

    static int of(Board board) {
        int us = board.side();
        int total = side(board, us) - side(board, us ^ 1);
        int phase = Math.min(FULL_PHASE, force(board, us) + force(board, us ^ 1));
        int score = ((short) total * phase + ((total + 0x8000) >> 16) * (FULL_PHASE - phase)) / FULL_PHASE;
        int leader = score > 0 ? us : us ^ 1;
        if (board.pieces(leader, Piece.PAWN) == 0 && force(board, leader) - force(board, leader ^ 1) <= 1) {
            score /= 6; // With no pawns, a minor piece more does not win.
        } else if (board.pieces(leader ^ 1, Piece.PAWN) == 0 && force(board, leader ^ 1) <= 1) {
            int cornered =
                    15 * (6 - centrality(board.king(leader ^ 1))) + 12 * (7 - distance(board.king(0), board.king(1)));
            score += leader == us ? cornered : -cornered;
        }
        return score * (200 - Math.min(100, board.quietPlies())) / 200 + TEMPO;
    }

    private static int side(Board board, int us) {
        int enemyKing = board.king(us ^ 1);
        long occupied = board.occupied();
        long ownPawns = board.pieces(us, Piece.PAWN);
        long guarded = Pawn.captures(board.pieces(us ^ 1, Piece.PAWN), us ^ 1);
        long zone = King.reach(enemyKing) | Pawn.forward(King.reach(enemyKing), us ^ 1);
        long pieces = board.ofSide(us) & ~ownPawns & ~board.ofKind(Piece.KING);
        int score = pawns(board, us) + king(board, us) - Long.bitCount(pieces & guarded) * both(40, 30);
        int attackers = 0;
        int menace = 0;
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            int kind = board.kindAt(square);
            long reach = switch (kind) {
                case Piece.KNIGHT -> Knight.reach(square);
                case Piece.BISHOP -> Bishop.reach(square, occupied ^ board.pieces(us, Piece.QUEEN));
                case Piece.ROOK -> Rook.reach(square, occupied ^ board.pieces(us, Piece.ROOK));
                default -> Queen.reach(square, occupied);
            };
            score += PLACING[kind * 64 + (square ^ 56 * us)];
            score += PER_SQUARE[kind] * (Long.bitCount(reach & ~guarded & ~ownPawns) - USUAL_SQUARES[kind]);
            long file = Squares.FILE_A << file(square);
            if (kind == Piece.ROOK && (file & ownPawns) == 0) {
                score += (file & board.ofKind(Piece.PAWN)) == 0 ? both(32, 8) : both(14, 8);
            }
            if ((reach & zone) != 0) {
                attackers++;
                menace += MENACE[kind] + Long.bitCount(reach & King.reach(enemyKing)) * 2;
            }
        }
        if (attackers >= 2) {
            score += both(Math.min(500, menace * menace / (board.pieces(us, Piece.QUEEN) == 0 ? 12 : 4)), 0);
        }
        return score + (Long.bitCount(board.pieces(us, Piece.BISHOP)) >= 2 ? both(28, 50) : 0);
    }

    private static int pawns(Board board, int us) {
        long own = board.pieces(us, Piece.PAWN);
        long theirs = board.pieces(us ^ 1, Piece.PAWN);
        int score = Long.bitCount(own & Pawn.captures(own, us)) * both(8, 6);
        for (long rest = own; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            long file = Squares.FILE_A << file(square);
            long beside = (file << 1 & ~Squares.FILE_A) | (file >>> 1 & ~Squares.FILE_H);
            long ahead = ahead(square, us);
            score += PLACING[square ^ 56 * us] - ((own & beside) == 0 ? both(10, 12) : 0);
            if ((own & file & ahead) != 0) {
                score -= both(10, 22);
            } else if ((theirs & (file | beside) & ahead) == 0) {
                score += passed(board, us, square);
            }
        }
        return score;
    }

    private static int passed(Board board, int us, int square) {
        int advance = rank(square ^ 56 * us);
        int next = first(Pawn.forward(bit(square), us));
        int escort = Math.max(0, advance - 2)
                * (5 * distance(board.king(us ^ 1), next) - 3 * distance(board.king(us), next));
        int blocked = board.kindAt(next) == Piece.NONE ? 0 : advance * advance;
        return PASSED[advance] + both(-blocked / 2, escort - 2 * blocked);
    }

    private static int king(Board board, int us) {
        int square = board.king(us);
        long own = board.pieces(us, Piece.PAWN);
        long near = King.reach(square) | Pawn.forward(King.reach(square), us);
        int middle = Math.max(1, Math.min(6, file(square)));
        int exposure = 0;
        for (int file = middle - 1; file <= middle + 1; file++) {
            long shield = own & Squares.FILE_A << file & ahead(square, us);
            exposure += (shield == 0 ? 14 : 0)
                    + ((shield & near) == 0 ? 10 : 0)
                    + ((shield & King.reach(square)) == 0 ? 4 : 0);
        }
        return PLACING[Piece.KING * 64 + (square ^ 56 * us)] - both(exposure, 0);
    }

    /** Gives the worth of a square to a white piece. */
    private static int placing(int kind, int square) {
        int centre = centrality(square) - 3;
        int rank = rank(square);
        int inward = Math.min(file(square), 7 - file(square));
        int undeveloped = rank == 0 ? 14 : 0;
        return switch (kind) {
            case Piece.PAWN ->
                both(
                        Math.min(rank - 1, 3) * Math.max(0, 5 * inward - 5) - (inward == 0 ? 8 : 0),
                        rank > 3 ? 5 * (rank - 3) : 0);
            case Piece.KNIGHT -> both(7 * centre - undeveloped + (rank == 4 || rank == 5 ? 8 : 0), 7 * centre);
            case Piece.BISHOP -> both(2 * centre - undeveloped, 3 * centre);
            case Piece.ROOK -> both(4 * inward - 6 + (rank == 6 ? 18 : 0), rank == 6 ? 14 : 0);
            case Piece.QUEEN -> both(rank > 1 ? -6 : 0, 6 * centre);
            default -> both(KING_BY_FILE[file(square)] - 22 * Math.min(rank, 4), 12 * centre);
        };
    }

    private static int force(Board board, int side) {
        int force = 0;
        for (int kind = Piece.KNIGHT; kind <= Piece.QUEEN; kind++) {
            force += PHASE[kind] * Long.bitCount(board.pieces(side, kind));
        }
        return force;
    }

    /** Gives the ranks beyond a square, as a side sees them. */
    private static long ahead(int square, int side) {
        return side == Board.WHITE ? -256L << (square & 56) : bit(square & 56) - 1;
    }

    /** Gives 0 for a corner, up to 6 for the four middle squares. */
    private static int centrality(int square) {
        return Math.min(file(square), 7 - file(square)) + Math.min(rank(square), 7 - rank(square));
    }

    private static int distance(int a, int b) {
        return Math.max(Math.abs(file(a) - file(b)), Math.abs(rank(a) - rank(b)));
    }

    private static int both(int middleGame, int ending) {
        return (ending << 16) + middleGame;
    }
}
