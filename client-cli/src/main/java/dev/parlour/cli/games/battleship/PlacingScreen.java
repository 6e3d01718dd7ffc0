package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.Cell;
import dev.parlour.games.battleship.Placement;
import dev.parlour.games.battleship.Ship;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Guides a player who has ships to place, one ship at a time. */
final class PlacingScreen extends PhaseScreen {
    private static final int SHIP_LIST_WIDTH = 44;
    private static final int ROWS_BELOW = 4;

    /** The way that the ship would lie, while the player is being asked "across or down?". */
    private @Nullable Placement proposed;

    PlacingScreen(GameControls controls) {
        super(controls);
    }

    /** Cancels the proposed placement if the player's own fleet has changed and it no longer fits. */
    void update(BattleshipRoomView game) {
        if (proposed != null
                && (game.toPlace().isEmpty()
                        || !new PlacementChoices(game, proposed.start())
                                .placements()
                                .contains(proposed))) {
            proposed = null;
        }
    }

    @Override
    void press(Key key, BattleshipRoomView game) {
        Optional<Placement> pointed = pointedAt(key, game);
        if (pointed.isPresent()) {
            place(pointed.get());
        } else if (key instanceof Key.Click click && click.target() instanceof BattleshipMove move) {
            proposed = null;
            controls.move((Record) move);
        } else if (proposed != null && !(key instanceof Key.Click)) {
            answer(key, proposed);
        } else if (key.is('r') && !isTyping()) {
            controls.move(new BattleshipMove.AutoPlace());
        } else if (key.is('u') && !isTyping()) {
            controls.move(new BattleshipMove.Clear());
        } else {
            picker.press(key, game).ifPresent(cell -> start(new PlacementChoices(game, cell)));
        }
    }

    /** Gives the way that the mouse chooses for a proposed ship: by its name, or by a click or a drop along it. */
    private Optional<Placement> pointedAt(Key key, BattleshipRoomView game) {
        if (proposed == null) {
            return Optional.empty();
        }
        Cell start = proposed.start();
        Object target = key instanceof Key.Click click
                ? click.target()
                : key instanceof Key.Drop drop && start.equals(drop.from()) && !start.equals(drop.to())
                        ? drop.to()
                        : null;
        if (start.equals(target)) {
            return Optional.of(proposed);
        }
        return new PlacementChoices(game, start)
                .placements().stream()
                        .filter(way ->
                                way.equals(target) || (target instanceof Cell cell && pointsAlong(way, cell, key)))
                        .findFirst();
    }

    /** A drag may overshoot the ship's end, but a click there starts it somewhere else. */
    private static boolean pointsAlong(Placement way, Cell cell, Key key) {
        int across = cell.column() - way.start().column();
        int down = cell.row() - way.start().row();
        return key instanceof Key.Drop
                ? (way.across() ? across > Math.abs(down) : down > Math.abs(across))
                : way.cells().contains(cell);
    }

    private void start(PlacementChoices choices) {
        proposed = null;
        List<Placement> placements = choices.placements();
        switch (placements.size()) {
            case 0 -> controls.say(choices.describeFit());
            case 1 -> place(placements.get(0));
            default -> proposed = placements.get(0);
        }
    }

    /** Other letters do nothing, so that the whole word "across" or "down" may be typed. */
    private void answer(Key key, Placement placement) {
        if (key instanceof Key.Arrow arrow) {
            proposed = new Placement(placement.ship(), placement.start(), arrow.dx != 0);
        } else if (key instanceof Key.Drag drag && drag.to() instanceof Cell cell) {
            Cell start = placement.start();
            proposed =
                    new Placement(placement.ship(), start, cell.column() - start.column() >= cell.row() - start.row());
        } else if (key.is('a') || key.is('d')) {
            proposed = new Placement(placement.ship(), placement.start(), key.is('a'));
        } else if (key == Key.Named.BACKSPACE) {
            proposed = null;
        } else if (key == Key.Named.ENTER) {
            place(placement);
        }
    }

    private void place(Placement placement) {
        proposed = null;
        controls.move(new BattleshipMove.Place(
                placement.ship().name(),
                placement.cells().stream().map(Cell::toString).toList()));
    }

    @Override
    void draw(BattleshipRoomView game, Canvas canvas) {
        BoardGrid.Scale scale = BoardGrid.Scale.within(
                game.board().size(), canvas.width() - SHIP_LIST_WIDTH - 1, canvas.height() - ROWS_BELOW);
        int height = Math.max(scale.height(), FleetScoreboard.HEIGHT);
        int width = Math.max(scale.width(), FleetScoreboard.WIDTH);
        Canvas page = canvas.middle(width + 1 + SHIP_LIST_WIDTH, height + ROWS_BELOW);
        PlacementChoices choices = new PlacementChoices(game, picker.cell(game.board()));
        List<Placement> placements = proposed == null ? choices.placements() : List.of(proposed);

        BoardGrid grid = new BoardGrid(
                page.region(0, 0, width, height).frame("Your fleet", TextStyle.ACCENT), scale, game, game.near());
        placements.forEach(placement -> placement.cells().forEach(cell -> grid.put(cell, CellStyle.PLANNED)));
        grid.markCursor(choices.start());
        drawShipList(page.region(width + 1, 0, SHIP_LIST_WIDTH, height).frame("Jack's orders", TextStyle.FAINT), game);

        Canvas below = page.region(1, height + 1, page.width() - 1, ROWS_BELOW - 1);
        if (choices.isOnAShip() && !isTyping()) {
            below.paragraph(
                    0, "A ship lies at " + choices.start() + ". Choose open water for the next.", TextStyle.PLAIN);
        } else {
            below.paragraph(0, choices.describeFit(), placements.isEmpty() ? TextStyle.BAD : TextStyle.PLAIN);
        }
        Canvas prompt = below.region(0, 2, below.width(), 1);
        if (proposed == null) {
            picker.draw(prompt, "Start your " + game.toPlace().get(0).name() + " at");
        } else {
            int x = prompt.write(0, 0, "Across or down?  ", TextStyle.BOLD);
            x = option(prompt, x, "A → across", choices.placement(true));
            option(prompt, x, "D ↓ down", choices.placement(false));
        }
    }

    private int option(Canvas row, int x, String label, Placement way) {
        boolean chosen = way.equals(proposed);
        String text = chosen ? "[" + label + "]" : " " + label + " ";
        row.region(x, 0, text.length(), 1).clickable(way);
        return row.write(x, 0, text, chosen ? CellStyle.PLANNED.style() : TextStyle.PLAIN) + 2;
    }

    private static void drawShipList(Canvas inside, BattleshipRoomView game) {
        Canvas list = inside.middle(inside.width(), game.board().fleet().size() + 6);
        String quote = "\"A sail off the point! It's Barnet. Hide my ships, and be quick about it.\"";
        int y = list.paragraph(0, quote, TextStyle.PLAIN) + 1;
        List<Ship> toPlace = game.toPlace();
        for (Ship ship : game.board().fleet()) {
            int turn = toPlace.indexOf(ship);
            TextStyle style = turn == 0 ? TextStyle.ACCENT.bold() : turn < 0 ? TextStyle.GOOD : TextStyle.PLAIN;
            list.write(0, y, (turn == 0 ? "› " : "  ") + RoomText.label(ship.name()), style);
            list.write(15, y, FleetScoreboard.shipBar(ship, list), style);
            list.write(23, y++, turn < 0 ? "at anchor" : ship.length() + " cells", style);
        }
        list.write(0, y + 1, List.of("R", "U"), TextStyle.ACCENT.bold());
        list.write(2, y + 1, List.of("places the rest at random", "takes your ships back"), TextStyle.PLAIN);
        list.region(0, y + 1, list.width(), 1).clickable(new BattleshipMove.AutoPlace());
        list.region(0, y + 2, list.width(), 1).clickable(new BattleshipMove.Clear());
    }

    @Override
    String hints(BattleshipRoomView game) {
        return proposed == null ? "←↑↓→ or B4 · Enter: place" : "Enter: place · Backspace: cancel";
    }

    /** Says whether a ship waits to be turned across or down. */
    boolean isProposing() {
        return proposed != null;
    }
}
