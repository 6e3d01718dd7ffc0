package dev.parlour.server.room;

import dev.parlour.game.Score;
import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.TimeControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The durable state of a room, which is rebuilt by applying its journal's entries in order. */
final class RoomState {
    private final Rules rules;
    private final JournalEntry.Opened opened;
    private final List<@Nullable SeatedPlayer> seats;
    private final MoveTotals[] moves;
    private final long[] turnBegan;
    private final int[] drawOfferedOnTurn;
    private final SortedSet<Integer> drawOffers = new TreeSet<>();
    private final @Nullable Clocks clocks;
    private @Nullable Match match;
    private JournalEntry.@Nullable Ended ended;
    private JournalEntry.@Nullable Rated rated;
    private long changes;
    private long waitingSince;
    private long lastMoved;
    private long notedTicks;
    private long tickLimit;

    RoomState(Rules rules, JournalEntry.Opened opened) {
        this.rules = rules;
        this.opened = opened;
        waitingSince = opened.at();
        lastMoved = opened.at();
        int size = rules.seats(opened.terms().options());
        seats = new ArrayList<>(Collections.nCopies(size, null));
        moves = new MoveTotals[size];
        Arrays.fill(moves, MoveTotals.NONE);
        turnBegan = new long[size];
        drawOfferedOnTurn = new int[size];
        Arrays.fill(drawOfferedOnTurn, -1);
        TimeControl control = opened.terms().clock();
        clocks = control == null ? null : new Clocks(control, size);
    }

    RoomSnapshot snapshot(@Nullable Integer historyEnd) {
        List<RoomSnapshot.Seat> each = IntStream.range(0, size())
                .mapToObj(seat -> new RoomSnapshot.Seat(at(seat), turnBegan[seat], moves[seat]))
                .toList();
        return new RoomSnapshot(each, drawOffers(), changes, waitingSince, lastMoved, notedTicks, ended, historyEnd);
    }

    void restore(RoomSnapshot snapshot, Match resumed) {
        for (int seat = 0; seat < size(); seat++) {
            RoomSnapshot.Seat kept = snapshot.seats().get(seat);
            seats.set(seat, kept.entrant());
            turnBegan[seat] = kept.turnBegan();
            moves[seat] = kept.moves();
        }
        drawOffers.addAll(snapshot.drawOffers());
        changes = snapshot.changes();
        waitingSince = snapshot.waitingSince();
        lastMoved = snapshot.lastMoved();
        notedTicks = snapshot.notedTicks();
        ended = snapshot.ended();
        match = resumed;
    }

    /** Applies an entry without running the rules, because the game's snapshot already includes it. */
    void applyCovered(JournalEntry entry, Match resumed) {
        if (entry instanceof JournalEntry.Moved moved) {
            apply(moved, resumed);
        } else {
            apply(entry);
        }
        match = started() ? resumed : null;
    }

    /** Runs the ticks that may have been shown after the checkpoint with this limit. */
    void tickToLimit(long limit) {
        tickLimit = limit;
        match = match().tickTo(limit);
    }

    /** Shifts all stored times forward, so that every timeout starts again now. */
    void restartWaits(long now, RoomEffects out) {
        long latest = Math.max(
                Math.max(waitingSince, lastMoved),
                Arrays.stream(turnBegan).max().orElse(0));
        record(new JournalEntry.Shifted(now - latest), out);
    }

    /** Applies a new entry, and adds it to those that will be committed. */
    void record(JournalEntry entry, RoomEffects out) {
        apply(entry);
        out.entries.add(entry);
    }

    void apply(JournalEntry entry) {
        if (entry instanceof JournalEntry.Sat sat) {
            seats.set(sat.seat(), sat.entrant());
            if (started()) {
                changes++;
            } else if (isSharedWorld() || (!seats.contains(null) && sat.waits() == null)) {
                start(sat.at());
            }
        } else if (entry instanceof JournalEntry.Stood stood) {
            seats.set(stood.seat(), null);
            changes += started() ? 1 : 0;
        } else if (entry instanceof JournalEntry.Ticked ticked) {
            match = match().tickTo(ticked.ticks());
            notedTicks = ticked.ticks();
        } else if (entry instanceof JournalEntry.Moved moved
                && match().play(moved.seat(), moved.move()) instanceof Step.Accepted<Match> step) {
            apply(moved, step.state());
        } else if (entry instanceof JournalEntry.Drew drew) {
            applyDrawOffer(drew);
        } else if (entry instanceof JournalEntry.Shifted shifted) {
            shift(shifted.by());
        } else if (entry instanceof JournalEntry.Ended end) {
            end(end);
        } else if (entry instanceof JournalEntry.Rated rerated) {
            rated = rerated;
        } else {
            throw new IllegalStateException(
                    "The rules do not take this " + entry.getClass().getSimpleName() + " entry");
        }
    }

    /** Applies a move that the rules have already played. */
    void apply(JournalEntry.Moved moved, Match next) {
        int mover = moved.seat();
        for (int seat : next.toMove()) {
            if (!toMove().contains(seat) || (seat == mover && endsTurn(mover, next))) {
                turnBegan[seat] = moved.at();
            }
        }
        if (clocks != null) {
            clocks.run(next.toMove(), moved.at());
            clocks.apply(mover, Objects.requireNonNull(moved.clock()));
        }
        if (!drawOffers.contains(mover)) {
            drawOffers.clear(); // Making a move declines the others' offers.
        }
        match = next;
        moves[mover] = moves[mover].plus(moved.move());
        lastMoved = moved.at();
        changes++;
    }

    void tick(long count) {
        match = match().tickTo(match().ticks() + count);
    }

    /** Journals the ticks since the last move, so that what comes next is replayed at the same moment. */
    void recordTicks(RoomEffects out) {
        if (match != null && match.ticks() > notedTicks) {
            record(new JournalEntry.Ticked(match.ticks()), out);
        }
    }

    /** Gives the count of ticks that the last checkpoint lets anyone see. */
    long tickLimit() {
        return tickLimit;
    }

    void allowTicks(long more) {
        tickLimit = match().ticks() + more;
    }

    /** Makes the entry for a move that the rules have accepted. */
    JournalEntry.Moved entryFor(int seat, Payload move, Match next, long now, long lag) {
        JournalEntry.Charge charge =
                clocks == null ? null : clocks.charge(seat, now, lag, now - turnBegan[seat], endsTurn(seat, next));
        return new JournalEntry.Moved(now, seat, move, charge);
    }

    /**
     * A turn ends when the seat may no longer move, or when its move lets another seat move. Moves within a turn earn
     * no time, or a player could place and clear ships for ever.
     */
    private boolean endsTurn(int seat, Match next) {
        return !next.toMove().contains(seat) || !toMove().containsAll(next.toMove());
    }

    private void start(long now) {
        List<Sitter> sitters = IntStream.range(0, isSharedWorld() ? 0 : size())
                .mapToObj(seat -> playerAt(seat).player())
                .map(player -> new Sitter(player.name(), player.bot()))
                .toList();
        match = rules.start(terms().options(), sitters, opened.seed());
        toMove().forEach(seat -> turnBegan[seat] = now);
        if (clocks != null) {
            clocks.run(toMove(), now);
        }
        changes++;
    }

    private void shift(long by) {
        waitingSince += by;
        lastMoved += by;
        Arrays.setAll(turnBegan, seat -> turnBegan[seat] + by);
        if (clocks != null) {
            clocks.shift(by);
        }
    }

    private void applyDrawOffer(JournalEntry.Drew drew) {
        if (drew.offered()) {
            drawOffers.add(drew.seat());
            drawOfferedOnTurn[drew.seat()] = turn(drew.seat());
        } else {
            drawOffers.clear();
        }
    }

    private void end(JournalEntry.Ended end) {
        if (match != null && !match.toMove().isEmpty()) {
            changes++; // An end by the rules shares its update with the last move.
        }
        if (clocks != null) {
            clocks.run(List.of(), end.at());
        }
        drawOffers.clear();
        ended = end;
    }

    Rules rules() {
        return rules;
    }

    JournalEntry.Opened opened() {
        return opened;
    }

    GameTerms terms() {
        return opened.terms();
    }

    RoomStatus status() {
        if (ended != null) {
            return RoomStatus.OVER;
        }
        return started() ? RoomStatus.PLAYING : RoomStatus.WAITING;
    }

    boolean started() {
        return match != null;
    }

    Match match() {
        return Objects.requireNonNull(match, "The game has not started");
    }

    JournalEntry.@Nullable Ended ended() {
        return ended;
    }

    List<Integer> toMove() {
        if (match == null || ended != null) {
            return List.of();
        }
        return isSharedWorld()
                ? match.toMove().stream().filter(seat -> at(seat) != null).toList()
                : match.toMove();
    }

    boolean isSharedWorld() {
        return rules.info().dropIn();
    }

    long waitingSince() {
        return waitingSince;
    }

    long lastMoved() {
        return lastMoved;
    }

    int size() {
        return seats.size();
    }

    @Nullable
    SeatedPlayer at(int seat) {
        return seats.get(seat);
    }

    SeatedPlayer playerAt(int seat) {
        return Objects.requireNonNull(seats.get(seat), "The seat is free");
    }

    List<Integer> takenSeats() {
        return IntStream.range(0, size())
                .filter(seat -> at(seat) != null)
                .boxed()
                .toList();
    }

    Optional<Integer> freeSeat() {
        return IntStream.range(0, size())
                .filter(seat -> at(seat) == null)
                .boxed()
                .findFirst();
    }

    OptionalInt seatOf(String playerId) {
        for (int seat = 0; seat < size(); seat++) {
            SeatedPlayer entrant = at(seat);
            if (entrant != null && entrant.id().equals(playerId)) {
                return OptionalInt.of(seat);
            }
        }
        return OptionalInt.empty();
    }

    boolean hasServerBot() {
        for (SeatedPlayer entrant : seats) {
            if (entrant != null && entrant.isServerBot()) {
                return true;
            }
        }
        return false;
    }

    int turn(int seat) {
        return moves[seat].count();
    }

    MoveTotals moves(int seat) {
        return moves[seat];
    }

    long moveBytes() {
        return Arrays.stream(moves).mapToLong(MoveTotals::bytes).sum();
    }

    long turnBegan(int seat) {
        return turnBegan[seat];
    }

    boolean wasLastMove(int seat, int turn, Payload move) {
        return turn == turn(seat) - 1 && moves[seat].endsWith(move);
    }

    boolean hasOfferedDrawThisTurn(int seat) {
        return drawOfferedOnTurn[seat] == turn(seat);
    }

    /** Says whether every seat has moved. Until then a game that is cut short has no loser. */
    boolean allHaveMoved() {
        for (MoveTotals each : moves) {
            if (each.count() == 0) {
                return false;
            }
        }
        return true;
    }

    /** Says whether people play each other here in one sitting, so that one who is away keeps the others waiting. */
    boolean isLive() {
        return !isSharedWorld() && !hasServerBot() && !terms().correspondence();
    }

    /** Changes how a finished game's player is shown for as long as the room is in memory. */
    void relabel(int seat, SeatedPlayer entrant) {
        seats.set(seat, entrant);
    }

    List<Integer> drawOffers() {
        return List.copyOf(drawOffers);
    }

    @Nullable
    Clocks clocks() {
        return clocks;
    }

    long seq() {
        return changes + (match == null ? 0 : match.ticks());
    }

    RoomSummary summary() {
        Score score = match != null && ended != null && ended.winner() != null
                ? match.score().orElse(null)
                : null;
        return new RoomSummary(
                opened,
                status(),
                started(),
                new ArrayList<>(seats),
                Arrays.stream(moves).mapToInt(MoveTotals::count).sum(),
                ended,
                rated,
                score);
    }
}
