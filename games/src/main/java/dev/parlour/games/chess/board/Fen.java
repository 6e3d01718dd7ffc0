package dev.parlour.games.chess.board;

import static dev.parlour.games.chess.board.Squares.bit;

import java.util.List;

/** Positions as text, in Forsyth-Edwards notation. */
public final class Fen {
    public static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    private static final int MAX_LENGTH = 200;
    private static final int MAX_COUNT = 999_999;
    private static final String RIGHTS = "KQkq";

    /** The same rights as Shredder-FEN and X-FEN write them. */
    private static final String RIGHTS_BY_FILE = "HAha";

    private static final List<String> SIDES = List.of("White", "Black");

    private Fen() {}

    /**
     * Reads a position. The fields after the side to move may be left out.
     *
     * @throws IllegalArgumentException with the cause, if it is unreadable or impossible
     */
    public static Board read(String text, Variant variant) {
        return read(text, variant, false);
    }

    /**
     * Reads a position from a recorded game. Programs often leave in castling rights or an en passant square that are
     * impossible in the position, and these are dropped.
     */
    public static Board readRecorded(String text, Variant variant) {
        return read(text, variant, true);
    }

    private static Board read(String text, Variant variant, boolean dropFalseRights) {
        List<String> fields = List.of(text.replace('\u00a0', ' ').strip().split("\\s+", -1));
        if (text.length() > MAX_LENGTH || fields.size() < 2 || fields.size() > 6) {
            throw bad("it needs the pieces and the side to move, then castling, en passant and two counts");
        }
        Board board = new Board(variant);
        place(board, fields.get(0));
        board.side = switch (fields.get(1)) {
            case "w", "W" -> Board.WHITE;
            case "b", "B" -> Board.BLACK;
            default -> throw bad("the side to move must be w or b");
        };
        checkPieces(board);
        if (variant == Variant.STANDARD) {
            readCastling(board, field(fields, 2, "-"), dropFalseRights);
            readEnPassant(board, field(fields, 3, "-"), dropFalseRights);
        }
        board.halfmoveClock = count(field(fields, 4, "0"));
        board.moveNumber = Math.max(1, count(field(fields, 5, "1")));
        return board;
    }

    /** Writes a position, with an en passant square only if the capture is legal, and no count too high to read. */
    public static String write(Board board) {
        return repetitionKey(board) + " " + Math.min(board.halfmoveClock, MAX_COUNT) + " "
                + Math.min(board.moveNumber, MAX_COUNT);
    }

    /** Writes the first four fields, which are what makes two positions the same for a repetition. */
    public static String repetitionKey(Board board) {
        StringBuilder text = new StringBuilder();
        for (int rank = 7; rank >= 0; rank--) {
            int gap = 0;
            for (int square = rank * 8; square < rank * 8 + 8; square++) {
                if (board.kindAt(square) == Piece.NONE) {
                    gap++;
                } else {
                    char letter = Piece.LETTERS.charAt(board.kindAt(square));
                    text.append(gap > 0 ? gap : "")
                            .append(board.ownerOf(square) == Board.WHITE ? letter : Character.toLowerCase(letter));
                    gap = 0;
                }
            }
            text.append(gap > 0 ? gap : "").append(rank > 0 ? "/" : "");
        }
        text.append(board.side == Board.WHITE ? " w " : " b ").append(board.castlingRooks == 0 ? "-" : "");
        for (int right = 0; right < RIGHTS.length(); right++) {
            text.append((board.castlingRooks & bit(rookOf(right))) != 0 ? RIGHTS.charAt(right) : "");
        }
        return text.append(' ')
                .append(hasLegalEnPassant(board) ? Squares.name(board.enPassant) : "-")
                .toString();
    }

    private static boolean hasLegalEnPassant(Board board) {
        long takers = Pawn.captures(board.enPassantTarget(), board.side ^ 1) & board.pieces(board.side, Piece.PAWN);
        for (; takers != 0; takers &= takers - 1) {
            if (MoveGenerator.mayCaptureEnPassant(board, Squares.first(takers))) {
                return true;
            }
        }
        return false;
    }

    private static void place(Board board, String placement) {
        String[] ranks = placement.replaceFirst("/$", "").split("/", -1);
        if (ranks.length != 8) {
            throw bad("it has " + ranks.length + " ranks, not 8");
        }
        for (int rank = 0; rank < 8; rank++) {
            int file = 0;
            for (int i = 0; i < ranks[7 - rank].length(); i++) {
                char letter = ranks[7 - rank].charAt(i);
                int kind = Piece.LETTERS.indexOf(Character.toUpperCase(letter));
                if (kind < 0 && (letter < '1' || letter > '8')) {
                    throw bad("rank " + (rank + 1) + " holds something that is neither a piece nor a gap");
                }
                if (kind >= 0 && file < 8) {
                    board.put(Character.isUpperCase(letter) ? Board.WHITE : Board.BLACK, kind, Squares.at(file, rank));
                }
                file += kind < 0 ? letter - '0' : 1;
            }
            if (file != 8) {
                throw bad("rank " + (rank + 1) + " has " + file + " squares, not 8");
            }
        }
    }

    private static void checkPieces(Board board) {
        for (int side = Board.WHITE; side <= Board.BLACK; side++) {
            int kings = Long.bitCount(board.pieces(side, Piece.KING));
            if (kings != 1) {
                throw bad(SIDES.get(side) + " has " + (kings == 0 ? "no king" : kings + " kings"));
            }
            if (Long.bitCount(board.ofSide(side)) > 16 || Long.bitCount(board.pieces(side, Piece.PAWN)) > 8) {
                throw bad(SIDES.get(side) + " has more than 16 pieces or 8 pawns");
            }
        }
        long misplaced = board.ofKind(Piece.PAWN) & Squares.BACK_RANKS;
        if (misplaced != 0) {
            throw bad("the pawn on " + Squares.name(Squares.first(misplaced)) + " stands on a back rank");
        }
        if (board.variant() == Variant.STANDARD && board.kingAttacked(board.side ^ 1)) {
            throw bad(SIDES.get(board.side ^ 1) + " is in check, but it is " + SIDES.get(board.side) + "'s move");
        }
    }

    private static void readCastling(Board board, String rights, boolean dropFalse) {
        if (!rights.matches("-|[KQA-Hkqa-h]{1,4}")) {
            throw bad("castling rights are some of KQkq, or of the rooks' files HAha, or -");
        }
        refuseInnerFiles(board, rights, dropFalse);
        for (int right = 0; right < RIGHTS.length(); right++) {
            int side = right / 2;
            boolean claimed =
                    rights.indexOf(RIGHTS.charAt(right)) >= 0 || rights.indexOf(RIGHTS_BY_FILE.charAt(right)) >= 0;
            boolean kingHome = board.king(side) == Castling.kingFrom(side);
            if (claimed && kingHome && (board.pieces(side, Piece.ROOK) & bit(rookOf(right))) != 0) {
                board.castlingRooks |= bit(rookOf(right));
            } else if (claimed && !dropFalse) {
                String missing = kingHome
                        ? "rook on " + Squares.name(rookOf(right))
                        : "king on " + Squares.name(Castling.kingFrom(side));
                throw bad("the castling right " + RIGHTS.charAt(right) + " has no " + missing);
            }
        }
    }

    /** Only in Chess960 does a rook castle from one of the files b to g. */
    private static void refuseInnerFiles(Board board, String rights, boolean dropFalse) {
        for (int letter : rights.replaceAll("[^B-Gb-g]", "").chars().toArray()) {
            int side = Character.isUpperCase(letter) ? Board.WHITE : Board.BLACK;
            int square = Squares.at(Character.toLowerCase(letter) - 'a', side * 7);
            if (!dropFalse || (board.pieces(side, Piece.ROOK) & bit(square)) != 0) {
                throw bad("castling with a rook on " + Squares.name(square) + " is Chess960, which is not supported");
            }
        }
    }

    private static void readEnPassant(Board board, String name, boolean dropFalse) {
        if (name.equals("-")) {
            return;
        }
        int square = Squares.parse(name);
        boolean justPassed = square != Squares.NONE
                && Squares.rank(square) == (board.side == Board.WHITE ? 5 : 2)
                && (board.pieces(board.side ^ 1, Piece.PAWN) & bit(square ^ 8)) != 0
                && (board.occupied() & (bit(square) | Pawn.forward(bit(square), board.side))) == 0;
        if (justPassed) {
            board.enPassant = square;
        } else if (!dropFalse || square == Squares.NONE) {
            throw bad("no pawn can just have passed the en passant square");
        }
    }

    private static int rookOf(int right) {
        return (right % 2 == 0 ? Castling.SHORT : Castling.LONG).rookFrom(right / 2);
    }

    private static String field(List<String> fields, int index, String otherwise) {
        return index < fields.size() && !fields.get(index).equals("-") ? fields.get(index) : otherwise;
    }

    private static int count(String digits) {
        if (!digits.matches("\\d{1,9}") || Integer.parseInt(digits) > MAX_COUNT) {
            throw bad("its last two fields must be counts of moves");
        }
        return Integer.parseInt(digits);
    }

    private static IllegalArgumentException bad(String cause) {
        return new IllegalArgumentException("That FEN is impossible: " + cause + ".");
    }
}
