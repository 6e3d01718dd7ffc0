package dev.parlour.games.chess.board;

import static dev.parlour.games.chess.board.Squares.bit;

import java.util.Arrays;
import java.util.Random;

/**
 * A chess position. It is mutable only through {@link #setToPositionAfter}, which searches call on their own boards.
 * All other code uses {@link #after} and may treat boards as values.
 */
public final class Board {
    public static final int WHITE = 0;
    public static final int BLACK = 1;

    private static final int COLOURS = 6;
    private static final long[] KEYS = new Random(1).longs(2 * 6 * 64).toArray();

    /** One bitboard for each kind of piece, followed by one for each side. */
    private final long[] sets = new long[8];

    private final byte[] kinds = new byte[64];
    private final Variant variant;
    private long placementKey;

    int side;
    long castlingRooks;
    int enPassant = Squares.NONE;
    int halfmoveClock;
    int moveNumber = 1;

    /** Makes an empty board. */
    public Board(Variant variant) {
        this.variant = variant;
        Arrays.fill(kinds, (byte) Piece.NONE);
    }

    /** Gives the position after a legal move, or after a null move for {@link MoveEncoding#NONE}. */
    public Board after(int move) {
        Board next = new Board(variant);
        next.setToPositionAfter(this, move);
        return next;
    }

    /** Overwrites this board with the position after a move on another board, so that a search need not allocate. */
    public void setToPositionAfter(Board before, int move) {
        System.arraycopy(before.sets, 0, sets, 0, sets.length);
        System.arraycopy(before.kinds, 0, kinds, 0, kinds.length);
        placementKey = before.placementKey;
        castlingRooks = before.castlingRooks;
        halfmoveClock = before.halfmoveClock;
        moveNumber = before.moveNumber + before.side;
        side = before.side ^ 1;
        enPassant = Squares.NONE;
        if (move != MoveEncoding.NONE) {
            play(before.side, move, before.enPassant);
        }
    }

    private void play(int mover, int move, int passed) {
        int from = MoveEncoding.from(move);
        int to = MoveEncoding.to(move);
        int kind = kinds[from];
        halfmoveClock = kind == Piece.PAWN || kinds[to] != Piece.NONE ? 0 : halfmoveClock + 1;
        castlingRooks &= ~(bit(from) | bit(to));
        if (kinds[to] != Piece.NONE) {
            take(mover ^ 1, to);
        }
        take(mover, from);
        put(mover, MoveEncoding.promotes(move) ? MoveEncoding.promotion(move) : kind, to);
        if (kind == Piece.PAWN && to == passed) {
            take(mover ^ 1, to ^ 8);
        } else if (kind == Piece.PAWN && Math.abs(to - from) == 16) {
            boolean takeable = (Pawn.captures(bit(to ^ 8), mover) & pieces(mover ^ 1, Piece.PAWN)) != 0;
            enPassant = takeable ? to ^ 8 : Squares.NONE;
        } else if (kind == Piece.KING) {
            castlingRooks &= ~(0xFFL << (56 * mover));
            if (Math.abs(to - from) == 2) {
                take(mover, Castling.towards(to).rookFrom(mover));
                put(mover, Piece.ROOK, Castling.towards(to).rookTo(mover));
            }
        }
    }

    void put(int owner, int kind, int square) {
        flip(owner, kind, square);
        kinds[square] = (byte) kind;
    }

    private void take(int owner, int square) {
        flip(owner, kinds[square], square);
        kinds[square] = Piece.NONE;
    }

    private void flip(int owner, int kind, int square) {
        sets[kind] ^= bit(square);
        sets[COLOURS + owner] ^= bit(square);
        placementKey ^= KEYS[(owner * 6 + kind) * 64 + square];
    }

    public Variant variant() {
        return variant;
    }

    /** Gives the side to move. */
    public int side() {
        return side;
    }

    /** Counts the moves of either side since a pawn moved or a piece was taken. */
    public int halfmoveClock() {
        return halfmoveClock;
    }

    public int moveNumber() {
        return moveNumber;
    }

    public int kindAt(int square) {
        return kinds[square];
    }

    public int ownerOf(int square) {
        return (int) (sets[COLOURS + BLACK] >>> square) & 1;
    }

    public long ofKind(int kind) {
        return sets[kind];
    }

    public long ofSide(int owner) {
        return sets[COLOURS + owner];
    }

    public long pieces(int owner, int kind) {
        return sets[kind] & sets[COLOURS + owner];
    }

    public long occupied() {
        return sets[COLOURS + WHITE] | sets[COLOURS + BLACK];
    }

    public int king(int owner) {
        return Squares.first(pieces(owner, Piece.KING));
    }

    /** Gives the en passant square as a bitboard, or 0. It ignores whether the capturing pawn is pinned. */
    public long enPassantTarget() {
        return enPassant == Squares.NONE ? 0 : bit(enPassant);
    }

    /** Gives the kind that a move takes, or {@link Piece#NONE}. */
    public int victim(int move) {
        int to = MoveEncoding.to(move);
        return to == enPassant && kinds[MoveEncoding.from(move)] == Piece.PAWN ? Piece.PAWN : kinds[to];
    }

    public boolean castles(int move) {
        return kinds[MoveEncoding.from(move)] == Piece.KING
                && Math.abs(MoveEncoding.to(move) - MoveEncoding.from(move)) == 2;
    }

    /** Gives a side's pieces that attack a square, if these squares were the occupied ones. */
    public long attackers(int square, int by, long occupied) {
        long queens = sets[Piece.QUEEN];
        return ofSide(by)
                & ((Pawn.captures(bit(square), by ^ 1) & sets[Piece.PAWN])
                        | (Knight.reach(square) & sets[Piece.KNIGHT])
                        | (King.reach(square) & sets[Piece.KING])
                        | (Bishop.reach(square, occupied) & (sets[Piece.BISHOP] | queens))
                        | (Rook.reach(square, occupied) & (sets[Piece.ROOK] | queens)));
    }

    /** Says whether a side has a king that is attacked. In relaxed chess this does not count as check. */
    public boolean kingAttacked(int owner) {
        return pieces(owner, Piece.KING) != 0 && attackers(king(owner), owner ^ 1, occupied()) != 0;
    }

    public boolean inCheck() {
        return variant == Variant.STANDARD && kingAttacked(side);
    }

    /** Gives the Zobrist hash of the pieces, the side to move, the castling rights and the en passant square. */
    public long key() {
        long rights = castlingRooks ^ enPassantTarget() ^ (long) side << 32;
        rights = (rights ^ rights >>> 31) * 0x9E3779B97F4A7C15L;
        return placementKey ^ (rights ^ rights >>> 29) * 0xBF58476D1CE4E5B9L;
    }

    /** Says whether any series of legal moves, however helpful the opponent, would let this side mate. */
    private boolean hasMatingMaterial(int owner) {
        long own = ofSide(owner) & ~sets[Piece.KING];
        if ((own & ~sets[Piece.KNIGHT] & ~sets[Piece.BISHOP]) != 0) {
            return true;
        }
        if ((own & sets[Piece.KNIGHT]) != 0) {
            // A lone knight needs the king hemmed in by its own men, and a queen can always take the knight.
            return Long.bitCount(own) > 1 || (ofSide(owner ^ 1) & ~sets[Piece.KING] & ~sets[Piece.QUEEN]) != 0;
        }
        long bishops = sets[Piece.BISHOP];
        boolean bothColours = (bishops & Squares.DARK) != 0 && (bishops & ~Squares.DARK) != 0;
        return own != 0 && (bothColours || (sets[Piece.PAWN] | sets[Piece.KNIGHT]) != 0);
    }

    /** Says whether both sides lack the pieces to checkmate, whichever variant is played. */
    public boolean neitherCanMate() {
        return !hasMatingMaterial(WHITE) && !hasMatingMaterial(BLACK);
    }

    /** Says whether a side has the pieces to win. In relaxed chess even a bare king can take the other king. */
    public boolean hasWinningMaterial(int owner) {
        return variant == Variant.RELAXED || hasMatingMaterial(owner);
    }

    public boolean isDead() {
        return !hasWinningMaterial(WHITE) && !hasWinningMaterial(BLACK);
    }

    @Override
    public String toString() {
        return Fen.write(this);
    }
}
