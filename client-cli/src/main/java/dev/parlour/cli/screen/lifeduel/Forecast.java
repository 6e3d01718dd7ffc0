package dev.parlour.cli.screen.lifeduel;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.game.Step;
import dev.parlour.games.lifeduel.LifeDuelMove;
import dev.parlour.games.lifeduel.LifeDuelView;

/** The generation that a move would bring, with the cells that differ from a pass in inverse. */
record Forecast(LifeDuelView view, int seat, LifeDuelMove move) {
    /** Draws under a heading. A move that would be refused is shown as a pass. */
    void draw(Canvas canvas) {
        if (!(view.preview(seat, move) instanceof Step.Accepted<LifeDuelView> step)) {
            new Forecast(view, seat, new LifeDuelMove.Pass()).draw(canvas);
            return;
        }
        int x = canvas.write(3, 0, title(), Ink.BOLD);
        for (int owner = 0; owner < 2; owner++) {
            int count = step.state().population().get(owner);
            int change = count - view.population().get(owner);
            x = canvas.write(x + 2, 0, Colony.glyph(owner) + " " + count, Colony.ink(owner));
            x = canvas.write(x + 1, 0, (change < 0 ? "" : "+") + change, Ink.FAINT);
        }
        Colony next = new Colony(step.state().rows());
        Colony untouched = new Colony(view.next());
        Canvas grid = canvas.region(0, 1, canvas.width(), canvas.height());
        next.draw(grid);
        next.cells().filter(cell -> next.owner(cell) != untouched.owner(cell)).forEach(cell -> {
            int owner = next.owner(cell);
            Colony.mark(grid, cell, Colony.glyph(owner), Colony.ink(owner).inverse());
        });
    }

    private String title() {
        if (move instanceof LifeDuelMove.Birth birth) {
            return "After birth " + birth.at();
        }
        return move instanceof LifeDuelMove.Kill kill ? "After kill " + kill.at() : "After a pass";
    }
}
