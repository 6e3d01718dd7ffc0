package dev.parlour.cli.games.chess;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextField;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.games.chess.BoardPicture.Size;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.chess.ChessView;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game of chess. Picking a square with the cursor is the same as typing its name. */
final class ChessScreen implements GameScreen {
    private static final int MAX_MOVE_LENGTH = 20;
    private static final int GAP = 3;
    private static final int SHEET_WIDTH = 31;

    /** A position is found by replaying the whole game, so it is cached for each update. */
    private record Position(RoomView roomView, ChessView view, ChessDiagram diagram) {}

    private final GameControls controls;
    private final ChessDialogue dialogue = new ChessDialogue();
    private final TextField field = new TextField(MAX_MOVE_LENGTH);
    private final ScoreSheet sheet = new ScoreSheet();
    private final BoardMouse mouse = new BoardMouse();
    private ChoiceList promotion = new ChoiceList();
    private @Nullable Position cached;
    private boolean flipped;

    /** How the last picture was drawn. A click on a promotion is matched by the label that it showed. */
    private boolean unicode;

    /** The cursor's square. Until it is first moved it is {@code NONE}, and is shown on the king's pawn. */
    private int cursor = Squares.NONE;

    ChessScreen(GameControls controls) {
        this.controls = controls;
    }

    @Override
    public void update(RoomView roomView) {
        sheet.scrollToEnd();
        if (!roomView.isPlaying()) {
            field.take();
        }
    }

    @Override
    public void draw(RoomView roomView, Canvas canvas) {
        unicode = canvas.unicode();
        Position position = position(roomView);
        boolean roomy =
                canvas.width() >= Size.LARGE.width() + GAP + SHEET_WIDTH && canvas.height() >= Size.LARGE.height() + 2;
        Size size = roomy ? Size.LARGE : Size.SMALL;
        Canvas page = canvas.middle(size.width() + GAP + SHEET_WIDTH, size.height() + 2);
        int shownCursor = roomView.isPlaying() ? cursor(roomView) : Squares.NONE;
        String picked = dialogue.partialMove(roomView);
        new BoardPicture(
                        position.diagram().board(),
                        position.view(),
                        near(roomView),
                        picked,
                        picked.isEmpty() ? List.of() : ChessDialogue.completions(picked, roomView),
                        controls.premove()
                                .map(move -> new ChessPremoves(ChessDialogue.ownTurn(roomView)).squares(move))
                                .orElse(0L),
                        shownCursor)
                .draw(page, size);
        Canvas side = page.region(size.width() + GAP, 0, SHEET_WIDTH, size.height() - 1);
        if (isPromoting(roomView)) {
            Canvas box = side.middle(SHEET_WIDTH, 8).frame("The pawn becomes", TextStyle.ACCENT);
            promotion.draw(box.region(2, 1, box.width(), 4), promotions(roomView));
        } else {
            sheet.draw(side, roomView, position.diagram(), position.view().history(), near(roomView));
        }
        drawPrompt(page.region(2, page.height() - 1, page.width(), 1), roomView);
    }

    private void drawPrompt(Canvas row, RoomView roomView) {
        ChessDiagram diagram = position(roomView).diagram();
        Board board = diagram.board();
        String check = roomView.isMine(board.side()) ? "Check!" : diagram.checkNotice();
        int x = board.inCheck() && roomView.update().result() == null
                ? row.write(0, 0, check + " ", TextStyle.BAD.bold())
                : 0;
        Optional<ParsedLine.Premove> premove = controls.premove();
        if (roomView.mayMove() || hasInput(roomView)) {
            field.draw(row.region(x, 0, row.width(), 1), question(roomView) + " › ");
        } else if (premove.isPresent()) {
            row.write(x, 0, "Premove: " + premove.get().label(), TextStyle.ACCENT.bold());
        } else if (!diagram.lastMove().isEmpty()) {
            row.write(x, 0, "Last move: " + diagram.lastMove(), TextStyle.FAINT);
        }
    }

    private String question(RoomView roomView) {
        String from = dialogue.partialMove(roomView);
        if (from.isEmpty()) {
            return roomView.mayMove() ? "Pick a piece, or type a move" : "Your premove";
        }
        Board board = position(roomView).diagram().board();
        return isPromoting(roomView) ? "Choose a piece, or type its letter" : ChessDialogue.askWhere(board, from);
    }

    @Override
    public void press(Key key, RoomView roomView) {
        if (roomView.isPlaying() && pressMouse(key, roomView)) {
            return;
        }
        if (key instanceof Key.Scroll scroll) {
            sheet.scroll(scroll.dy());
        } else if (key == Key.Named.PAGE_UP || key == Key.Named.PAGE_DOWN) {
            sheet.scroll(key == Key.Named.PAGE_UP ? -1 : 1);
        } else if (!roomView.isPlaying()) {
            flipped ^= key.is('f');
        } else if (isTyping() && key == Key.Named.ENTER) {
            submit(field.take().strip(), roomView);
        } else if (isTyping() && key != Key.Arrow.UP && key != Key.Arrow.DOWN) {
            field.press(key);
        } else if (key == Key.Named.BACKSPACE) {
            cancel(roomView);
        } else if (!pressCursorKey(key.is(' ') ? Key.Named.ENTER : key, roomView)) {
            field.press(key);
        }
    }

    private boolean pressMouse(Key key, RoomView roomView) {
        return mouse.press(key, dialogue.partialMove(roomView), square -> cursor = square, square -> {
            field.take();
            pick(square, roomView);
        });
    }

    /** Acts on a key that moves the cursor or picks with it, and says whether this was one. */
    private boolean pressCursorKey(Key key, RoomView roomView) {
        if (isPromoting(roomView)) {
            return promotion.press(key, promotions(roomView));
        }
        if (key instanceof Key.Arrow arrow) {
            int sign = near(roomView) == Board.WHITE ? 1 : -1;
            cursor = Squares.at(
                    Math.floorMod(Squares.file(cursor(roomView)) + (sign * arrow.dx), 8),
                    Math.floorMod(Squares.rank(cursor(roomView)) - (sign * arrow.dy), 8));
        } else if (key == Key.Named.ENTER) {
            pick(cursor(roomView), roomView);
        }
        return key instanceof Key.Arrow || key == Key.Named.ENTER;
    }

    private void pick(int square, RoomView roomView) {
        Board board = position(roomView).diagram().board();
        String name = Squares.name(square);
        boolean own = (board.ofSide(roomView.nearSeat()) & Squares.bit(square)) != 0;
        if (dialogue.partialMove(roomView).isEmpty()
                && !own
                && controls.premove().isPresent()) {
            controls.cancelPremove();
        } else if (dialogue.partialMove(roomView).isEmpty() && !own) {
            controls.say("Pick one of your own pieces first.");
        } else {
            submit(name.equals(dialogue.partialMove(roomView)) ? "back" : name, roomView);
        }
    }

    private void submit(String line, RoomView roomView) {
        ParsedLine parsed = dialogue.parse(line, roomView);
        controls.submit(parsed);
        String squares = dialogue.partialMove(roomView);
        if (parsed instanceof ParsedLine.Partial && !squares.isEmpty()) {
            cursor = Squares.parse(squares.substring(squares.length() - 2));
            promotion = new ChoiceList();
        }
    }

    private List<ChoiceList.Item> promotions(RoomView roomView) {
        List<ChoiceList.Item> items = new ArrayList<>();
        for (int kind : List.of(Piece.QUEEN, Piece.ROOK, Piece.BISHOP, Piece.KNIGHT)) {
            String name = Piece.KINDS.get(kind).name();
            String label = PieceSymbols.of(kind, near(roomView), unicode) + "  " + RoomText.label(name);
            items.add(new ChoiceList.Item(label, () -> submit(name, roomView)));
        }
        return items;
    }

    @Override
    public String hints(RoomView roomView) {
        if (!roomView.isPlaying()) {
            return "F: flip · PgUp, PgDn: moves";
        }
        if (isTyping()) {
            return (roomView.mayMove() ? "Enter: play" : "Enter: premove") + " · Backspace: rub out";
        }
        if (!roomView.mayMove() && !hasInput(roomView)) {
            return controls.premove().isPresent() ? "Bksp: cancel the premove" : "Enter: premove · <: look back";
        }
        return dialogue.partialMove(roomView).isEmpty()
                ? "←↑↓→ Enter: pick · or type e4"
                : "←↑↓→ Enter: go · Bksp: back";
    }

    @Override
    public String help() {
        return """
                Move the cursor [ ] with the arrows. Enter or Space picks a piece, and then the square that it goes \
                to; Backspace puts it down again. Or type a move and press Enter: e2e4, Nf3, O-O, or one square at a \
                time. Or click a piece and then its square, or drag it; a right click cancels. \
                Page Up and Page Down scroll the moves. F flips the board when you are not playing.

                A move that you make while you wait is a premove. Its squares have { }, and it is played the moment \
                your turn comes, if it is legal then. Backspace or Esc cancels it.

                White's pieces are outlined or in capitals, and Black's solid or in small letters. The picked piece \
                is in ( ). It can go to a •, or capture between × ×. The last move's squares have · ·, and a king \
                in check has ! !.""";
    }

    @Override
    public boolean canCancel(RoomView roomView) {
        return hasInput(roomView) || controls.premove().isPresent();
    }

    private boolean hasInput(RoomView roomView) {
        return isTyping() || !dialogue.partialMove(roomView).isEmpty();
    }

    @Override
    public void cancel(RoomView roomView) {
        if (isTyping()) {
            field.take();
        } else if (hasInput(roomView)) {
            submit("back", roomView);
        } else {
            controls.cancelPremove();
        }
    }

    @Override
    public boolean isTyping() {
        return !field.isEmpty();
    }

    private Position position(RoomView roomView) {
        if (cached == null || !cached.roomView().equals(roomView)) {
            cached = new Position(roomView, roomView.view(ChessView.class), ChessDialogue.diagram(roomView));
        }
        return cached;
    }

    private boolean isPromoting(RoomView roomView) {
        return dialogue.partialMove(roomView).length() > 2;
    }

    private int cursor(RoomView roomView) {
        return cursor != Squares.NONE ? cursor : Squares.parse(roomView.isMine(Board.BLACK) ? "e7" : "e2");
    }

    private int near(RoomView roomView) {
        return roomView.isMine(Board.BLACK) != flipped ? Board.BLACK : Board.WHITE;
    }
}
