package dev.parlour.cli.games.lifeduel;

import dev.parlour.games.lifeduel.Cell;
import dev.parlour.games.lifeduel.LifeDuelMove;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The cells that a player has picked: a live one to kill, or an empty one and up to two of their own to pay for it. */
record MoveSelection(CellGrid grid, int seat, List<Cell> picked) {
    Optional<LifeDuelMove> move() {
        if (picked.isEmpty()) {
            return Optional.empty();
        }
        if (!isBirth()) {
            return Optional.of(new LifeDuelMove.Kill(picked.get(0)));
        }
        return picked.size() == 3
                ? Optional.of(new LifeDuelMove.Birth(picked.get(0), picked.subList(1, 3)))
                : Optional.empty();
    }

    boolean isBirth() {
        return !picked.isEmpty() && grid.owner(picked.get(0)) == CellGrid.NOBODY;
    }

    /** Says whether this cell can be picked or unpicked now. */
    boolean allows(Cell cell) {
        return !isBirth() || picked.contains(cell) || grid.owner(cell) == seat;
    }

    /** Picks a cell, or unpicks it. If the move is already complete, the new cell replaces the last one. */
    MoveSelection toggle(Cell cell) {
        if (picked.contains(cell)) {
            return with(
                    picked.indexOf(cell) == 0 ? Stream.empty() : picked.stream().filter(other -> !other.equals(cell)));
        }
        MoveSelection kept = move().isPresent() ? undo() : this;
        return with(Stream.concat(kept.picked.stream(), Stream.of(cell)));
    }

    MoveSelection undo() {
        return with(picked.stream().limit(Math.max(0, picked.size() - 1)));
    }

    /** Gives the move as it is, or else as it would be with the cell under the cursor. */
    Optional<LifeDuelMove> moveWith(Cell cursor) {
        return move().or(() -> allows(cursor) ? toggle(cursor).move() : Optional.empty());
    }

    String advice() {
        if (move().isPresent()) {
            return "Enter plays this move, and Backspace takes it back.";
        }
        return isBirth()
                ? "Birth at %s: pick %s of your own %s to give up."
                        .formatted(picked.get(0), picked.size() == 1 ? "two" : "one more", CellGrid.glyph(seat))
                : "Space picks a cell to kill or to fill. Or type pass.";
    }

    private MoveSelection with(Stream<Cell> cells) {
        return new MoveSelection(grid, seat, cells.toList());
    }
}
