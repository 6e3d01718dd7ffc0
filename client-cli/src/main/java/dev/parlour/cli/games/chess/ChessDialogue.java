package dev.parlour.cli.games.chess;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.room.RoomView;
import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.ChessView;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Castling;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;
import dev.parlour.games.chess.notation.MoveReader;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chess, line by line: a piece, then a square, then what a pawn becomes; or all of a move at once. */
final class ChessDialogue implements Dialogue {
    /** The part of a move entered so far: nothing, one square, or the two squares of a promotion. */
    private String partialMove = "";

    /** The turn that the partial move is meant for. A takeback repeats a ply, but never with the same count of moves. */
    private record OwnTurn(int ply, int movesMade) {
        static OwnTurn next(RoomView roomView) {
            return new OwnTurn(
                    view(roomView).history().size() + (roomView.mayMove() ? 0 : 1),
                    roomView.update().turn());
        }
    }

    private @Nullable OwnTurn partialMoveTurn;

    @Override
    public List<String> sides() {
        return ChessDiagram.COLOURS;
    }

    @Override
    public int strengths() {
        return 8;
    }

    @Override
    public List<String> help() {
        return List.of(
                "Type a piece's square (e2) and then where it goes (e4), or a whole move: e2e4, Nf3, O-O.",
                "A move that you type while you wait is a premove, and is played when your turn comes.",
                "Capitals are White: K king, Q queen, R rook, B bishop, N knight, P pawn.");
    }

    @Override
    public boolean takesPremove(RoomView roomView) {
        return roomView.isPlaying();
    }

    @Override
    public List<String> describeEvent(Payload event, RoomView roomView) {
        Chess.Moved moved = event.asOneOf(Chess.Moved.class);
        return List.of(roomView.name(moved.seat()) + " played " + moved.san() + ".");
    }

    @Override
    public List<String> draw(RoomView roomView) {
        return diagram(roomView).lines(roomView.nearSeat());
    }

    @Override
    public String prompt(RoomView roomView) {
        Board board = ownTurn(roomView);
        String start = partialMove(roomView);
        if (start.isEmpty()) {
            return (roomView.mayMove() ? "Your move as " : "Your premove as ") + sides().get(board.side())
                    + ". Which piece?";
        }
        if (start.length() > 2) {
            return "Promote to a queen, rook, bishop or knight? (q, r, b, n, or back)";
        }
        return completions(start, roomView).stream()
                .map(move -> move.substring(2, 4))
                .distinct()
                .collect(Collectors.joining(" ", askWhere(board, start) + " (", ", or back)"));
    }

    @Override
    public ParsedLine parse(String line, RoomView roomView) {
        String word = line.toLowerCase(Locale.ROOT).replaceAll("^to |[ .=]", "");
        String start = partialMove(roomView);
        if (word.matches("back|cancel")) {
            return begin("", roomView);
        }
        if (start.length() > 2 && word.matches("[qrbn]|queen|rook|bishop|knight")) {
            return send(start + (word.equals("knight") ? 'n' : word.charAt(0)), roomView);
        }
        Board board = ownTurn(roomView);
        if (word.matches("[a-h][1-8]")) {
            return square(word, board, roomView);
        }
        String squares = word.replaceAll("[-x]", "");
        return squares.length() == 4 && completions(squares, roomView).size() > 1
                ? begin(squares, roomView)
                : send(line, roomView);
    }

    private ParsedLine square(String square, Board board, RoomView roomView) {
        String start = partialMove(roomView);
        long picked = Squares.bit(Squares.parse(square));
        // A premove may go to one of the player's own pieces, to recapture there.
        boolean completes =
                start.length() == 2 && !completions(start + square, roomView).isEmpty();
        if ((board.ofSide(board.side()) & picked) != 0 && !completes) {
            if (castles(start, square, board, roomView)) {
                return send(start + square, roomView);
            }
            if (!completions(square, roomView).isEmpty()) {
                return begin(square, roomView);
            }
            return new ParsedLine.Reply("The " + piece(board, square)
                    + (board.inCheck() && roomView.mayMove()
                            ? " cannot get you out of check."
                            : " has nowhere to go."));
        }
        if (start.isEmpty() && (board.occupied() & picked) != 0) {
            return new ParsedLine.Reply("The " + piece(board, square) + " is your opponent's.");
        }
        if (start.isEmpty()) {
            String push = square.charAt(0) + (board.side() == Board.WHITE ? "7" : "2") + square;
            boolean promotes = completions(push, roomView).size() > 1;
            return promotes ? begin(push, roomView) : send(square, roomView);
        }
        String squares = start.substring(0, 2) + square;
        return completions(squares, roomView).size() > 1 ? begin(squares, roomView) : send(squares, roomView);
    }

    /** Says whether these are the squares of the king and of a rook that it may castle with now. */
    private static boolean castles(String from, String to, Board board, RoomView roomView) {
        int side = board.side();
        Castling way = Castling.towards(Squares.parse(to));
        return from.equals(Squares.name(board.king(side)))
                && board.king(side) == Castling.kingFrom(side)
                && Squares.parse(to) == way.rookFrom(side)
                && moves(roomView).contains(from + Squares.name(way.kingTo(side)));
    }

    /**
     * Returns the part of the move entered so far, in UCI. It survives a refusal, so that only the wrong half is
     * entered again, and the opponent's move if it can still be completed.
     */
    String partialMove(RoomView roomView) {
        boolean current = !partialMove.isEmpty()
                && roomView.isPlaying()
                && OwnTurn.next(roomView).equals(partialMoveTurn);
        return current && !completions(partialMove, roomView).isEmpty() ? partialMove : "";
    }

    private ParsedLine begin(String start, RoomView roomView) {
        partialMove = start;
        partialMoveTurn = OwnTurn.next(roomView);
        return new ParsedLine.Partial();
    }

    private ParsedLine send(String move, RoomView roomView) {
        if (roomView.mayMove()) {
            return ParsedLine.move(new Chess.Move(move));
        }
        ParsedLine parsed = new ChessPremoves(ownTurn(roomView)).read(move);
        if (parsed instanceof ParsedLine.Premove) {
            partialMove = "";
        }
        return parsed;
    }

    /** Gives the player's legal moves or, while they wait, their premoves, in UCI. */
    private static List<String> moves(RoomView roomView) {
        return roomView.mayMove() ? view(roomView).legal() : new ChessPremoves(ownTurn(roomView)).all();
    }

    /** Gives the position with the player to move, as if the opponent had passed. */
    static Board ownTurn(RoomView roomView) {
        Board board = diagram(roomView).board();
        return roomView.isMine(board.side()) ? board : board.after(MoveEncoding.NONE);
    }

    static List<String> completions(String start, RoomView roomView) {
        return moves(roomView).stream().filter(move -> move.startsWith(start)).toList();
    }

    static String askWhere(Board board, String square) {
        return "Move the " + piece(board, square) + " where?";
    }

    private static String piece(Board board, String square) {
        return Piece.KINDS.get(board.kindAt(Squares.parse(square))).name() + " on " + square;
    }

    /** Replays the game's moves to get the current position. */
    static ChessDiagram diagram(RoomView roomView) {
        ChessDiagram diagram = ChessDiagram.of(
                roomView.room().options().as(Chess.Options.class).start());
        for (String move : view(roomView).history()) {
            diagram = diagram.after(MoveReader.legal(diagram.board(), move));
        }
        return diagram;
    }

    private static ChessView view(RoomView roomView) {
        return roomView.view(ChessView.class);
    }
}
