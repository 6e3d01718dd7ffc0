package dev.parlour.server.simulation;

import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.SystemInput;
import dev.parlour.match.Teams;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Player;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A model of one room, computed from its stored entries with the game's rules and none of the room's code. */
final class ReferenceRoom {
    final JournalEntry.Opened opened;
    final Rules rules;
    private SeatedPlayer[] seats;
    /** By seat and turn. A turn that a timer or a takeback ended has null. */
    private final List<List<@Nullable Payload>> moves = new ArrayList<>();

    private final Map<Integer, String> forfeits = new HashMap<>();
    private final Map<String, Long> timersDue = new HashMap<>();

    /** The game before each step that still counts, with the seat that made the step, if any. */
    private final List<Before> line = new ArrayList<>();

    private final Set<Integer> wantTakeback = new HashSet<>();
    private @Nullable Match match;
    private List<String> secrets = List.of();
    private boolean over;
    private long changes;
    private long storedTicks;

    /** The room as it stood after one entry. One commit may store several steps, whose messages all follow it. */
    record Moment(
            long changes,
            @Nullable Match match,
            boolean over,
            List<@Nullable SeatedPlayer> seats,
            List<Integer> turns) {
        @Nullable
        Integer seatOf(Player player) {
            for (int seat = 0; seat < seats.size(); seat++) {
                if (seats.get(seat) != null && seats.get(seat).id().equals(player.id())) {
                    return seat;
                }
            }
            return null;
        }
    }

    private record Before(Match match, @Nullable Integer mover) {}

    private final List<Moment> history = new ArrayList<>();

    ReferenceRoom(JournalEntry.Opened opened, Rules rules) {
        this.opened = opened;
        this.rules = rules;
        seats = new SeatedPlayer
                [Objects.requireNonNullElse(
                        opened.seats(), rules.seats(opened.terms().options()))];
        Arrays.stream(seats).forEach(seat -> moves.add(new ArrayList<>()));
    }

    void take(JournalEntry entry) {
        if (entry instanceof JournalEntry.Sat sat) {
            seats[sat.seat()] = sat.entrant();
            if (match == null
                    && (rules.info().dropIn() || (!Arrays.asList(seats).contains(null) && sat.waits() == null))) {
                start(sat.at());
            }
            changes += started() ? 1 : 0;
        } else if (entry instanceof JournalEntry.Started started) {
            seats = Arrays.stream(seats).filter(Objects::nonNull).toArray(SeatedPlayer[]::new);
            start(started.at());
            changes++;
        } else if (entry instanceof JournalEntry.Stood stood) {
            seats[stood.seat()] = null;
            changes += started() ? 1 : 0;
        } else if (entry instanceof JournalEntry.Moved moved) {
            stepBy(moved.seat());
            match = ((Step.Accepted<Match>) match.play(moved.seat(), moved.move())).state();
            moves.get(moved.seat()).add(moved.move());
            followTimers(moved.at());
            changes++;
        } else if (entry instanceof JournalEntry.Ticked ticked) {
            match = match.tickTo(ticked.ticks());
        } else if (entry instanceof JournalEntry.Applied applied) {
            stepBy(null);
            SystemInput input = applied.input().asOneOf(SystemInput.class);
            if (input instanceof SystemInput.Timer) {
                match.toMove().forEach(seat -> moves.get(seat).add(null)); // Each of these games' timers ends a turn.
            }
            match = match.tickTo(applied.ticks() == null ? 0 : applied.ticks())
                    .apply(input)
                    .state();
            changes += input instanceof SystemInput.Tick ? 0 : 1;
            followTimers(applied.at());
        } else if (entry instanceof JournalEntry.TakebackAsked asked) {
            wantTakeback.add(asked.seat());
            wantTakeback.removeIf(seat -> !asked.wanted());
        } else if (entry instanceof JournalEntry.TakenBack takeback) {
            List<Before> undone = line.subList(line.size() - takeback.steps(), line.size());
            match = undone.get(0).match();
            undone.clear();
            wantTakeback.clear();
            moves.forEach(turns -> turns.add(null));
            changes++;
        } else if (entry instanceof JournalEntry.Forfeited forfeited) {
            forfeits.put(forfeited.seat(), forfeited.reason());
            changes++;
        } else if (entry instanceof JournalEntry.Returned returned) {
            forfeits.remove(returned.seat());
            changes++;
        } else if (entry instanceof JournalEntry.Ended) {
            changes += started() && match.result() == null ? 1 : 0;
            over = true;
        }
        history.add(new Moment(
                changes,
                match,
                over,
                Arrays.asList(seats.clone()),
                moves.stream().map(List::size).toList()));
    }

    private void stepBy(@Nullable Integer mover) {
        line.add(new Before(match, mover));
        wantTakeback.clear();
    }

    /** Counts the steps from a seat's last move on. */
    int stepsSinceMoveOf(int seat) {
        return line.size() - line.stream().map(Before::mover).toList().lastIndexOf(seat);
    }

    /** Counts the people who have not said yes to a takeback. */
    long takebackAwaits() {
        return IntStream.range(0, seats.length)
                .filter(seat -> !isPlayedByABot(seat) && !wantTakeback.contains(seat))
                .count();
    }

    private void start(long at) {
        List<Sitter> sitters = Collections.nCopies(seats.length, new Sitter("anyone", false));
        match = rules.start(opened.terms().options(), sitters, opened.seed());
        secrets = SimulatedGames.secrets(rules, match);
        followTimers(at);
    }

    private void followTimers(long at) {
        match.timers()
                .forEach(timer ->
                        timersDue.putIfAbsent(timer.name(), at + timer.length().toMillis()));
    }

    /** Says whether one of the game's timers has run out by this time. */
    boolean hasATimerDue(long at) {
        return match.timers().stream().anyMatch(timer -> timersDue.get(timer.name()) <= at);
    }

    /** Gives the reason for which a seat has forfeited, unless its player has come back. */
    @Nullable
    String forfeit(int seat) {
        return forfeits.get(seat);
    }

    boolean isPlayedByABot(int seat) {
        return seats[seat] != null && (seats[seat].isServerBot() || forfeits.containsKey(seat));
    }

    Teams teams() {
        return rules.teams(opened.terms().options(), seats.length);
    }

    int entries() {
        return history.size();
    }

    void ticksStored(long count) {
        storedTicks = count;
    }

    long ticks() {
        return started() ? Math.max(storedTicks, match.ticks()) : 0;
    }

    /** Gives the ids of the people who are in play, if this is a match that ticks. */
    List<String> steerers() {
        return IntStream.range(0, started() && rules.ticks() && !rules.info().dropIn() ? seats.length : 0)
                .filter(seat -> !isPlayedByABot(seat) && !match.isOut(seat))
                .mapToObj(seat -> seats[seat].id())
                .toList();
    }

    boolean hasSat(Player player, int seat) {
        return history.stream().anyMatch(moment -> Objects.equals(moment.seatOf(player), seat));
    }

    boolean started() {
        return match != null;
    }

    boolean over() {
        return over;
    }

    SeatedPlayer at(int seat) {
        return seats[seat];
    }

    List<@Nullable Payload> moves(int seat) {
        return moves.get(seat);
    }

    @Nullable
    Integer seatOf(Player player) {
        for (int seat = 0; seat < seats.length; seat++) {
            if (seats[seat] != null && seats[seat].id().equals(player.id())) {
                return seat;
            }
        }
        return null;
    }

    Stream<String> secretsFrom(Player player) {
        Integer own = seatOf(player);
        return IntStream.range(0, secrets.size())
                .filter(seat -> own == null || seat != own)
                .mapToObj(secrets::get);
    }

    /** A match that ticks does not wait for its bots, and they send nothing while it is paused. */
    boolean waitsForABot() {
        return started() && !over && !rules.ticks() && match.toMove().stream().anyMatch(this::isPlayedByABot);
    }

    /** Gives the stored moments that have this {@code seq}, each with the ticks that had followed it by then. */
    List<Moment> momentsAt(long seq) {
        List<Moment> found = new ArrayList<>();
        long mostTicks = ticks();
        for (int n = history.size() - 1; n >= 0 && history.get(n).match() != null; n--) {
            Moment moment = history.get(n);
            long ticks = seq - moment.changes();
            if (ticks > mostTicks) {
                break;
            }
            if (ticks >= moment.match().ticks()) {
                found.add(new Moment(
                        moment.changes(), moment.match().tickTo(ticks), moment.over(), moment.seats(), moment.turns()));
            }
            if (moment.match() != history.get(n - 1).match()) {
                mostTicks = moment.match().ticks(); // The game changed here, so its earlier state ticked no further.
            }
        }
        return found;
    }
}
