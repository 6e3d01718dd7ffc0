package dev.parlour.games.chess.notation;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.MoveGenerator;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises a move that names its piece in another language, such as the German Sf3 or the French e8=D. */
public final class ForeignLetters {
    /** The Russian king has two letters. */
    private static final String LETTER = "(?<letter>Кр|[\\p{Lu}&&[^KQRBNPE]])";

    private static final Pattern PIECE_MOVE =
            Pattern.compile("(?![A-H][1-8])" + LETTER + "[a-h]?[1-8]?[-x:×]?(?<to>[a-h][1-8]):?");
    private static final Pattern PROMOTION = Pattern.compile("[a-h]?[27]?[-x:×]?[a-h][18][=/]?" + LETTER);

    private ForeignLetters() {}

    /** Refuses a move, given without marks of check, if its piece's letter is not English. */
    public static Optional<MoveReadResult> refusal(Board board, String move) {
        Matcher piece = PIECE_MOVE.matcher(move);
        if (piece.matches()) {
            // Cxd4 may be a pawn's capture with a capital letter, and is taken so unless a piece could go there too.
            boolean pawn = piece.group("letter").matches("[A-H]") && !pieceReaches(board, piece.group("to"));
            return pawn ? Optional.empty() : Optional.of(refusalOf(piece));
        }
        Matcher promotion = PROMOTION.matcher(move);
        return promotion.matches() ? Optional.of(refusalOf(promotion)) : Optional.empty();
    }

    private static boolean pieceReaches(Board board, String square) {
        int to = Squares.parse(square);
        return Arrays.stream(MoveGenerator.legal(board))
                .anyMatch(move -> MoveEncoding.to(move) == to && board.kindAt(MoveEncoding.from(move)) != Piece.PAWN);
    }

    private static MoveReadResult refusalOf(Matcher move) {
        return new MoveReadResult.Refused(
                "unreadable",
                "The piece letters are not English: " + move.group("letter")
                        + " is none of K (king), Q (queen), R (rook), B (bishop) and N (knight).");
    }
}
