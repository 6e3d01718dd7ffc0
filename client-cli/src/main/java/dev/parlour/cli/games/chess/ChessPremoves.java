package dev.parlour.cli.games.chess;

import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Castling;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Pawn;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.games.chess.notation.MoveReader;
import dev.parlour.protocol.Payload;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The moves that a player may enter while the opponent thinks: each piece to any square that it could reach on an empty
 * board. One's own pieces are no obstacle, as they may be captured first.
 *
 * @param board the position, with the player as the side to move
 */
record ChessPremoves(Board board) {

    /** Gives them in UCI. */
    List<String> all() {
        return Arrays.stream(moves()).mapToObj(MoveEncoding::uci).sorted().toList();
    }

    /** Reads a premove. If it fits several pieces it is kept as typed, since only one may be able to go by then. */
    ParsedLine read(String typed) {
        int[] moves = MoveReader.matching(board, typed, moves());
        if (moves.length == 0) {
            return new ParsedLine.Reply("That is no premove: none of your pieces could make it.");
        }
        boolean onePiece =
                Arrays.stream(moves).map(MoveEncoding::from).distinct().count() == 1;
        String move = onePiece ? MoveEncoding.uci(moves[0]) : typed;
        return new ParsedLine.Premove(Payload.ofKind(new Chess.Move(move)), move);
    }

    /** Gives the squares that a premove may leave or reach. */
    long squares(ParsedLine.Premove premove) {
        return Arrays.stream(MoveReader.matching(board, premove.label(), moves()))
                .mapToLong(move -> Squares.bit(MoveEncoding.from(move)) | Squares.bit(MoveEncoding.to(move)))
                .reduce(0, (some, others) -> some | others);
    }

    private int[] moves() {
        return each(board.ofSide(board.side()))
                .flatMap(from -> each(reach(from)).flatMap(to -> withPromotions(from, to)))
                .toArray();
    }

    private long reach(int from) {
        int side = board.side();
        int kind = board.kindAt(from);
        long reach = Piece.KINDS.get(kind).attacks(from, side, 0);
        if (kind == Piece.PAWN) {
            reach |= Pawn.steps(from, side, 0, board.variant());
        } else if (kind == Piece.KING && board.variant() == Variant.STANDARD) {
            for (Castling way : Castling.values()) {
                reach |= way.hasRight(board) ? Squares.bit(way.kingTo(side)) : 0;
            }
        }
        return reach;
    }

    /** The queen comes first, and is what a premove that names no piece gets. */
    private IntStream withPromotions(int from, int to) {
        int move = MoveEncoding.of(from, to);
        if (board.kindAt(from) != Piece.PAWN || (Squares.BACK_RANKS & Squares.bit(to)) == 0) {
            return IntStream.of(move);
        }
        return IntStream.of(Piece.QUEEN, Piece.ROOK, Piece.BISHOP, Piece.KNIGHT)
                .limit(board.variant() == Variant.STANDARD ? 4 : 1)
                .map(kind -> MoveEncoding.promoting(move, kind));
    }

    private static IntStream each(long squares) {
        return IntStream.range(0, 64).filter(square -> (squares & Squares.bit(square)) != 0);
    }
}
