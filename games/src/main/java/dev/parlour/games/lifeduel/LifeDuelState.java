package dev.parlour.games.lifeduel;

import dev.parlour.game.Status;
import dev.parlour.game.Step;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state of a game: the board, the seat to move, and how many turns remain. */
record LifeDuelState(
        Board board, int mover, int turnsLeft, @Nullable Played lastMove) {
    Status status() {
        int first = board.population(0);
        int second = board.population(1);
        boolean extinct = first == 0 || second == 0;
        if (!extinct && turnsLeft > 0) {
            return Status.toMove(mover);
        }
        String reason = extinct ? "extinct" : "population";
        return first == second ? Status.drawn(reason) : Status.won(first > second ? 0 : 1, reason);
    }

    Step<LifeDuelState> play(LifeDuelMove move) {
        Played played = Played.of(mover, move);
        Cell at = played.at();
        Step<LifeDuelState> refusal = at == null ? null : refusal(played, at);
        return refusal != null
                ? refusal
                : Step.to(new LifeDuelState(board.after(mover, move), 1 - mover, turnsLeft - 1, played), played);
    }

    /** Gives the refusal of a kill or a birth, or null if the move is legal. */
    private @Nullable Step<LifeDuelState> refusal(Played turn, Cell at) {
        for (Cell cell : Stream.concat(Stream.of(at), turn.sacrifice().stream()).toList()) {
            if (!Board.contains(cell)) {
                Cell last = new Cell(Board.WIDTH - 1, Board.HEIGHT - 1);
                return Step.refuse("off_board", cell + " is off the board, which runs from A1 to " + last + ".");
            }
        }
        boolean empty = board.owner(at) == Board.NOBODY;
        if (turn.action() == Played.Action.KILL) {
            return empty ? Step.refuse("empty_cell", at + " is empty, so there is nothing to kill.") : null;
        }
        return empty
                ? refusalOfSacrifice(turn.sacrifice())
                : Step.refuse("occupied", at + " is alive already. A birth needs an empty cell.");
    }

    private @Nullable Step<LifeDuelState> refusalOfSacrifice(List<Cell> cells) {
        if (cells.size() != 2) {
            return Step.refuse("wrong_sacrifice", "A birth costs two of your cells, not " + cells.size() + ".");
        }
        if (cells.get(0).equals(cells.get(1))) {
            return Step.refuse("wrong_sacrifice", "You named " + cells.get(0) + " twice. Give up two different cells.");
        }
        for (Cell cell : cells) {
            if (board.owner(cell) != mover) {
                String whose = board.owner(cell) == Board.NOBODY ? "empty" : "your opponent's";
                return Step.refuse("not_your_cell", cell + " is " + whose + ". A birth costs two of your own cells.");
            }
        }
        return null;
    }

    LifeDuelView view() {
        return new LifeDuelView(
                board.rows(),
                board.next().rows(),
                List.of(board.population(0), board.population(1)),
                turnsLeft,
                lastMove);
    }
}
