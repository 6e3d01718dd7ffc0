package dev.parlour.games.chess.engine;

/**
 * The features of the hand-written evaluation. Each has a row of weights, and its comment says what indexes the row.
 */
enum EvaluationTerm {

    /** The kind. */
    MATERIAL(5),
    /** The kind and the square, with the board turned so that the own king starts at the bottom right. */
    PLACING(6 * 64),
    /** The number of safe squares in reach. */
    KNIGHT_MOBILITY(9),
    BISHOP_MOBILITY(14),
    ROOK_MOBILITY(15),
    QUEEN_MOBILITY(28),
    BISHOP_PAIR(1),
    /** Counts the own pawns on a bishop's colour: free, then blocked. */
    BISHOPS_PAWNS(2),
    /** Knight or bishop, guarded by a pawn or not. */
    OUTPOST(4),
    /** Half open, then open. */
    ROOK_ON_FILE(2),
    /** The kind, counted once for each pawn on the board. */
    AMONG_PAWNS(5),
    DOUBLED(1),
    /** On a closed file, then on a half-open one. */
    ISOLATED(2),
    BACKWARD(2),
    /** The rank. */
    GUARDED_PAWN(8),
    PHALANX(8),
    /** The rank, for a pawn that is blocked, that faces an attack, and that is free to step. */
    PASSED(3 * 8),
    /** The rank, counted once for each step of the own king, or the other, to the square ahead of a passed pawn. */
    OWN_KING_FROM_PASSER(8),
    OTHER_KING_FROM_PASSER(8),
    UNSTOPPABLE(1),
    /** For each of the three files at the king, the rank of the nearest own pawn, or 0 for none. */
    SHELTER(3 * 8),
    /** The same for the other side's pawns. */
    STORM(3 * 8),
    /** The kind, counted once for each square by the other king that it attacks. */
    KING_ZONE(5),
    /** The number of pieces that attack those squares, without a queen and then with one. */
    KING_ATTACKERS(2 * 5),
    /** The number of squares there that are attacked and that only the king guards, likewise. */
    KING_WEAKNESSES(2 * 6),
    /** The kind that can give check from an unguarded square. */
    SAFE_CHECK(5),
    /** For the side to move and then the other, the attacker (pawn, minor piece, rook) and the kind attacked. */
    THREAT(2 * 3 * 6),
    /** For the side to move and then the other, a pawn or a piece that is attacked and not guarded. */
    HANGING(4),
    /** A pawn could safely step up to attack a piece. */
    PAWN_PUSH_THREAT(1);

    final int size;

    EvaluationTerm(int size) {
        this.size = size;
    }
}
