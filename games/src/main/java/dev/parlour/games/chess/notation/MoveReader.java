package dev.parlour.games.chess.notation;

import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Castling;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.MoveGenerator;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a move as people type it and programs write it: by squares or in algebraic notation, in any letter case. */
public final class MoveReader {
    private static final int MAX_LENGTH = 40;
    private static final String FIGURINES = "♙♘♗♖♕♔♟♞♝♜♛♚";

    /** A move number before the move; marks of check, judgement and en passant after it; spaces anywhere. */
    private static final Pattern DECORATIONS = Pattern.compile(
            "^\\s*\\d+\\s*[.…]+|(?<=[36])\\s*\\(?e\\.?p\\.?\\)?|(?<=[1-8])\\s+to\\s|[\\s\\u00a0+#!?†‡]",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern CASTLES = Pattern.compile("[o0]-?[o0](-?[o0])?");
    private static final String PATH = "([a-h])?([1-8])?[-x:×,]?([a-h][1-8]):?(?:[=/(]?([nbrqk])\\)?)?";
    private static final Pattern BY_PIECE = Pattern.compile("[pnbrqk]" + PATH);
    private static final Pattern BY_SQUARES = Pattern.compile(PATH);

    private static final MoveReadResult NOT_A_MOVE = new MoveReadResult.Refused(
            "unreadable", "That is not a move. Give two squares, like e2e4, or a piece and a square, like Nf3.");

    private MoveReader() {}

    /** Reads a move that is known to be legal, as one from a game's own record is. */
    public static int legal(Board board, String text) {
        MoveReadResult result = read(board, text);
        if (result instanceof MoveReadResult.Refused refused) {
            throw new IllegalArgumentException(refused.message());
        }
        return ((MoveReadResult.Legal) result).move();
    }

    public static MoveReadResult read(Board board, String typed) {
        String text = normalize(typed);
        List<PartialMove> interpretations = interpretations(board, text);
        if (interpretations.isEmpty()) {
            return ForeignLetters.refusal(board, text).orElse(NOT_A_MOVE);
        }
        int[] moves = matching(board, typed, MoveGenerator.legal(board));
        if (moves.length == 0) {
            return ForeignLetters.refusal(board, text)
                    .orElseGet(() -> new IllegalMoveExplainer(board, interpretations.get(0)).explain());
        }
        return moves.length == 1 ? new MoveReadResult.Legal(moves[0]) : ambiguous(board, moves);
    }

    /** Gives those of the candidates that the text can mean. They need not be legal. */
    public static int[] matching(Board board, String typed, int[] candidates) {
        String text = normalize(typed);
        List<int[]> found = interpretations(board, text).stream()
                .map(interpretation -> Arrays.stream(candidates)
                        .filter(move -> interpretation.fits(board, move))
                        .toArray())
                .filter(moves -> moves.length > 0)
                .toList();
        // A small b means a pawn and a capital B a bishop. Only a text like "bc4" can mean either.
        return found.stream()
                .limit(text.matches("b[ac][1-8]") ? found.size() : 1)
                .flatMapToInt(Arrays::stream)
                .toArray();
    }

    private static String normalize(String typed) {
        if (typed.length() > MAX_LENGTH) {
            return "";
        }
        StringBuilder text = new StringBuilder(DECORATIONS.matcher(typed).replaceAll(""));
        for (int i = 0; i < text.length(); i++) {
            int figurine = FIGURINES.indexOf(text.charAt(i));
            if (figurine >= 0) {
                text.setCharAt(i, Piece.LETTERS.charAt(figurine % Piece.LETTERS.length()));
            } else if (Character.getType(text.charAt(i)) == Character.DASH_PUNCTUATION) {
                text.setCharAt(i, '-');
            }
        }
        return text.toString();
    }

    /** Gives what the text could mean, the likelier first. */
    private static List<PartialMove> interpretations(Board board, String text) {
        String lowerCase = text.toLowerCase(Locale.ROOT);
        Matcher castles = CASTLES.matcher(lowerCase);
        if (castles.matches()) {
            return List.of(castling(board, castles.group(1) == null ? Castling.SHORT : Castling.LONG));
        }
        List<PartialMove> interpretations = new ArrayList<>();
        Matcher bySquares = BY_SQUARES.matcher(lowerCase);
        if (bySquares.matches()) {
            boolean wholeSquare = bySquares.group(1) != null && bySquares.group(2) != null;
            interpretations.add(partialMove(board, wholeSquare ? Piece.NONE : Piece.PAWN, bySquares));
        }
        Matcher byPiece = BY_PIECE.matcher(lowerCase);
        if (byPiece.matches()) {
            boolean likelier = text.matches("B\\D.*");
            interpretations.add(likelier ? 0 : interpretations.size(), partialMove(board, kind(lowerCase), byPiece));
        }
        return interpretations;
    }

    private static PartialMove partialMove(Board board, int kind, Matcher path) {
        int to = Squares.parse(path.group(3));
        long origins =
                path.group(1) == null ? -1L : Squares.FILE_A << (path.group(1).charAt(0) - 'a');
        if (path.group(2) != null) {
            origins &= 0xFFL << (8 * (path.group(2).charAt(0) - '1'));
        }
        if (kind == Piece.PAWN && path.group(1) == null && !path.group().contains("x")) {
            origins &= Squares.FILE_A << Squares.file(to);
        }
        int side = board.side();
        boolean kingOntoOwnRook = origins == (board.pieces(side, Piece.KING) & Squares.bit(Castling.kingFrom(side)))
                && to == Castling.towards(to).rookFrom(side)
                && (board.pieces(side, Piece.ROOK) & Squares.bit(to)) != 0;
        return kingOntoOwnRook
                ? castling(board, Castling.towards(to))
                : new PartialMove(kind, origins, to, kind(path.group(4)));
    }

    private static PartialMove castling(Board board, Castling way) {
        return new PartialMove(
                Piece.KING, Squares.bit(Castling.kingFrom(board.side())), way.kingTo(board.side()), Piece.NONE);
    }

    private static int kind(@Nullable String letter) {
        return letter == null ? Piece.NONE : Piece.LETTERS.indexOf(Character.toUpperCase(letter.charAt(0)));
    }

    private static MoveReadResult ambiguous(Board board, int[] moves) {
        String choices =
                Arrays.stream(moves).mapToObj(move -> San.write(board, move)).collect(Collectors.joining(" or "));
        boolean promotion = Arrays.stream(moves).allMatch(MoveEncoding::promotes);
        return new MoveReadResult.Refused(
                "ambiguous",
                (promotion ? "Say what the pawn becomes: " : "Say which piece goes there: ") + choices + ".");
    }
}
