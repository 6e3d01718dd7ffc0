package dev.parlour.cli.screen.chess;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Choices;
import dev.parlour.cli.canvas.Field;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.dialogue.ChessDiagram;
import dev.parlour.cli.dialogue.ChessDialogue;
import dev.parlour.cli.dialogue.Reading;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.screen.chess.BoardPicture.Size;
import dev.parlour.cli.words.Wording;
import dev.parlour.games.chess.ChessView;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Piece;
import dev.parlour.games.chess.board.Squares;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game of chess. Picking a square with the cursor is the same as typing its name. */
final class ChessScreen implements GameScreen {
    private static final int LONGEST_MOVE = 20;
    private static final int GAP = 3;
    private static final int SHEET_WIDTH = 31;

    /** Working out a position means playing the game through, which is done once for each update. */
    private record Position(Scene scene, ChessView view, ChessDiagram diagram) {}

    private final Controls controls;
    private final ChessDialogue dialogue = new ChessDialogue();
    private final Field field = new Field(LONGEST_MOVE);
    private final ScoreSheet sheet = new ScoreSheet();
    private Choices promotion = new Choices();
    private @Nullable Position known;
    private boolean flipped;

    /** A square, or none until the cursor leaves the king's pawn. */
    private int cursor = Squares.NONE;

    ChessScreen(Controls controls) {
        this.controls = controls;
    }

    @Override
    public void hear(Scene scene) {
        sheet.showTheLatest();
        if (!isPlaying(scene)) {
            field.take();
        }
    }

    @Override
    public void draw(Scene scene, Canvas canvas) {
        Position position = position(scene);
        boolean roomy =
                canvas.width() >= Size.LARGE.width() + GAP + SHEET_WIDTH && canvas.height() >= Size.LARGE.height() + 2;
        Size size = roomy ? Size.LARGE : Size.SMALL;
        Canvas page = canvas.middle(size.width() + GAP + SHEET_WIDTH, size.height() + 2);
        int shownCursor = isPlaying(scene) ? cursor(scene) : Squares.NONE;
        new BoardPicture(position.diagram().board(), position.view(), near(scene), begun(scene), shownCursor)
                .draw(page, size);
        Canvas side = page.region(size.width() + GAP, 0, SHEET_WIDTH, size.height() - 1);
        if (isPromoting(scene)) {
            Canvas box = side.middle(SHEET_WIDTH, 8).frame("The pawn becomes", Ink.ACCENT);
            promotion.draw(box.region(2, 1, box.width(), 4), promotions(scene, canvas.unicode()));
        } else {
            sheet.draw(side, scene, position.diagram(), position.view().history(), near(scene));
        }
        drawPrompt(page.region(2, page.height() - 1, page.width(), 1), scene);
    }

    private void drawPrompt(Canvas row, Scene scene) {
        ChessDiagram diagram = position(scene).diagram();
        Board board = diagram.board();
        String check = scene.isMine(board.side()) ? "Check!" : ChessDiagram.COLOURS.get(board.side()) + " is in check.";
        int x = board.inCheck() && scene.update().result() == null ? row.write(0, 0, check + " ", Ink.BAD.bold()) : 0;
        if (scene.mayMove() || typing()) {
            field.draw(row.region(x, 0, row.width(), 1), question(scene) + " › ");
        } else if (!diagram.lastMove().isEmpty()) {
            row.write(x, 0, "Last move: " + diagram.lastMove(), Ink.FAINT);
        }
    }

    private String question(Scene scene) {
        String begun = begun(scene);
        if (!scene.mayMove()) {
            return "Your next move";
        }
        if (begun.isEmpty()) {
            return "Pick a piece, or type a move";
        }
        if (isPromoting(scene)) {
            return "Choose a piece, or type its letter";
        }
        int kind = position(scene).diagram().board().kindAt(Squares.parse(begun));
        return "Move the " + Piece.KINDS.get(kind).name() + " on " + begun + " where?";
    }

    @Override
    public void press(Key key, Scene scene) {
        if (key == Key.Named.PAGE_UP || key == Key.Named.PAGE_DOWN) {
            sheet.scroll(key == Key.Named.PAGE_UP ? -1 : 1);
        } else if (!isPlaying(scene)) {
            flipped ^= key.is('f');
        } else if (typing() && key == Key.Named.ENTER) {
            enter(scene);
        } else if (typing() && key != Key.Arrow.UP && key != Key.Arrow.DOWN) {
            field.press(key);
        } else if (key == Key.Named.BACKSPACE) {
            tell("back", scene);
        } else if (!point(key.is(' ') ? Key.Named.ENTER : key, scene)) {
            field.press(key);
        }
    }

    /** A move that is typed too soon stays in the field. */
    private void enter(Scene scene) {
        if (scene.mayMove()) {
            tell(field.take().strip(), scene);
        } else {
            controls.say(Wording.waiting(scene));
        }
    }

    /** Acts on a key that moves the cursor or picks with it, and says whether this was one. */
    private boolean point(Key key, Scene scene) {
        if (isPromoting(scene)) {
            return promotion.press(key, promotions(scene, false));
        }
        if (key instanceof Key.Arrow arrow) {
            int sign = near(scene) == Board.WHITE ? 1 : -1;
            cursor = Squares.at(
                    Math.floorMod(Squares.file(cursor(scene)) + (sign * arrow.dx), 8),
                    Math.floorMod(Squares.rank(cursor(scene)) - (sign * arrow.dy), 8));
        } else if (key == Key.Named.ENTER) {
            pick(cursor(scene), scene);
        }
        return key instanceof Key.Arrow || key == Key.Named.ENTER;
    }

    private void pick(int square, Scene scene) {
        Board board = position(scene).diagram().board();
        String name = Squares.name(square);
        if (!scene.mayMove()) {
            controls.say(Wording.waiting(scene));
        } else if (begun(scene).isEmpty() && (board.ofSide(board.side()) & Squares.bit(square)) == 0) {
            controls.say("Pick one of your own pieces first.");
        } else {
            tell(name.equals(begun(scene)) ? "back" : name, scene);
        }
    }

    private void tell(String line, Scene scene) {
        Reading meant = dialogue.read(line, scene);
        if (meant instanceof Reading.Move move) {
            controls.move(move.move());
        } else if (meant instanceof Reading.Reply reply) {
            controls.say(reply.text());
        } else if (!begun(scene).isEmpty()) {
            cursor = Squares.parse(begun(scene).substring(begun(scene).length() - 2));
            promotion = new Choices();
        }
    }

    private List<Choices.Item> promotions(Scene scene, boolean unicode) {
        return Stream.of(Piece.QUEEN, Piece.ROOK, Piece.BISHOP, Piece.KNIGHT)
                .map(kind -> {
                    String name = Piece.KINDS.get(kind).name();
                    return new Choices.Item(
                            Figures.of(kind, near(scene), unicode) + "  " + Wording.label(name),
                            () -> tell(name, scene));
                })
                .toList();
    }

    @Override
    public String hints(Scene scene) {
        if (!isPlaying(scene)) {
            return "F: flip · PgUp, PgDn: moves";
        }
        if (typing()) {
            return "Enter: play · Backspace: rub out";
        }
        return begun(scene).isEmpty() ? "←↑↓→ Enter: pick · or type e4" : "←↑↓→ Enter: go · Bksp: back";
    }

    @Override
    public String help() {
        return """
                Move the cursor [ ] with the arrows. Enter or Space picks a piece, and then the square that it goes \
                to; Backspace puts it down again. Or type a move and press Enter: e2e4, Nf3, O-O, or one square at a \
                time. Page Up and Page Down scroll the moves. F flips the board when you are not playing.

                White's pieces are outlined or in capitals, and Black's solid or in small letters. The picked piece \
                is in ( ). It can go to a •, or capture between × ×. The last move's squares have · ·, and a king \
                in check has ! !.""";
    }

    @Override
    public boolean midway(Scene scene) {
        return typing() || !begun(scene).isEmpty();
    }

    @Override
    public void cancel(Scene scene) {
        if (typing()) {
            field.take();
        } else {
            tell("back", scene);
        }
    }

    @Override
    public boolean typing() {
        return !field.isEmpty();
    }

    private Position position(Scene scene) {
        if (known == null || !known.scene().equals(scene)) {
            known = new Position(scene, scene.update().view().as(ChessView.class), ChessDialogue.diagram(scene));
        }
        return known;
    }

    private String begun(Scene scene) {
        return scene.mayMove() ? dialogue.begun(scene) : "";
    }

    private boolean isPromoting(Scene scene) {
        return begun(scene).length() > 2;
    }

    private int cursor(Scene scene) {
        return cursor != Squares.NONE ? cursor : Squares.parse(scene.isMine(Board.BLACK) ? "e7" : "e2");
    }

    private int near(Scene scene) {
        return scene.isMine(Board.BLACK) != flipped ? Board.BLACK : Board.WHITE;
    }

    private static boolean isPlaying(Scene scene) {
        return scene.room().seat() != null && scene.update().result() == null;
    }
}
