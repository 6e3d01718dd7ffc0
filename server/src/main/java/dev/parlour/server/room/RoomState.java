package dev.parlour.server.room;

import dev.parlour.game.Score;
import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.match.ForfeitPolicy;
import dev.parlour.match.GameTimers;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Secrets;
import dev.parlour.match.SystemInput;
import dev.parlour.match.Teams;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The durable state of a room, which is rebuilt by applying its journal's entries in order. */
final class RoomState {
    private final Rules rules;
    private final RoomPolicy policy;
    private final JournalEntry.Opened opened;
    private final Seats seats;
    private final GameOffers offers;
    private final Turns turns;
    private Teams teams;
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
        policy = RoomPolicy.of(rules, opened);
        waitingSince = opened.at();
        lastMoved = opened.at();
        seats = new Seats(
                opened.seats() != null
                        ? opened.seats()
                        : rules.seats(opened.terms().options()));
        teams = rules.teams(opened.terms().options(), seats.size());
        offers = new GameOffers(seats);
        turns = new Turns(rules, policy, seats);
    }

    RoomSnapshot snapshot(@Nullable Integer historyEnd) {
        return new RoomSnapshot(
                seats.snapshot(),
                offers.draw(),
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
        offers.restoreDraw(snapshot.drawOffers());
        changes = snapshot.changes();
        waitingSince = snapshot.waitingSince();
        lastMoved = snapshot.lastMoved();
        recordedTicks = snapshot.notedTicks();
        systemInputBytes = Objects.requireNonNullElse(snapshot.systemInputBytes(), 0L);
        ended = snapshot.ended();
        turns.setMatch(resumed);
        if (ended != null) {
            turns.stop(ended.at());
        }
    }

    /** Applies an entry without running the rules, because the game's snapshot already includes it. */
    void applyCovered(JournalEntry entry, Match resumed) {
        if (entry instanceof JournalEntry.Moved moved) {
            applyMove(moved, new Step.Accepted<>(resumed, List.of()));
        } else {
            apply(entry);
        }
        turns.setMatch(started() ? resumed : null);
    }

    /** Applies a new entry, and adds it and its events to the command's effects. */
    void record(JournalEntry entry, RoomEffects out) {
        out.events.addAll(apply(entry));
        out.entries.add(entry);
    }

    /** Records a move that the rules have already accepted. */
    void recordMove(int seat, Payload move, Step.Accepted<Match> step, long lag, RoomEffects out) {
        recordTicks(out);
        JournalEntry.Moved moved =
                new JournalEntry.Moved(out.now, seat, move, turns.charge(seat, step.state(), lag, out.now));
        applyMove(moved, step);
        out.entries.add(moved);
        out.events.addAll(step.events());
    }

    /** Gives the rules an input, if they take such. A tick with no inputs adds no entry, and only extends a run. */
    void recordInput(SystemInput input, RoomEffects out) {
        if (!match().takes(input)) {
            return;
        }
        if (input.equals(SystemInput.Tick.IDLE)) {
            out.events.addAll(turns.applyInput(input, out.now));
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
        turns.setMatch(match().tickTo(count));
    }

    /** Applies an entry, and gives the events that the rules made of it. */
    List<? extends Record> apply(JournalEntry entry) {
        if (entry instanceof JournalEntry.Moved moved
                && match().play(moved.seat(), moved.move()) instanceof Step.Accepted<Match> step) {
            applyMove(moved, step);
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
            offers.clear();
            history().clear();
            changes++;
        } else if (entry instanceof JournalEntry.Returned returned) {
            seats.get(returned.seat()).forfeited = null;
            seats.get(returned.seat()).turnBegan = returned.at();
            changes++;
        } else if (entry instanceof JournalEntry.Ticked ticked) {
            tickTo(ticked.ticks());
            recordedTicks = ticked.ticks();
        } else if (entry instanceof JournalEntry.Drew drew) {
            offers.apply(drew);
        } else if (entry instanceof JournalEntry.TakebackAsked asked) {
            offers.apply(asked);
        } else if (entry instanceof JournalEntry.TakenBack takeback) {
            turns.takeBack(takeback);
            offers.clear();
            changes++;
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

    private void applyMove(JournalEntry.Moved moved, Step.Accepted<Match> step) {
        offers.moved(moved.seat(), match().hidesTurn());
        turns.applyMove(moved, step);
        lastMoved = moved.at();
        changes++;
    }

    private List<? extends Record> applyInput(JournalEntry.Applied applied) {
        tickTo(Objects.requireNonNullElse(applied.ticks(), 0L));
        SystemInput input = applied.input().asOneOf(SystemInput.class);
        List<? extends Record> events = turns.applyInput(input, applied.at());
        if (input instanceof SystemInput.Tick) {
            lastMoved = applied.at();
        } else {
            changes++;
        }
        offers.positionChanged();
        systemInputBytes += applied.input().toString().length() + MoveTotals.BYTES_PER_ENTRY;
        return events;
    }

    private List<? extends Record> start(long now) {
        List<Sitter> sitters = IntStream.range(0, policy.hasOpenSeats() ? 0 : seats.size())
                .mapToObj(seat -> seats.player(seat).player())
                .map(player -> new Sitter(player.name(), player.bot()))
                .toList();
        // The rules run first, so that a game which throws here has not started, just as its journal says.
        Match first = rules.start(terms().options(), sitters, opened.seed());
        List<? extends Record> events = first.startEvents();
        if (policy.allowsTakebacks()
                && !terms().rated()
                && !Secrets.inStart(first, seed -> rules.start(terms().options(), sitters, seed))) {
            history().open(first);
        }
        teams = rules.teams(terms().options(), seats.size());
        turns.start(first, terms().clock(), now);
        changes++;
        return events;
    }

    private void shift(long by) {
        waitingSince += by;
        lastMoved += by;
        turns.shift(by);
    }

    private void end(JournalEntry.Ended end) {
        if (started() && match().result() == null) {
            changes++; // An end by the rules shares its update with the last move.
        }
        turns.stop(end.at());
        offers.clear();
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
        return turns.timers();
    }

    RoomStatus status() {
        if (ended != null) {
            return RoomStatus.OVER;
        }
        return started() ? RoomStatus.PLAYING : RoomStatus.WAITING;
    }

    boolean started() {
        return turns.started();
    }

    /** Says whether the seats are kept for their players, in a room whose game has not started. */
    boolean isReserved() {
        return opened.reserved() != null && !started();
    }

    Match match() {
        return turns.match();
    }

    JournalEntry.@Nullable Ended ended() {
        return ended;
    }

    List<Integer> toMove() {
        return turns.toMove();
    }

    long ticks() {
        return started() ? match().ticks() : 0;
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
        if (ticks() > 0 || (rules.hidesTurn() && seats.turnsPlayed() > 0)) {
            return true;
        }
        return seats.where(seat -> seats.turnsPlayed(seat) == 0 && !match().isOut(seat))
                .isEmpty();
    }

    /** Says whether a game that is cut short now has no loser. */
    boolean isAbortable() {
        return !policy.isBinding() && !isUnderWay();
    }

    /** Says whether the game is played in one sitting, and one who is away keeps other people waiting. */
    boolean isLive() {
        int bots = seats.serverBots();
        boolean othersWait = bots == 0 || seats.size() - bots > 1 || policy.isBinding();
        return policy.isContest() && othersWait && !terms().correspondence();
    }

    GameOffers offers() {
        return offers;
    }

    UndoHistory history() {
        return turns.history();
    }

    @Nullable
    Clocks clocks() {
        return turns.clocks();
    }

    long seq() {
        return changes + ticks();
    }

    RoomSummary summary() {
        Score score = started() && ended != null && ended.winner() != null
                ? match().score().orElse(null)
                : null;
        List<RoomSummary.Seat> each = IntStream.range(0, seats.size())
                .mapToObj(seat -> new RoomSummary.Seat(seats.at(seat), teams.shown(seat), seats.get(seat).forfeited))
                .toList();

        return new RoomSummary(opened, status(), started(), each, seats.turnsPlayed(), ended, rated, score);
    }
}
