package dev.parlour.cli.games.lifeduel;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextField;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.lifeduel.Cell;
import dev.parlour.games.lifeduel.LifeDuelMove;
import dev.parlour.games.lifeduel.LifeDuelView;
import dev.parlour.games.lifeduel.Played;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Life Duel's screen. A move is picked or typed and then previewed, and only Enter plays it. */
final class LifeDuelScreen implements GameScreen {
    private static final int LONGEST_MOVE = 40;
    private static final int LEAST_ROWS = 19;
    private static final int ROOMY_ROWS = 24;
    private static final int WIDEST = 88;
    private static final long PAUSE_MILLIS = 1500;

    /** The columns that the two players' names share above the board. */
    private static final int NAME_COLUMNS = 16;

    private final GameControls controls;
    private final TextField field = new TextField(LONGEST_MOVE);
    private Cell cursor = new Cell(8, 7);
    private List<Cell> picked = List.of();

    /** The game after the player's own move, which stays on the screen for a moment however soon the reply comes. */
    private @Nullable RoomView paused;

    private long pausedUntil;

    LifeDuelScreen(GameControls controls) {
        this.controls = controls;
    }

    @Override
    public void update(RoomView roomView) {
        if (!roomView.mayMove()) {
            cancel(roomView);
        }
        if (roomView.update().result() != null) {
            paused = null;
        } else if (roomView.update().events().stream()
                .anyMatch(event -> roomView.isMine(event.asOneOf(Played.class).seat()))) {
            paused = roomView;
            pausedUntil = controls.now() + PAUSE_MILLIS;
        }
    }

    @Override
    public void draw(RoomView roomView, Canvas canvas) {
        drawGame(paused != null && controls.now() < pausedUntil ? paused : roomView, canvas);
    }

    private void drawGame(RoomView roomView, Canvas canvas) {
        LifeDuelView view = roomView.view(LifeDuelView.class);
        CellGrid cellGrid = new CellGrid(view.rows());
        boolean roomy = canvas.height() >= ROOMY_ROWS;
        boolean over = roomView.update().result() != null;
        Canvas page = canvas.middle(WIDEST, roomy ? ROOMY_ROWS : LEAST_ROWS);
        int right = page.width() - cellGrid.span();
        Canvas now = page.region(over ? right / 2 : 0, 0, cellGrid.span(), LEAST_ROWS);
        drawPopulations(now, roomView, view);
        drawBoard(now.region(0, 1, cellGrid.span(), LEAST_ROWS), roomView, cellGrid, view);
        if (!over) {
            Optional<LifeDuelMove> move =
                    isTyping() ? proposal(roomView) : selection(roomView).moveWith(cursor);
            LifeDuelMove shown = move.filter(any -> roomView.mayMove()).orElseGet(LifeDuelMove.Pass::new);
            new MovePreview(view, roomView.nearSeat(), shown).draw(page.region(right, 0, cellGrid.span(), LEAST_ROWS));
        }
        Canvas foot = page.region(1, LEAST_ROWS - 1, page.width() - 2, ROOMY_ROWS);
        if (roomy) {
            drawBalance(foot.region(0, 1, foot.width(), 1), view);
            foot.write(0, 3, lastMove(roomView, view), TextStyle.PLAIN);
        }
        drawStatus(foot.region(0, foot.height() - 1, foot.width(), 1), roomView, roomy ? "" : lastMove(roomView, view));
    }

    private static void drawPopulations(Canvas canvas, RoomView roomView, LifeDuelView view) {
        int x = canvas.write(3, 0, "Now", TextStyle.BOLD);
        for (int seat = 0; seat < 2; seat++) {
            String name = TextWidth.clip(
                    roomView.name(seat),
                    Math.max(NAME_COLUMNS / 2, NAME_COLUMNS - TextWidth.width(roomView.name(1 - seat))));
            String count =
                    CellGrid.glyph(seat) + " " + name + " " + view.population().get(seat);
            x = canvas.write(x + 2, 0, count, CellGrid.style(seat));
        }
    }

    private void drawBoard(Canvas grid, RoomView roomView, CellGrid cellGrid, LifeDuelView view) {
        cellGrid.draw(grid);
        cellGrid.acceptClicks(grid);
        Played last = view.lastMove();
        if (last != null && last.at() != null) {
            CellGrid.bracket(grid, last.at(), "(", ")", CellGrid.style(last.seat()));
        }
        for (Cell cell : picked) {
            boolean born = cellGrid.owner(cell) == CellGrid.NOBODY;
            TextStyle style = born ? TextStyle.GOOD : TextStyle.BAD;
            CellGrid.mark(grid, cell, born ? "+" : "×", style.bold().inverse());
        }
        if (roomView.mayMove()) {
            CellGrid.bracket(grid, cursor, "[", "]", TextStyle.BOLD);
        }
    }

    /** Draws a bar that is divided in proportion to the two populations. */
    private static void drawBalance(Canvas row, LifeDuelView view) {
        int first = view.population().get(0);
        int all = first + view.population().get(1);
        if (all > 0) {
            int share = row.width() * first / all;
            row.write(
                    row.write(0, 0, "█".repeat(share), CellGrid.style(0)),
                    0,
                    "▒".repeat(row.width()),
                    CellGrid.style(1));
        }
    }

    private void drawStatus(Canvas row, RoomView roomView, String news) {
        int left = roomView.view(LifeDuelView.class).turnsLeft();
        String turns = left + (left == 1 ? " turn left" : " turns left");
        row.right(0, turns, TextStyle.FAINT);
        Canvas line = row.region(0, 0, row.width() - turns.length() - 1, 1);
        if (isTyping()) {
            field.draw(line, "Your move › ");
        } else if (roomView.mayMove() && (news.isEmpty() || !picked.isEmpty())) {
            line.write(0, 0, selection(roomView).advice(), TextStyle.BOLD);
        } else {
            line.write(0, 0, news, TextStyle.PLAIN);
        }
    }

    private static String lastMove(RoomView roomView, LifeDuelView view) {
        Played last = view.lastMove();
        return last == null
                ? ""
                : TextWidth.clip(roomView.name(last.seat()), 16) + " " + LifeDuelDialogue.describe(last) + ".";
    }

    @Override
    public void press(Key key, RoomView roomView) {
        paused = null;
        MoveSelection selection = selection(roomView);
        if (key instanceof Key.Arrow arrow && !(isTyping() && arrow.dx != 0)) {
            cursor = new Cell(
                    Math.floorMod(cursor.x() + arrow.dx, selection.grid().width()),
                    Math.floorMod(cursor.y() + arrow.dy, selection.grid().height()));
        } else if (key instanceof Key.Click click && click.target() instanceof Cell cell) {
            cursor = cell;
            field.take();
            press(new Key.Typed(' '), roomView);
        } else if (roomView.mayMove()) {
            compose(key, roomView, selection);
        } else if (key == Key.Named.ENTER && roomView.update().result() == null) {
            controls.say(RoomText.waiting(roomView));
        }
    }

    private void compose(Key key, RoomView roomView, MoveSelection selection) {
        if (key == Key.Named.ENTER) {
            String advice = isTyping() ? LifeDuelDialogue.HOW_TO_TYPE : selection.advice();
            Optional<LifeDuelMove> move = proposal(roomView);
            field.take();
            move.ifPresentOrElse(chosen -> controls.move((Record) chosen), () -> controls.say(advice));
        } else if (!isTyping() && key == Key.Named.BACKSPACE) {
            picked = selection.undo().picked();
        } else if (isTyping() || !key.is(' ')) {
            field.press(key);
            picked = isTyping() ? List.of() : picked;
        } else if (selection.allows(cursor)) {
            picked = selection.toggle(cursor).picked();
        } else {
            controls.say("A birth costs two of your own cells, and " + cursor + " is not one.");
        }
    }

    private Optional<LifeDuelMove> proposal(RoomView roomView) {
        return isTyping()
                ? LifeDuelDialogue.move(field.text())
                : selection(roomView).move();
    }

    @Override
    public String hints(RoomView roomView) {
        if (!roomView.mayMove()) {
            return "";
        }
        if (proposal(roomView).isPresent()) {
            return "Enter: play it · Bksp: back";
        }
        if (isTyping()) {
            return "kill C4 · birth C4 A1 B2 · pass";
        }
        return picked.isEmpty() ? "←↑↓→ Space: pick · P: pass" : "←↑↓→ Space: pick · Bksp: back";
    }

    @Override
    public String help() {
        return """
                Move the cursor [ ] with the arrows, and pick with Space or a click: a live cell to kill it, or an empty cell \
                and then two of your own for a birth. P is a pass. You may also type kill C4 or birth C4 A1 B2. \
                Nothing is played until you press Enter, and Backspace takes a pick back.

                The right board is the generation that would follow, with each population and its change. The cells \
                that your move would alter are in inverse. On the left, ( ) marks the last kill or birth. The turns \
                left are those of both players together.""";
    }

    @Override
    public boolean canCancel(RoomView roomView) {
        return isTyping() || !picked.isEmpty();
    }

    @Override
    public void cancel(RoomView roomView) {
        picked = List.of();
        field.take();
    }

    @Override
    public boolean isTyping() {
        return !field.isEmpty();
    }

    private MoveSelection selection(RoomView roomView) {
        return new MoveSelection(new CellGrid(roomView.view(LifeDuelView.class).rows()), roomView.nearSeat(), picked);
    }
}
