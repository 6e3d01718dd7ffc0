package dev.parlour.cli.screen.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.screen.Controls;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.Cell;
import dev.parlour.protocol.Result;
import java.util.Optional;

/** The battle: the target, the scoreboard and one's own board side by side, over the latest shots. */
final class Fighting implements Act {
    private static final int ROWS_BELOW = 6;
    private static final int LONGEST_NAME = 12;

    private final Controls controls;
    private final Aim aim;

    /** Until the player has aimed afresh, a stray Enter must not spend a shot. */
    private boolean aimed;

    Fighting(Controls controls) {
        this.controls = controls;
        aim = new Aim(controls);
    }

    @Override
    public void press(Key key, Sea sea) {
        if (sea.isPlacing()) {
            return;
        }
        if (key == Key.Named.ENTER && !aimed && !typing()) {
            controls.say("Aim first: use the arrows, or type a cell such as B4.");
            return;
        }
        Optional<Cell> target = aim.press(key, sea);
        aimed |= key instanceof Key.Arrow && !typing();
        target.ifPresent(cell -> fire(cell, sea));
    }

    private void fire(Cell cell, Sea sea) {
        aimed = !sea.scene().mayMove();
        if (sea.scene().mayMove()) {
            controls.move(new BattleshipMove.Fire(cell.toString()));
        } else {
            controls.say("The gun is laid on " + cell + ". Press Enter when it is your move.");
        }
    }

    @Override
    public void draw(Sea sea, Canvas canvas) {
        int spare = (canvas.width() - Scoreboard.WIDTH) / 2;
        Grid.Scale scale = Grid.Scale.within(sea.board().size(), spare, canvas.height() - ROWS_BELOW);
        int width = Math.max(scale.width(), Scoreboard.WIDTH);
        int step = Math.min(width + 1, spare);
        int height = Math.max(scale.height(), Scoreboard.HEIGHT);
        Canvas page = canvas.middle(2 * step + Scoreboard.WIDTH, height + ROWS_BELOW);

        Grid target = drawBoard(page.region(0, 0, width, height), scale, sea, sea.far());
        Scoreboard.draw(page.region(step, 0, Scoreboard.WIDTH, height), sea);
        drawBoard(page.region(page.width() - width, 0, width, height), scale, sea, sea.near());
        if (sea.isInPlay() && !sea.isPlacing()) {
            target.markCursor(aim.cell(sea.board()));
        }
        drawLegend(page.region(0, height, page.width(), 1), sea);
        Logbook.draw(page.region(1, height + 2, page.width() - 2, 2), sea);
        drawPrompt(page.region(1, height + 5, page.width() - 2, 1), sea);
    }

    private Grid drawBoard(Canvas panel, Grid.Scale scale, Sea sea, int seat) {
        String name = Text.clip(sea.scene().name(seat), LONGEST_NAME);
        String title = sea.isMine(seat) ? "Your fleet" : sea.isMine(1 - seat) ? "Target: " + name : name + "'s fleet";
        boolean underTheGun = !sea.isPlacing() && sea.scene().update().toMove().contains(1 - seat);
        Grid grid = new Grid(panel.frame(title, underTheGun ? Ink.ACCENT : Ink.FAINT), scale, sea, seat);
        if (!sea.isMine(1 - seat)) {
            sea.lastShots().stream()
                    .filter(shot -> shot.seat() != seat)
                    .flatMap(shot -> Cell.parse(shot.at()).stream())
                    .forEach(grid::markLatest);
        }
        return grid;
    }

    private static void drawLegend(Canvas row, Sea sea) {
        boolean seated = sea.isMine(sea.near());
        Canvas legend = row.middle(seated ? 55 : 34, 1);
        int x = entry(legend, 0, Mark.SPLASH, seated ? "your miss" : "miss");
        x = entry(legend, x, Mark.HIT, "hit");
        x = entry(legend, x, Mark.SUNK, "sunk");
        x = entry(legend, x, Mark.SHIP, "ship");
        if (seated) {
            entry(legend, x, Mark.ENEMY_MISS, "their miss");
        }
    }

    private static int entry(Canvas legend, int x, Mark mark, String meaning) {
        return legend.write(legend.write(x, 0, mark.glyph(), mark.ink()) + 1, 0, meaning, Ink.FAINT) + 3;
    }

    private void drawPrompt(Canvas row, Sea sea) {
        Result result = sea.scene().update().result();
        if (result != null) {
            row.centre(0, Tale.ending(result, sea), Ink.BOLD);
        } else if (sea.isPlacing()) {
            row.centre(
                    0,
                    sea.isInPlay()
                            ? "Your fleet is hidden. The enemy is still taking position…"
                            : "The fleets are taking position in the dark…",
                    Ink.BOLD);
        } else if (sea.isInPlay() && sea.scene().mayMove() && !aimed && !typing()) {
            row.write(0, 0, "Your shot! Aim with the arrows, or type a cell such as B4.", Ink.BOLD);
        } else if (sea.isInPlay()) {
            aim.draw(row, sea.scene().mayMove() ? "Fire at" : "While they reload, aim at");
        }
    }

    @Override
    public String hints(Sea sea) {
        return sea.isPlacing() ? "" : "←↑↓→ or B4: aim" + (sea.scene().mayMove() ? " · Enter: fire" : "");
    }

    @Override
    public boolean typing() {
        return aim.typing();
    }
}
