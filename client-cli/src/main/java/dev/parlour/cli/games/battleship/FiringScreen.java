package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.Cell;
import dev.parlour.protocol.Result;
import java.util.Optional;

/** The battle: the target, the scoreboard and one's own board side by side, over the latest shots. */
final class FiringScreen implements PhaseScreen {
    private static final int ROWS_BELOW = 6;
    private static final int LONGEST_NAME = 12;

    private final GameControls controls;
    private final CellPicker picker;

    /** Until the player has aimed afresh, a stray Enter must not spend a shot. */
    private boolean aimed;

    FiringScreen(GameControls controls) {
        this.controls = controls;
        picker = new CellPicker(controls);
    }

    @Override
    public void press(Key key, BattleshipRoomView sea) {
        if (sea.isPlacing()) {
            return;
        }
        if (key == Key.Named.ENTER && !aimed && !typing()) {
            controls.say("Aim first: use the arrows, or type a cell such as B4.");
            return;
        }
        Optional<Cell> target = picker.press(key, sea);
        aimed |= key instanceof Key.Arrow && !typing();
        target.ifPresent(cell -> fire(cell, sea));
    }

    private void fire(Cell cell, BattleshipRoomView sea) {
        aimed = !sea.scene().mayMove();
        if (sea.scene().mayMove()) {
            controls.move(new BattleshipMove.Fire(cell.toString()));
        } else {
            controls.say("The gun is laid on " + cell + ". Press Enter when it is your move.");
        }
    }

    @Override
    public void draw(BattleshipRoomView sea, Canvas canvas) {
        int spare = (canvas.width() - FleetScoreboard.WIDTH) / 2;
        BoardGrid.Scale scale = BoardGrid.Scale.within(sea.board().size(), spare, canvas.height() - ROWS_BELOW);
        int width = Math.max(scale.width(), FleetScoreboard.WIDTH);
        int step = Math.min(width + 1, spare);
        int height = Math.max(scale.height(), FleetScoreboard.HEIGHT);
        Canvas page = canvas.middle(2 * step + FleetScoreboard.WIDTH, height + ROWS_BELOW);

        BoardGrid target = drawBoard(page.region(0, 0, width, height), scale, sea, sea.far());
        FleetScoreboard.draw(page.region(step, 0, FleetScoreboard.WIDTH, height), sea);
        drawBoard(page.region(page.width() - width, 0, width, height), scale, sea, sea.near());
        if (sea.isInPlay() && !sea.isPlacing()) {
            target.markCursor(picker.cell(sea.board()));
        }
        drawLegend(page.region(0, height, page.width(), 1), sea);
        LatestShots.draw(page.region(1, height + 2, page.width() - 2, 2), sea);
        drawPrompt(page.region(1, height + 5, page.width() - 2, 1), sea);
    }

    private BoardGrid drawBoard(Canvas panel, BoardGrid.Scale scale, BattleshipRoomView sea, int seat) {
        String name = TextWidth.clip(sea.scene().name(seat), LONGEST_NAME);
        String title = sea.isMine(seat) ? "Your fleet" : sea.isMine(1 - seat) ? "Target: " + name : name + "'s fleet";
        boolean underTheGun = !sea.isPlacing() && sea.scene().update().toMove().contains(1 - seat);
        BoardGrid grid =
                new BoardGrid(panel.frame(title, underTheGun ? TextStyle.ACCENT : TextStyle.FAINT), scale, sea, seat);
        if (!sea.isMine(1 - seat)) {
            sea.lastShots().stream()
                    .filter(shot -> shot.seat() != seat)
                    .flatMap(shot -> Cell.parse(shot.at()).stream())
                    .forEach(grid::markLatest);
        }
        return grid;
    }

    private static void drawLegend(Canvas row, BattleshipRoomView sea) {
        boolean seated = sea.isMine(sea.near());
        Canvas legend = row.middle(seated ? 55 : 34, 1);
        int x = entry(legend, 0, CellLook.SPLASH, seated ? "your miss" : "miss");
        x = entry(legend, x, CellLook.HIT, "hit");
        x = entry(legend, x, CellLook.SUNK, "sunk");
        x = entry(legend, x, CellLook.SHIP, "ship");
        if (seated) {
            entry(legend, x, CellLook.ENEMY_MISS, "their miss");
        }
    }

    private static int entry(Canvas legend, int x, CellLook look, String meaning) {
        return legend.write(legend.write(x, 0, look.glyph(), look.ink()) + 1, 0, meaning, TextStyle.FAINT) + 3;
    }

    private void drawPrompt(Canvas row, BattleshipRoomView sea) {
        Result result = sea.scene().update().result();
        if (result != null) {
            row.centre(0, BattleshipText.ending(result, sea), TextStyle.BOLD);
        } else if (sea.isPlacing()) {
            row.centre(
                    0,
                    sea.isInPlay()
                            ? "Your fleet is hidden. The enemy is still taking position…"
                            : "The fleets are taking position in the dark…",
                    TextStyle.BOLD);
        } else if (sea.isInPlay() && sea.scene().mayMove() && !aimed && !typing()) {
            row.write(0, 0, "Your shot! Aim with the arrows, or type a cell such as B4.", TextStyle.BOLD);
        } else if (sea.isInPlay()) {
            picker.draw(row, sea.scene().mayMove() ? "Fire at" : "While they reload, aim at");
        }
    }

    @Override
    public String hints(BattleshipRoomView sea) {
        return sea.isPlacing() ? "" : "←↑↓→ or B4: aim" + (sea.scene().mayMove() ? " · Enter: fire" : "");
    }

    @Override
    public boolean typing() {
        return picker.typing();
    }
}
