package dev.parlour.server.room;

import dev.parlour.game.Step;
import dev.parlour.match.GameTimers;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.TimeControl;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of a {@link RoomState} that the game's steps change: the position, whose turn it is, clocks and timers. */
final class Turns {
    private final Rules rules;
    private final RoomPolicy policy;
    private final Seats seats;
    private final GameTimers timers = new GameTimers();
    private final UndoHistory history = new UndoHistory();
    private @Nullable Clocks clocks;
    private @Nullable Match match;
    private boolean stopped;

    Turns(Rules rules, RoomPolicy policy, Seats seats) {
        this.rules = rules;
        this.policy = policy;
        this.seats = seats;
    }

    void start(Match first, @Nullable TimeControl control, long now) {
        clocks = control == null ? null : new Clocks(control, seats.size());
        advance(first, now);
    }

    /** Replaces the position, and nothing that follows from it. */
    void setMatch(@Nullable Match resumed) {
        match = resumed;
    }

    /** Works out what a move does to its seat's clock, if there is one. */
    JournalEntry.@Nullable Charge charge(int seat, Match next, long lag, long now) {
        long turnTook = now - seats.get(seat).turnBegan;
        return clocks == null ? null : clocks.charge(seat, now, lag, turnTook, endsTurn(seat, next));
    }

    void applyMove(JournalEntry.Moved moved, Step.Accepted<Match> step) {
        int seat = moved.seat();
        SeatState mover = seats.get(seat);
        Match next = step.state();
        remember(seat, step);
        if (next.toMove().contains(seat) && (rules.ticks() || endsTurn(seat, next))) {
            mover.turnBegan = moved.at();
        }
        advance(next, moved.at());
        if (clocks != null) {
            clocks.apply(seat, Objects.requireNonNull(moved.clock()));
        }
        mover.moves = mover.moves.plus(moved.move());
    }

    /** Gives the rules an input, and returns their events. */
    List<? extends Record> applyInput(SystemInput input, long now) {
        Step.Accepted<Match> step = match().apply(input);
        remember(UndoHistory.NO_SEAT, step);
        if (input instanceof SystemInput.Timer timer) {
            timers.ranOut(timer.name());
            countMissedTurns(timer.name(), step.state());
        } else if (input instanceof SystemInput.Tick tick) {
            tick.inputs().forEach(each -> seats.get(each.seat()).turnBegan = now);
        } else {
            history.clear(); // A change of players is final.
        }
        advance(step.state(), now);
        return step.events();
    }

    void takeBack(JournalEntry.TakenBack takeback) {
        UndoHistory.Position restored = history.undo(takeback.steps());
        for (int seat = 0; seat < seats.size(); seat++) {
            seats.rewind(seat, restored.turnsPlayed().get(seat));
            seats.get(seat).turnBegan = takeback.at();
        }
        if (clocks != null) {
            clocks.rewind(Objects.requireNonNull(restored.clocks()), takeback.seat(), takeback.at());
        }
        advance(restored.match(), takeback.at());
    }

    void shift(long by) {
        seats.all().forEach(seat -> seat.turnBegan += by);
        timers.shift(by);
        if (clocks != null) {
            clocks.shift(by);
        }
    }

    void stop(long now) {
        if (clocks != null) {
            clocks.run(List.of(), now);
        }
        timers.follow(List.of(), now);
        history.close();
        stopped = true;
    }

    boolean started() {
        return match != null;
    }

    Match match() {
        return Objects.requireNonNull(match, "The game has not started");
    }

    List<Integer> toMove() {
        if (match == null || stopped) {
            return List.of();
        }
        return policy.hasOpenSeats()
                ? match.toMove().stream().filter(seat -> seats.at(seat) != null).toList()
                : match.toMove();
    }

    @Nullable
    Clocks clocks() {
        return clocks;
    }

    GameTimers timers() {
        return timers;
    }

    UndoHistory history() {
        return history;
    }

    private void remember(int mover, Step.Accepted<Match> step) {
        if (history.isOpen()) {
            List<Integer> played = IntStream.range(0, seats.size())
                    .mapToObj(seats::turnsPlayed)
                    .toList();
            history.add(new UndoHistory.Position(match(), mover, played, clocks == null ? null : clocks.save()), step);
        }
    }

    /**
     * Counts the turns that a timer has ended, so that a move which comes too late is stale and is not played a turn
     * later. The seat may well be to move again. Only a timer that repeats leaves the turn of such a seat running.
     */
    private void countMissedTurns(String timer, Match next) {
        boolean repeats = next.takes(new SystemInput.Timer(timer));
        for (int seat : toMove()) {
            if (!repeats || !next.toMove().contains(seat)) {
                seats.get(seat).moves = seats.get(seat).moves.plusMissedTurn();
            }
        }
    }

    /** Moves on to the game's next state, and starts the turns, clocks and timers that begin with it. */
    private void advance(Match next, long now) {
        List<Integer> before = toMove();
        for (int seat : next.toMove()) {
            if (!before.contains(seat)) {
                seats.get(seat).turnBegan = now;
            }
        }
        if (clocks != null) {
            clocks.run(next.toMove(), now);
        }
        timers.follow(next.timers(), now);
        match = next;
    }

    /**
     * A turn ends when the seat may no longer move, or when its move lets another seat move. Moves within a turn earn
     * no time, or a player could place and clear ships for ever.
     */
    private boolean endsTurn(int seat, Match next) {
        return !next.toMove().contains(seat) || !toMove().containsAll(next.toMove());
    }
}
