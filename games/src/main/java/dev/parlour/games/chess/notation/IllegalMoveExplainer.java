package dev.parlour.games.chess.notation;

import static dev.parlour.games.chess.board.Squares.bit;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Castling;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Pawn;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.games.chess.notation.MoveReadResult.Refused;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds what is wrong with a move that no legal one fits, and says it in a beginner's words. */
final class IllegalMoveExplainer {
    private static final String NO_PIECE = "no_piece";
    private static final String CANNOT_MOVE_SO = "cannot_move_so";
    private static final String PATH_BLOCKED = "path_blocked";
    private static final String KING_IN_CHECK = "king_in_check";

    /** Of several pieces, the one that came nearest to making the move is the one that the player meant. */
    private static final List<String> REASONS_BY_CLOSENESS = List.of(CANNOT_MOVE_SO, PATH_BLOCKED, KING_IN_CHECK);

    private final Board board;
    private final int side;
    private final PartialMove attempt;

    IllegalMoveExplainer(Board board, PartialMove attempt) {
        this.board = board;
        this.side = board.side();
        this.attempt = attempt;
    }

    Refused explain() {
        boolean castles = attempt.origins() == bit(Castling.kingFrom(side))
                && attempt.to() == Castling.towards(attempt.to()).kingTo(side)
                && (attempt.kind() == Piece.KING || board.king(side) == Castling.kingFrom(side));
        if (castles) {
            return explainCastling(Castling.towards(attempt.to()));
        }
        long own = attempt.origins()
                & (attempt.kind() == Piece.NONE ? board.ofSide(side) : board.pieces(side, attempt.kind()));
        return IntStream.range(0, 64)
                .filter(square -> (own & bit(square)) != 0)
                .mapToObj(this::explainMoveFrom)
                .max(Comparator.comparingInt(refusal -> REASONS_BY_CLOSENESS.indexOf(refusal.reason())))
                .orElseGet(this::explainMissingPiece);
    }

    private Refused explainMissingPiece() {
        int from = Squares.first(attempt.origins());
        if (attempt.namesItsSquare() && (board.ofSide(side ^ 1) & bit(from)) != 0) {
            return new Refused("not_your_piece", "The " + piece(from) + " is your opponent's.");
        }
        String kind = attempt.kind() == Piece.NONE
                ? "piece"
                : Piece.KINDS.get(attempt.kind()).name();
        return new Refused(
                NO_PIECE,
                attempt.namesItsSquare()
                        ? "There is no " + kind + " on " + Squares.name(from) + "."
                        : "You have no " + kind + " that could go to " + Squares.name(attempt.to()) + ".");
    }

    private Refused explainMoveFrom(int from) {
        int to = attempt.to();
        Piece piece = Piece.KINDS.get(board.kindAt(from));
        long reach = piece.attacks(from, side, 0);
        long inTheWay = (board.occupied() & Squares.between(from, to)) | (board.ofSide(side) & bit(to));
        if (piece instanceof Pawn) {
            long steps = Pawn.steps(from, side, 0, board.variant());
            reach = steps | (reach & (board.occupied() | board.enPassantTarget()));
            inTheWay |= board.occupied() & steps & bit(to);
        }
        if ((reach & bit(to)) == 0) {
            return new Refused(
                    CANNOT_MOVE_SO,
                    "The %s cannot go to %s. %s"
                            .formatted(piece(from), Squares.name(to), piece.movementRule(board.variant())));
        }
        if (inTheWay != 0) {
            return blocked(from, inTheWay);
        }
        Board after = board.after(MoveEncoding.of(from, to));
        if (board.variant() == Variant.STANDARD && after.kingAttacked(side)) {
            int attacker = Squares.first(after.attackers(after.king(side), side ^ 1, after.occupied()));
            String how = board.inCheck() ? "That leaves your king in check" : "That would put your king in check";
            return new Refused(KING_IN_CHECK, how + " from the " + piece(attacker) + ".");
        }
        String into = board.variant() == Variant.STANDARD ? "a queen, rook, bishop or knight" : "a queen";
        return new Refused(CANNOT_MOVE_SO, "Only a pawn that reaches the last rank is promoted, to " + into + ".");
    }

    private Refused explainCastling(Castling way) {
        if (board.variant() == Variant.RELAXED) {
            return new Refused(CANNOT_MOVE_SO, "There is no castling in relaxed chess.");
        }
        if (!way.hasRight(board)) {
            return new Refused(CANNOT_MOVE_SO, "You can castle only while the king and that rook have not moved.");
        }
        return way.blockers(board) != 0
                ? blocked(board.king(side), way.blockers(board))
                : new Refused(KING_IN_CHECK, "The king may not castle out of check, through it or into it.");
    }

    private Refused blocked(int from, long blockers) {
        int nearest = Squares.first(Squares.first(blockers) > from ? blockers : Long.highestOneBit(blockers));
        return new Refused(PATH_BLOCKED, "The " + piece(nearest) + " is in the way.");
    }

    private String piece(int square) {
        return Piece.KINDS.get(board.kindAt(square)).name() + " on " + Squares.name(square);
    }
}
