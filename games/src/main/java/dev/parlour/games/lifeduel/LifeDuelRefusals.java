package dev.parlour.games.lifeduel;

import dev.parlour.game.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every way to say no. */
final class LifeDuelRefusals {
    private LifeDuelRefusals() {}

    /** Finds what is wrong with a turn, if anything. */
    static Optional<Step<LifeDuelState>> of(Board board, Played turn) {
        Cell at = turn.at();
        if (at == null) {
            return Optional.empty();
        }
        Optional<Cell> outside = Stream.concat(Stream.of(at), turn.sacrifice().stream())
                .filter(cell -> !Board.contains(cell))
                .findFirst();
        if (outside.isPresent()) {
            Cell last = new Cell(Board.WIDTH - 1, Board.HEIGHT - 1);
            return refuse("off_board", outside.get() + " is off the board, which runs from A1 to " + last + ".");
        }
        boolean empty = board.owner(at) == Board.NOBODY;
        if (turn.action() == Played.Action.KILL) {
            return empty ? refuse("empty_cell", at + " is empty, so there is nothing to kill.") : Optional.empty();
        }
        return empty
                ? ofSacrifice(board, turn.seat(), turn.sacrifice())
                : refuse("occupied", at + " is alive already. A birth needs an empty cell.");
    }

    private static Optional<Step<LifeDuelState>> ofSacrifice(Board board, int seat, List<Cell> sacrificed) {
        if (sacrificed.size() != 2) {
            return refuse("wrong_sacrifice", "A birth costs two of your cells, not " + sacrificed.size() + ".");
        }
        if (sacrificed.get(0).equals(sacrificed.get(1))) {
            return refuse("wrong_sacrifice", "You named " + sacrificed.get(0) + " twice. Give up two different cells.");
        }
        for (Cell cell : sacrificed) {
            if (board.owner(cell) != seat) {
                String whose = board.owner(cell) == Board.NOBODY ? "empty" : "your opponent's";
                return refuse("not_your_cell", cell + " is " + whose + ". A birth costs two of your own cells.");
            }
        }
        return Optional.empty();
    }

    private static Optional<Step<LifeDuelState>> refuse(String reason, String message) {
        return Optional.of(Step.refuse(reason, message));
    }
}
