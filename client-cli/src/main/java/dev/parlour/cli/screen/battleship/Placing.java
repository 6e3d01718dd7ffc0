package dev.parlour.cli.screen.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.screen.Controls;
import dev.parlour.cli.words.Wording;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.Placement;
import dev.parlour.games.battleship.Cell;
import dev.parlour.games.battleship.Ship;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Guides a player who has ships to place, one ship at a time. */
final class Placing implements Act {
    private static final int ORDERS_WIDTH = 44;
    private static final int ROWS_BELOW = 4;

    private final Controls controls;
    private final Aim aim;

    /** The way that the ship would lie, while the player is being asked "across or down?". */
    private @Nullable Placement proposed;

    Placing(Controls controls) {
        this.controls = controls;
        aim = new Aim(controls);
    }

    /** Drops the question if the fleet has changed under it. The other side's placing changes nothing. */
    void hear(Sea sea) {
        if (proposed != null
                && (sea.toPlace().isEmpty()
                        || !new Leeway(sea, proposed.bow()).berths().contains(proposed))) {
            proposed = null;
        }
    }

    @Override
    public void press(Key key, Sea sea) {
        if (proposed != null) {
            answer(key, proposed);
        } else if (key.is('r') && !typing()) {
            controls.move(new BattleshipMove.AutoPlace());
        } else if (key.is('u') && !typing()) {
            controls.move(new BattleshipMove.Clear());
        } else {
            aim.press(key, sea).ifPresent(bow -> start(new Leeway(sea, bow)));
        }
    }

    private void start(Leeway leeway) {
        List<Placement> berths = leeway.berths();
        switch (berths.size()) {
            case 0 -> controls.say(leeway.verdict());
            case 1 -> place(berths.get(0));
            default -> proposed = berths.get(0);
        }
    }

    /** Other letters do nothing, so that the whole word "across" or "down" may be typed. */
    private void answer(Key key, Placement placement) {
        if (key instanceof Key.Arrow arrow) {
            proposed = new Placement(placement.ship(), placement.bow(), arrow.dx != 0);
        } else if (key.is('a') || key.is('d')) {
            proposed = new Placement(placement.ship(), placement.bow(), key.is('a'));
        } else if (key == Key.Named.BACKSPACE) {
            proposed = null;
        } else if (key == Key.Named.ENTER) {
            place(placement);
        }
    }

    private void place(Placement placement) {
        proposed = null;
        controls.move(new BattleshipMove.Place(
                placement.ship().name(), placement.cells().stream().map(Cell::toString).toList()));
    }

    @Override
    public void draw(Sea sea, Canvas canvas) {
        Grid.Scale scale =
                Grid.Scale.within(sea.board().size(), canvas.width() - ORDERS_WIDTH - 1, canvas.height() - ROWS_BELOW);
        int height = Math.max(scale.height(), Scoreboard.HEIGHT);
        int width = Math.max(scale.width(), Scoreboard.WIDTH);
        Canvas page = canvas.middle(width + 1 + ORDERS_WIDTH, height + ROWS_BELOW);
        Leeway leeway = new Leeway(sea, aim.cell(sea.board()));
        List<Placement> berths = proposed == null ? leeway.berths() : List.of(proposed);

        Grid grid = new Grid(page.region(0, 0, width, height).frame("Your fleet", Ink.ACCENT), scale, sea, sea.near());
        berths.forEach(placement -> placement.cells().forEach(cell -> grid.put(cell, Mark.PLANNED)));
        grid.markCursor(leeway.bow());
        drawOrders(page.region(width + 1, 0, ORDERS_WIDTH, height).frame("Jack's orders", Ink.FAINT), sea);

        Canvas below = page.region(1, height + 1, page.width() - 1, ROWS_BELOW - 1);
        if (leeway.isOnAShip() && !typing()) {
            below.paragraph(0, "A ship lies at " + leeway.bow() + ". Choose open water for the next.", Ink.PLAIN);
        } else {
            below.paragraph(0, leeway.verdict(), berths.isEmpty() ? Ink.BAD : Ink.PLAIN);
        }
        Canvas prompt = below.region(0, 2, below.width(), 1);
        if (proposed == null) {
            aim.draw(prompt, "Start your " + sea.toPlace().get(0).name() + " at");
        } else {
            int x = prompt.write(0, 0, "Across or down?  ", Ink.BOLD);
            option(prompt, option(prompt, x, "A → across", proposed.across()), "D ↓ down", !proposed.across());
        }
    }

    private static int option(Canvas row, int x, String label, boolean chosen) {
        return row.write(x, 0, chosen ? "[" + label + "]" : " " + label + " ", chosen ? Mark.PLANNED.ink() : Ink.PLAIN)
                + 2;
    }

    private static void drawOrders(Canvas inside, Sea sea) {
        Canvas orders = inside.middle(inside.width(), sea.board().fleet().size() + 6);
        int y = orders.paragraph(
                        0, "\"A sail off the point! It's Barnet. Hide my ships, and be quick about it.\"", Ink.PLAIN)
                + 1;
        List<Ship> toPlace = sea.toPlace();
        for (Ship ship : sea.board().fleet()) {
            int turn = toPlace.indexOf(ship);
            Ink ink = turn == 0 ? Ink.ACCENT.bold() : turn < 0 ? Ink.GOOD : Ink.PLAIN;
            orders.write(0, y, (turn == 0 ? "› " : "  ") + Wording.label(ship.name()), ink);
            orders.write(15, y, Scoreboard.hull(ship, orders), ink);
            orders.write(23, y++, turn < 0 ? "at anchor" : ship.length() + " cells", ink);
        }
        orders.write(orders.write(0, y + 1, "R", Ink.ACCENT.bold()), y + 1, " places the rest at random", Ink.PLAIN);
        orders.write(orders.write(0, y + 2, "U", Ink.ACCENT.bold()), y + 2, " takes your ships back", Ink.PLAIN);
    }

    @Override
    public String hints(Sea sea) {
        return proposed == null ? "←↑↓→ or B4 · Enter: place" : "Enter: place · Backspace: cancel";
    }

    /** Says whether a ship waits to be turned across or down. */
    boolean isProposing() {
        return proposed != null;
    }

    @Override
    public boolean typing() {
        return aim.typing();
    }
}
