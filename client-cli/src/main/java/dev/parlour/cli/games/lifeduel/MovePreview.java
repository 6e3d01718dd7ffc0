package dev.parlour.cli.games.lifeduel;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.game.Step;
import dev.parlour.games.lifeduel.LifeDuelMove;
import dev.parlour.games.lifeduel.LifeDuelView;

/** The generation that a move would bring, with the cells that differ from a pass in inverse. */
record MovePreview(LifeDuelView view, int seat, LifeDuelMove move) {
    /** Draws under a heading. A move that would be refused is shown as a pass. */
    void draw(Canvas canvas) {
        if (!(view.preview(seat, move) instanceof Step.Accepted<LifeDuelView> step)) {
            new MovePreview(view, seat, new LifeDuelMove.Pass()).draw(canvas);
            return;
        }
        int x = canvas.write(3, 0, title(), TextStyle.BOLD);
        for (int owner = 0; owner < 2; owner++) {
            int count = step.state().population().get(owner);
            int change = count - view.population().get(owner);
            x = canvas.write(x + 2, 0, CellGrid.glyph(owner) + " " + count, CellGrid.style(owner));
            x = canvas.write(x + 1, 0, (change < 0 ? "" : "+") + change, TextStyle.FAINT);
        }
        CellGrid next = new CellGrid(step.state().rows());
        CellGrid untouched = new CellGrid(view.next());
        Canvas grid = canvas.region(0, 1, canvas.width(), canvas.height());
        next.draw(grid);
        next.cells().filter(cell -> next.owner(cell) != untouched.owner(cell)).forEach(cell -> {
            int owner = next.owner(cell);
            CellGrid.mark(
                    grid, cell, CellGrid.glyph(owner), CellGrid.style(owner).inverse());
        });
    }

    private String title() {
        if (move instanceof LifeDuelMove.Birth birth) {
            return "After birth " + birth.at();
        }
        return move instanceof LifeDuelMove.Kill kill ? "After kill " + kill.at() : "After a pass";
    }
}
