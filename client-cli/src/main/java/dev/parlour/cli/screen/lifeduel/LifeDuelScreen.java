package dev.parlour.cli.screen.lifeduel;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Field;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.dialogue.LifeDuelDialogue;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.words.Wording;
import dev.parlour.games.lifeduel.Cell;
import dev.parlour.games.lifeduel.LifeDuelMove;
import dev.parlour.games.lifeduel.LifeDuelView;
import dev.parlour.games.lifeduel.Played;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A duel. A move is picked or typed, its generation is shown, and only Enter plays it. */
final class LifeDuelScreen implements GameScreen {
    private static final int LONGEST_MOVE = 40;
    private static final int LEAST_ROWS = 19;
    private static final int ROOMY_ROWS = 24;
    private static final int WIDEST = 88;
    private static final long PAUSE_MILLIS = 1500;

    /** What the two names share above the board. */
    private static final int NAME_COLUMNS = 16;

    private final Controls controls;
    private final Field field = new Field(LONGEST_MOVE);
    private Cell cursor = new Cell(8, 7);
    private List<Cell> picked = List.of();

    /** The game after the player's own move, which stays on the screen for a moment however soon the reply comes. */
    private @Nullable Scene paused;

    private long pausedUntil;

    LifeDuelScreen(Controls controls) {
        this.controls = controls;
    }

    @Override
    public void hear(Scene scene) {
        if (!scene.mayMove()) {
            cancel(scene);
        }
        if (scene.update().result() != null) {
            paused = null;
        } else if (scene.update().events().stream()
                .anyMatch(event -> scene.isMine(event.asOneOf(Played.class).seat()))) {
            paused = scene;
            pausedUntil = controls.now() + PAUSE_MILLIS;
        }
    }

    @Override
    public void draw(Scene scene, Canvas canvas) {
        drawScene(paused != null && controls.now() < pausedUntil ? paused : scene, canvas);
    }

    private void drawScene(Scene scene, Canvas canvas) {
        LifeDuelView view = view(scene);
        Colony colony = new Colony(view.rows());
        boolean roomy = canvas.height() >= ROOMY_ROWS;
        boolean over = scene.update().result() != null;
        Canvas page = canvas.middle(WIDEST, roomy ? ROOMY_ROWS : LEAST_ROWS);
        int right = page.width() - colony.span();
        Canvas now = page.region(over ? right / 2 : 0, 0, colony.span(), LEAST_ROWS);
        drawCensus(now, scene, view);
        drawBoard(now.region(0, 1, colony.span(), LEAST_ROWS), scene, colony, view);
        if (!over) {
            Optional<LifeDuelMove> move =
                    typing() ? proposal(scene) : plan(scene).moveWith(cursor);
            new Forecast(view, seat(scene), move.filter(any -> scene.mayMove()).orElseGet(LifeDuelMove.Pass::new))
                    .draw(page.region(right, 0, colony.span(), LEAST_ROWS));
        }
        Canvas foot = page.region(1, LEAST_ROWS - 1, page.width() - 2, ROOMY_ROWS);
        if (roomy) {
            drawBalance(foot.region(0, 1, foot.width(), 1), view);
            foot.write(0, 3, lastMove(scene, view), Ink.PLAIN);
        }
        drawStatus(foot.region(0, foot.height() - 1, foot.width(), 1), scene, roomy ? "" : lastMove(scene, view));
    }

    private static void drawCensus(Canvas canvas, Scene scene, LifeDuelView view) {
        int x = canvas.write(3, 0, "Now", Ink.BOLD);
        for (int seat = 0; seat < 2; seat++) {
            String name = Text.clip(
                    scene.name(seat), Math.max(NAME_COLUMNS / 2, NAME_COLUMNS - Text.width(scene.name(1 - seat))));
            String count =
                    Colony.glyph(seat) + " " + name + " " + view.population().get(seat);
            x = canvas.write(x + 2, 0, count, Colony.ink(seat));
        }
    }

    private void drawBoard(Canvas grid, Scene scene, Colony colony, LifeDuelView view) {
        colony.draw(grid);
        Played last = view.lastMove();
        if (last != null && last.at() != null) {
            Colony.bracket(grid, last.at(), "(", ")", Colony.ink(last.seat()));
        }
        for (Cell cell : picked) {
            boolean born = colony.owner(cell) == Colony.NOBODY;
            Colony.mark(
                    grid,
                    cell,
                    born ? "+" : "×",
                    (born ? Ink.GOOD : Ink.BAD).bold().inverse());
        }
        if (scene.mayMove()) {
            Colony.bracket(grid, cursor, "[", "]", Ink.BOLD);
        }
    }

    /** Shares out a bar between the two populations. */
    private static void drawBalance(Canvas row, LifeDuelView view) {
        int first = view.population().get(0);
        int all = first + view.population().get(1);
        if (all > 0) {
            int share = row.width() * first / all;
            row.write(row.write(0, 0, "█".repeat(share), Colony.ink(0)), 0, "▒".repeat(row.width()), Colony.ink(1));
        }
    }

    private void drawStatus(Canvas row, Scene scene, String news) {
        int left = view(scene).turnsLeft();
        String turns = left + (left == 1 ? " turn left" : " turns left");
        row.right(0, turns, Ink.FAINT);
        Canvas line = row.region(0, 0, row.width() - turns.length() - 1, 1);
        if (typing()) {
            field.draw(line, "Your move › ");
        } else if (scene.mayMove() && (news.isEmpty() || !picked.isEmpty())) {
            line.write(0, 0, plan(scene).advice(), Ink.BOLD);
        } else {
            line.write(0, 0, news, Ink.PLAIN);
        }
    }

    private static String lastMove(Scene scene, LifeDuelView view) {
        Played last = view.lastMove();
        return last == null ? "" : Text.clip(scene.name(last.seat()), 16) + " " + LifeDuelDialogue.deed(last) + ".";
    }

    @Override
    public void press(Key key, Scene scene) {
        paused = null;
        Plan plan = plan(scene);
        if (key instanceof Key.Arrow arrow && !(typing() && arrow.dx != 0)) {
            cursor = new Cell(
                    Math.floorMod(cursor.x() + arrow.dx, plan.colony().width()),
                    Math.floorMod(cursor.y() + arrow.dy, plan.colony().height()));
        } else if (scene.mayMove()) {
            compose(key, scene, plan);
        } else if (key == Key.Named.ENTER && scene.update().result() == null) {
            controls.say(Wording.waiting(scene));
        }
    }

    private void compose(Key key, Scene scene, Plan plan) {
        if (key == Key.Named.ENTER) {
            String advice = typing() ? LifeDuelDialogue.HOW_TO_TYPE : plan.advice();
            Optional<LifeDuelMove> move = proposal(scene);
            field.take();
            move.ifPresentOrElse(chosen -> controls.move((Record) chosen), () -> controls.say(advice));
        } else if (!typing() && key == Key.Named.BACKSPACE) {
            picked = plan.undo().picked();
        } else if (typing() || !key.is(' ')) {
            field.press(key);
            picked = typing() ? List.of() : picked;
        } else if (plan.allows(cursor)) {
            picked = plan.toggle(cursor).picked();
        } else {
            controls.say("A birth costs two of your own cells, and " + cursor + " is not one.");
        }
    }

    private Optional<LifeDuelMove> proposal(Scene scene) {
        return typing() ? LifeDuelDialogue.move(field.text()) : plan(scene).move();
    }

    @Override
    public String hints(Scene scene) {
        if (!scene.mayMove()) {
            return "";
        }
        if (proposal(scene).isPresent()) {
            return "Enter: play it · Bksp: back";
        }
        if (typing()) {
            return "kill C4 · birth C4 A1 B2 · pass";
        }
        return picked.isEmpty() ? "←↑↓→ Space: pick · P: pass" : "←↑↓→ Space: pick · Bksp: back";
    }

    @Override
    public String help() {
        return """
                Move the cursor [ ] with the arrows, and pick with Space: a live cell to kill it, or an empty cell \
                and then two of your own for a birth. P is a pass. You may also type kill C4 or birth C4 A1 B2. \
                Nothing is played until you press Enter, and Backspace takes a pick back.

                The right board is the generation that would follow, with each population and its change. The cells \
                that your move would alter are in inverse. On the left, ( ) marks the last kill or birth. The turns \
                left are those of both players together.""";
    }

    @Override
    public boolean midway(Scene scene) {
        return typing() || !picked.isEmpty();
    }

    @Override
    public void cancel(Scene scene) {
        picked = List.of();
        field.take();
    }

    @Override
    public boolean typing() {
        return !field.isEmpty();
    }

    private Plan plan(Scene scene) {
        return new Plan(new Colony(view(scene).rows()), seat(scene), picked);
    }

    private static int seat(Scene scene) {
        return Objects.requireNonNullElse(scene.room().seat(), 0);
    }

    private static LifeDuelView view(Scene scene) {
        return scene.update().view().as(LifeDuelView.class);
    }
}
