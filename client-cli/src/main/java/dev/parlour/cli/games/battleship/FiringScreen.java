package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.games.battleship.Cell;
import dev.parlour.games.battleship.Shot;
import dev.parlour.protocol.Result;
import java.util.Optional;

/** The firing phase: the target, the scoreboard and the player's own board side by side, above the latest shots. */
final class FiringScreen extends PhaseScreen {
    private static final int ROWS_BELOW = 6;
    private static final int LONGEST_NAME = 12;
    private static final int SHOOTER_COLUMNS = 14;

    /** Whether the player has aimed since the last shot. Until then, a stray Enter must not fire. */
    private boolean aimed;

    FiringScreen(GameControls controls) {
        super(controls);
    }

    @Override
    void press(Key key, BattleshipRoomView game) {
        if (game.isPlacing()) {
            return;
        }
        if (key == Key.Named.BACKSPACE && !isTyping()) {
            controls.cancelPremove();
            return;
        }
        if (key == Key.Named.ENTER && !aimed && !isTyping()) {
            controls.say("Aim first: use the arrows, or type a cell such as B4.");
            return;
        }
        Optional<Cell> target = picker.press(key, game);
        aimed |= key instanceof Key.Arrow && !isTyping();
        target.ifPresent(cell -> fire(cell, game));
    }

    private void fire(Cell cell, BattleshipRoomView game) {
        aimed = false;
        controls.submit(BattleshipDialogue.shot(cell, game));
    }

    /** Returns the cell that will be fired at when the player's turn comes. */
    private Optional<Cell> queuedShot() {
        return controls.premove().flatMap(premove -> Cell.parse(premove.label()));
    }

    @Override
    void draw(BattleshipRoomView game, Canvas canvas) {
        int spare = (canvas.width() - FleetScoreboard.WIDTH) / 2;
        BoardGrid.Scale scale = BoardGrid.Scale.within(game.board().size(), spare, canvas.height() - ROWS_BELOW);
        int width = Math.max(scale.width(), FleetScoreboard.WIDTH);
        int step = Math.min(width + 1, spare);
        int height = Math.max(scale.height(), FleetScoreboard.HEIGHT);
        Canvas page = canvas.middle(2 * step + FleetScoreboard.WIDTH, height + ROWS_BELOW);

        BoardGrid target = drawBoard(page.region(0, 0, width, height), scale, game, game.far());
        FleetScoreboard.draw(page.region(step, 0, FleetScoreboard.WIDTH, height), game);
        drawBoard(page.region(page.width() - width, 0, width, height), scale, game, game.near());
        if (game.roomView().isPlaying() && !game.isPlacing()) {
            queuedShot().ifPresent(cell -> target.put(cell, CellStyle.PLANNED));
            target.markCursor(picker.cell(game.board()));
        }
        drawLegend(page.region(0, height, page.width(), 1), game);
        drawLatestShots(page.region(1, height + 2, page.width() - 2, 2), game);
        drawPrompt(page.region(1, height + 5, page.width() - 2, 1), game);
    }

    private BoardGrid drawBoard(Canvas panel, BoardGrid.Scale scale, BattleshipRoomView game, int seat) {
        String name = TextWidth.clip(game.roomView().name(seat), LONGEST_NAME);
        String title = game.isMine(seat) ? "Your fleet" : game.isMine(1 - seat) ? "Target: " + name : name + "'s fleet";
        boolean targeted =
                !game.isPlacing() && game.roomView().update().toMove().contains(1 - seat);
        BoardGrid grid =
                new BoardGrid(panel.frame(title, targeted ? TextStyle.ACCENT : TextStyle.FAINT), scale, game, seat);
        if (!game.isMine(1 - seat)) {
            game.lastShots().stream()
                    .filter(shot -> shot.seat() != seat)
                    .flatMap(shot -> Cell.parse(shot.at()).stream())
                    .forEach(grid::markLatest);
        }
        return grid;
    }

    private static void drawLegend(Canvas row, BattleshipRoomView game) {
        boolean seated = game.isMine(game.near());
        Canvas legend = row.middle(seated ? 55 : 34, 1);
        int x = entry(legend, 0, CellStyle.MISS, seated ? "your miss" : "miss");
        x = entry(legend, x, CellStyle.HIT, "hit");
        x = entry(legend, x, CellStyle.SUNK, "sunk");
        x = entry(legend, x, CellStyle.SHIP, "ship");
        if (seated) {
            entry(legend, x, CellStyle.ENEMY_MISS, "their miss");
        }
    }

    private static int entry(Canvas legend, int x, CellStyle look, String meaning) {
        return legend.write(legend.write(x, 0, look.glyph(), look.style()) + 1, 0, meaning, TextStyle.FAINT) + 3;
    }

    /** Draws the latest shot of each side, so that a quick reply does not hide the outcome of the player's own. */
    private static void drawLatestShots(Canvas canvas, BattleshipRoomView game) {
        int y = 0;
        for (Shot shot : game.lastShots()) {
            Canvas row = canvas.region(SHOOTER_COLUMNS + 1, y, canvas.width(), 1);
            canvas.write(0, y++, TextWidth.clip(game.roomView().name(shot.seat()), SHOOTER_COLUMNS), TextStyle.BOLD);
            row.write(0, 0, shot.at(), TextStyle.BOLD);
            switch (shot.outcome()) {
                case MISS -> row.write(5, 0, "Miss.", TextStyle.PLAIN);
                case HIT -> row.write(5, 0, "Hit!", CellStyle.HIT.style());
                case SUNK -> row.write(5, 0, "Sunk!", CellStyle.SUNK.style().bold());
            }
            row.write(12, 0, BattleshipText.TEXT.comment(shot, game), TextStyle.PLAIN);
        }
    }

    private void drawPrompt(Canvas row, BattleshipRoomView game) {
        RoomView roomView = game.roomView();
        Result result = roomView.update().result();
        if (result != null) {
            row.centre(0, BattleshipText.TEXT.ending(result, roomView), TextStyle.BOLD);
        } else if (game.isPlacing() && roomView.isPlaying()) {
            row.centre(0, "Your fleet is hidden. The enemy is still taking position…", TextStyle.BOLD);
        } else if (game.isPlacing()) {
            row.centre(0, "The fleets are taking position in the dark…", TextStyle.BOLD);
        } else if (roomView.mayMove() && !aimed && !isTyping()) {
            row.write(0, 0, "Your shot! Aim with the arrows, or type a cell such as B4.", TextStyle.BOLD);
        } else if (queuedShot().isPresent() && !aimed && !isTyping()) {
            row.write(
                    0,
                    0,
                    "Premove: you fire at " + queuedShot().get() + " as soon as it is your turn.",
                    TextStyle.BOLD);
        } else if (roomView.isPlaying()) {
            picker.draw(row, roomView.mayMove() ? "Fire at" : "While they reload, aim at");
        }
    }

    @Override
    String hints(BattleshipRoomView game) {
        if (game.isPlacing()) {
            return "";
        }
        String waiting = queuedShot().isPresent() && !aimed && !isTyping() ? "Bksp: cancel" : "Enter: queue";
        return "←↑↓→ or B4: aim · " + (game.roomView().mayMove() ? "Enter: fire" : waiting);
    }
}
