package dev.parlour.server.room;

import dev.parlour.game.Score;
import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.match.ForfeitPolicy;
import dev.parlour.match.GameTimers;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.SystemInput;
import dev.parlour.match.Teams;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.TimeControl;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The durable state of a room, which is rebuilt by applying its journal's entries in order. */
final class RoomState {
    private final Rules rules;
    private final RoomPolicy policy;
    private final JournalEntry.Opened opened;
    private final Seats seats;
    private final SortedSet<Integer> drawOffers = new TreeSet<>();
    private final GameTimers timers = new GameTimers();
    private Teams teams;
    private @Nullable Clocks clocks;
    private @Nullable Match match;
    private JournalEntry.@Nullable Ended ended;
    private JournalEntry.@Nullable Rated rated;
    private long changes;
    private long waitingSince;
    private long lastMoved;
    private long recordedTicks;
    private long systemInputBytes;

    RoomState(Rules rules, JournalEntry.Opened opened) {
        this.rules = rules;
        this.opened = opened;
        policy = RoomPolicy.of(rules);
        waitingSince = opened.at();
        lastMoved = opened.at();
        seats = new Seats(
                opened.seats() != null
                        ? opened.seats()
                        : rules.seats(opened.terms().options()));
        teams = rules.teams(opened.terms().options(), seats.size());
    }

    RoomSnapshot snapshot(@Nullable Integer historyEnd) {
        return new RoomSnapshot(
                seats.snapshot(),
                drawOffers(),
                changes,
                waitingSince,
                lastMoved,
                recordedTicks,
                ended,
                historyEnd,
                systemInputBytes);
    }

    void restore(RoomSnapshot snapshot, Match resumed) {
        seats.restore(snapshot.seats());
        teams = rules.teams(terms().options(), seats.size());
        drawOffers.addAll(snapshot.drawOffers());
        changes = snapshot.changes();
        waitingSince = snapshot.waitingSince();
        lastMoved = snapshot.lastMoved();
        recordedTicks = snapshot.notedTicks();
        systemInputBytes = Objects.requireNonNullElse(snapshot.systemInputBytes(), 0L);
        ended = snapshot.ended();
        match = resumed;
    }

    /** Applies an entry without running the rules, because the game's snapshot already includes it. */
    void applyCovered(JournalEntry entry, Match resumed) {
        if (entry instanceof JournalEntry.Moved moved) {
            applyMove(moved, resumed);
        } else {
            apply(entry);
        }
        match = started() ? resumed : null;
    }

    /** Applies a new entry, and adds it and its events to the command's effects. */
    void record(JournalEntry entry, RoomEffects out) {
        out.events.addAll(apply(entry));
        out.entries.add(entry);
    }

    /** Records a move that the rules have already accepted. */
    void recordMove(int seat, Payload move, Step.Accepted<Match> step, long lag, RoomEffects out) {
        recordTicks(out);
        long turnTook = out.now - seats.get(seat).turnBegan;
        JournalEntry.Charge charge =
                clocks == null ? null : clocks.charge(seat, out.now, lag, turnTook, endsTurn(seat, step.state()));
        JournalEntry.Moved moved = new JournalEntry.Moved(out.now, seat, move, charge);
        applyMove(moved, step.state());
        out.entries.add(moved);
        out.events.addAll(step.events());
    }

    /** Gives the rules an input, if they take such. A tick with no inputs adds no entry, and only extends a run. */
    void recordInput(SystemInput input, RoomEffects out) {
        if (!match().takes(input)) {
            return;
        }
        if (input.equals(SystemInput.Tick.IDLE)) {
            Step.Accepted<Match> step = match().apply(input);
            advance(step.state(), out.now);
            out.events.addAll(step.events());
            out.idleTicks = ticks();
        } else {
            record(new JournalEntry.Applied(out.now, Payload.ofKind(input), ticks() > 0 ? ticks() : null), out);
        }
    }

    /** Ends the current run of ticks with an entry, so that what comes next is replayed at the same tick. */
    void recordTicks(RoomEffects out) {
        if (ticks() > recordedTicks) {
            record(new JournalEntry.Ticked(ticks()), out);
        }
    }

    /** Shifts all stored times forward, so that every timeout starts again now. */
    void restartWaits(RoomEffects out) {
        long latestTurn =
                seats.all().stream().mapToLong(seat -> seat.turnBegan).max().orElse(0);
        record(new JournalEntry.Shifted(out.now - Math.max(Math.max(waitingSince, lastMoved), latestTurn)), out);
    }

    /** Starts every idle limit again. A game that ticks needs this after a load, as its idle ticks have no times. */
    void restartTurns(long now) {
        seats.all().forEach(seat -> seat.turnBegan = now);
    }

    /** Runs ticks with no input, until there have been so many. */
    void tickTo(long count) {
        match = match().tickTo(count);
    }

    /** Applies an entry, and gives the events that the rules made of it. */
    List<? extends Record> apply(JournalEntry entry) {
        if (entry instanceof JournalEntry.Moved moved
                && match().play(moved.seat(), moved.move()) instanceof Step.Accepted<Match> step) {
            applyMove(moved, step.state());
            return step.events();
        } else if (entry instanceof JournalEntry.Applied applied) {
            return applyInput(applied);
        } else if (entry instanceof JournalEntry.Sat sat) {
            seats.put(sat.seat(), sat.entrant());
            seats.get(sat.seat()).invited = sat.invited() != null;
            if (started()) {
                changes++;
            } else if (policy.hasOpenSeats() || (seats.free().isEmpty() && sat.waits() == null)) {
                return start(sat.at());
            }
        } else if (entry instanceof JournalEntry.Started started) {
            seats.removeFree();
            return start(started.at());
        } else if (entry instanceof JournalEntry.Stood stood) {
            seats.put(stood.seat(), null);
            changes += started() ? 1 : 0;
        } else if (entry instanceof JournalEntry.Forfeited forfeit) {
            seats.get(forfeit.seat()).forfeited = forfeit.reason();
            drawOffers.clear();
            changes++;
        } else if (entry instanceof JournalEntry.Returned returned) {
            seats.get(returned.seat()).forfeited = null;
            seats.get(returned.seat()).turnBegan = returned.at();
            changes++;
        } else if (entry instanceof JournalEntry.Ticked ticked) {
            tickTo(ticked.ticks());
            recordedTicks = ticked.ticks();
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
        return List.of();
    }

    private void applyMove(JournalEntry.Moved moved, Match next) {
        int number = moved.seat();
        SeatState mover = seats.get(number);
        if (next.toMove().contains(number) && (rules.ticks() || endsTurn(number, next))) {
            mover.turnBegan = moved.at();
        }
        // Making a move declines the others' offers, unless that would tell who has moved.
        if (!drawOffers.contains(number) && mover.forfeited == null && !match().hidesTurn()) {
            drawOffers.clear();
        }
        advance(next, moved.at());
        if (clocks != null) {
            clocks.apply(number, Objects.requireNonNull(moved.clock()));
        }
        mover.moves = mover.moves.plus(moved.move());
        lastMoved = moved.at();
        changes++;
    }

    private List<? extends Record> applyInput(JournalEntry.Applied applied) {
        tickTo(Objects.requireNonNullElse(applied.ticks(), 0L));
        SystemInput input = applied.input().asOneOf(SystemInput.class);
        Step.Accepted<Match> step = match().apply(input);
        if (input instanceof SystemInput.Tick tick) {
            tick.inputs().forEach(each -> seats.get(each.seat()).turnBegan = applied.at());
            lastMoved = applied.at();
        } else {
            changes++;
        }
        if (input instanceof SystemInput.Timer timer) {
            timers.ranOut(timer.name());
            countMissedTurns(timer.name(), step.state());
        }
        systemInputBytes += applied.input().toString().length() + MoveTotals.BYTES_PER_ENTRY;
        advance(step.state(), applied.at());
        return step.events();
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

    private List<? extends Record> start(long now) {
        List<Sitter> sitters = IntStream.range(0, policy.hasOpenSeats() ? 0 : seats.size())
                .mapToObj(seat -> seats.player(seat).player())
                .map(player -> new Sitter(player.name(), player.bot()))
                .toList();
        // The rules run first, so that a game which throws here has not started, just as its journal says.
        Match first = rules.start(terms().options(), sitters, opened.seed());
        List<? extends Record> events = first.startEvents();
        teams = rules.teams(terms().options(), seats.size());
        TimeControl control = terms().clock();
        clocks = control == null ? null : new Clocks(control, seats.size());
        advance(first, now);
        changes++;
        return events;
    }

    private void shift(long by) {
        waitingSince += by;
        lastMoved += by;
        seats.all().forEach(seat -> seat.turnBegan += by);
        timers.shift(by);
        if (clocks != null) {
            clocks.shift(by);
        }
    }

    private void applyDrawOffer(JournalEntry.Drew drew) {
        if (drew.offered()) {
            drawOffers.add(drew.seat());
            seats.get(drew.seat()).drawOfferedOnTurn = seats.turn(drew.seat());
        } else {
            drawOffers.clear();
        }
    }

    private void end(JournalEntry.Ended end) {
        if (match != null && match.result() == null) {
            changes++; // An end by the rules shares its update with the last move.
        }
        if (clocks != null) {
            clocks.run(List.of(), end.at());
        }
        timers.follow(List.of(), end.at());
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

    Seats seats() {
        return seats;
    }

    Teams teams() {
        return teams;
    }

    GameTimers timers() {
        return timers;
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

    /** Says whether the seats are kept for their players, in a room whose game has not started. */
    boolean isReserved() {
        return opened.reserved() != null && !started();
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
        return policy.hasOpenSeats()
                ? match.toMove().stream().filter(seat -> seats.at(seat) != null).toList()
                : match.toMove();
    }

    long ticks() {
        return match == null ? 0 : match.ticks();
    }

    RoomPolicy policy() {
        return policy;
    }

    long waitingSince() {
        return waitingSince;
    }

    long lastMoved() {
        return lastMoved;
    }

    /** Estimates what the entries of timers, ticks and changes of players take in the store. */
    long systemInputBytes() {
        return systemInputBytes;
    }

    ForfeitPolicy forfeitPolicy() {
        return rules.forfeitPolicy(seats.size());
    }

    boolean hasStandIn(int seat) {
        return ended == null && seats.hasForfeited(seat) && forfeitPolicy() == ForfeitPolicy.STAND_IN;
    }

    /** Says whether a seat of a started game has neither forfeited nor been put out by the rules. */
    boolean isInPlay(int seat) {
        return !seats.hasForfeited(seat) && !match().isOut(seat);
    }

    /**
     * Says whether every seat that is not out has moved, or the game has ticked. Until then a game that is cut short has
     * no loser. Where turns can be secret one move is enough, or the answer would tell who has moved.
     */
    boolean isUnderWay() {
        if (ticks() > 0 || (rules.hidesTurn() && seats.turns() > 0)) {
            return true;
        }
        return seats.where(seat -> seats.turn(seat) == 0 && !match().isOut(seat))
                .isEmpty();
    }

    /** Says whether people play each other here in one sitting, so that one who is away keeps the others waiting. */
    boolean isLive() {
        int bots = seats.serverBots();
        return policy.isContest() && (bots == 0 || seats.size() - bots > 1) && !terms().correspondence();
    }

    List<Integer> drawOffers() {
        return List.copyOf(drawOffers);
    }

    @Nullable
    Clocks clocks() {
        return clocks;
    }

    long seq() {
        return changes + ticks();
    }

    RoomSummary summary() {
        Score score = match != null && ended != null && ended.winner() != null
                ? match.score().orElse(null)
                : null;
        List<RoomSummary.Seat> each = IntStream.range(0, seats.size())
                .mapToObj(seat -> new RoomSummary.Seat(seats.at(seat), teams.shown(seat), seats.get(seat).forfeited))
                .toList();

        return new RoomSummary(opened, status(), started(), each, seats.turns(), ended, rated, score);
    }
}
