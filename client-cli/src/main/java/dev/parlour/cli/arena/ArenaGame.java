package dev.parlour.cli.arena;

import dev.parlour.cli.player.AutomaticPlayer;
import dev.parlour.cli.player.ForfeitException;
import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.Events;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.match.SimulatedClock;
import dev.parlour.match.SystemInput;
import dev.parlour.match.Teams;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One game, in which each player is shown what a server would show it. */
final class ArenaGame implements Callable<ArenaGame.Outcome> {
    private static final int MAX_STEPS = 10_000;

    /** This is a little over an hour at 60 ticks a second. */
    private static final int MAX_TICKS = 250_000;

    /** One seat's place, its count of moves and its thinking time. */
    record SeatStats(int entrant, int place, int moves, long nanos) {}

    /** A finished game. The forfeiter is an entrant, not a seat. */
    record Outcome(List<SeatStats> seats, @Nullable Integer forfeiter, List<String> remarks) {
        /** Gives the best place of an entrant's seats. */
        int placeOf(int entrant) {
            return seats.stream()
                    .filter(seat -> seat.entrant() == entrant)
                    .mapToInt(SeatStats::place)
                    .min()
                    .orElseThrow();
        }
    }

    private final Rules rules;
    private final Payload options;
    private final List<PlayerFactory> entrants;
    private final List<Integer> seating;
    private final long number;
    private final RandomGenerator random;
    private final List<AutomaticPlayer> players = new ArrayList<>();
    private final int[] moves;

    /** By seat, the turns that a timer ended. A server counts these with the moves. */
    private final int[] missedTurns;

    private final long[] nanos;

    /** The seat whose player was called last, which is the one to blame for a forfeit. */
    private int active;

    ArenaGame(
            Rules rules,
            Payload options,
            List<PlayerFactory> entrants,
            List<Integer> seating,
            long number,
            RandomGenerator random) {
        this.rules = rules;
        this.options = options;
        this.entrants = entrants;
        this.seating = seating;
        this.number = number;
        this.random = random;
        moves = new int[seating.size()];
        missedTurns = new int[seating.size()];
        nanos = new long[seating.size()];
    }

    @Override
    public Outcome call() throws InterruptedException {
        try {
            for (active = 0; active < seating.size(); active++) {
                players.add(entrants.get(seating.get(active)).create(random.nextLong()));
                players.get(active).prepare();
                players.get(active).begin(options);
            }
            return play();
        } catch (ForfeitException forfeit) {
            int loser = seating.get(active);
            return outcome(
                    seat -> seating.get(seat) == loser ? 2 : 1,
                    loser,
                    forfeit.report("Game " + number + ": " + entrants.get(loser).name()));
        } finally {
            players.forEach(AutomaticPlayer::end);
        }
    }

    private Outcome play() throws ForfeitException, InterruptedException {
        Seed seed = Seed.draw(random);
        List<Room> rooms = IntStream.range(0, seating.size())
                .mapToObj(seat -> room(seat, seed))
                .toList();
        List<Sitter> sitters = IntStream.range(0, seating.size())
                .mapToObj(seat -> new Sitter(name(seat), true))
                .toList();
        Match first = rules.start(options, sitters, seed);
        Step.Accepted<Match> last = new Step.Accepted<>(first, first.startEvents());
        SimulatedClock clock = new SimulatedClock(first.timers());
        long steps = 0;
        for (; steps - last.state().ticks() < MAX_STEPS && last.state().ticks() < MAX_TICKS; steps++) {
            Match match = last.state();
            Status.Over result = match.result();
            if (result != null) {
                return outcome(Objects.requireNonNull(result.places())::get, null, List.of());
            }
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            Optional<SystemInput.Timer> timer = clock.timerBeforeMove(match.toMove());
            if (match.ticksPerSecond() > 0) {
                last = tick(last, rooms, steps + 1, clock);
            } else if (timer.isPresent()) {
                last = runOut(match, timer.get());
                clock.after(timer.get(), last.state().timers());
            } else {
                active = match.toMove().stream()
                        .min(Comparator.comparingInt(seat -> moves[seat]))
                        .orElseThrow(() -> new IllegalStateException("Nobody may move, and no timer runs."));
                Room room = rooms.get(active);
                last = turn(match, room, update(room, steps + 1, last, clock));
                clock.afterMove(last.state().timers());
            }
        }
        String limit = last.state().ticks() < MAX_TICKS ? MAX_STEPS + " moves." : MAX_TICKS + " ticks.";
        return outcome(seat -> 1, null, List.of("Game " + number + " is drawn, unfinished after " + limit));
    }

    /** Runs a tick with one input, or {@code {}} for none, from each seat that may steer. It waits for them all, so none is ever late. */
    private Step.Accepted<Match> tick(Step.Accepted<Match> last, List<Room> rooms, long seq, SimulatedClock clock)
            throws ForfeitException, InterruptedException {
        List<SystemInput.SeatInput> inputs = new ArrayList<>();
        for (int seat : last.state().toMove()) {
            active = seat;
            Room room = rooms.get(seat);
            Payload answer = ask(room, update(room, seq, last, clock));
            if (!answer.json().isEmpty()) {
                inputs.add(new SystemInput.SeatInput(seat, checkedInput(answer)));
            }
        }
        return last.state().apply(new SystemInput.Tick(inputs));
    }

    private Payload checkedInput(Payload sent) throws ForfeitException {
        try {
            Payload input = rules.move(sent);
            if (input.toString().length() > SystemInput.Tick.MAX_INPUT_CHARS) {
                throw players.get(active)
                        .refused(sent, "An input has at most " + SystemInput.Tick.MAX_INPUT_CHARS + " characters.");
            }
            return input;
        } catch (BadJsonException e) {
            throw players.get(active).refused(sent, String.valueOf(e.getMessage()));
        }
    }

    private Payload ask(Room room, Update update) throws ForfeitException, InterruptedException {
        long start = System.nanoTime();
        Payload answer = players.get(active).move(room, update);
        nanos[active] += System.nanoTime() - start;
        moves[active]++;
        return answer;
    }

    private Step.Accepted<Match> runOut(Match match, SystemInput.Timer timer) {
        Step.Accepted<Match> step = match.apply(timer);
        for (int seat : match.toMove()) {
            missedTurns[seat] += step.state().toMove().contains(seat) ? 0 : 1;
        }
        return step;
    }

    private Update update(Room room, long seq, Step.Accepted<Match> last, SimulatedClock clock) {
        Payload view = last.state().view(new Viewer(active, false));
        return new Update(
                room.room(),
                seq,
                moves[active] + missedTurns[active],
                last.state().toMoveShownTo(active),
                null,
                view,
                Events.visibleTo(active, last.events()),
                rules.isRealTime() ? null : rules.legalMoves(view, active).orElse(null),
                null,
                null,
                null,
                clock.timerIn(),
                rules.ticks() ? last.state().ticks() : null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    private Step.Accepted<Match> turn(Match match, Room room, Update update)
            throws ForfeitException, InterruptedException {
        AutomaticPlayer player = players.get(active);
        Payload move = ask(room, update);
        try {
            Step<Match> step = match.play(active, move);
            if (step instanceof Step.Refused<Match> refused) {
                if (Events.isMisaddressing(refused)) {
                    throw new IllegalStateException(refused.message()); // The fault is the game's, not the player's.
                }
                throw player.refused(move, refused.message());
            }
            return (Step.Accepted<Match>) step;
        } catch (BadJsonException e) {
            throw player.refused(move, String.valueOf(e.getMessage()));
        }
    }

    private Room room(int seat, Seed seed) {
        Teams teams = rules.teams(options, seating.size());
        List<@Nullable Occupant> occupants = new ArrayList<>();
        for (int other = 0; other < seating.size(); other++) {
            occupants.add(new Occupant(
                    name(other), true, true, true, null, null, null, null, teams.shown(other), null, null, null));
        }
        return new Room(
                "ARENA" + number,
                rules.id(),
                options,
                null,
                false,
                RoomStatus.PLAYING,
                seat,
                occupants,
                0,
                new Offers(List.of(), List.of()),
                seed.commitment(),
                null);
    }

    private String name(int seat) {
        return "Bot " + (seating.get(seat) + 1);
    }

    private Outcome outcome(IntUnaryOperator placeOfSeat, @Nullable Integer forfeiter, List<String> remarks) {
        List<SeatStats> seats = IntStream.range(0, seating.size())
                .mapToObj(seat ->
                        new SeatStats(seating.get(seat), placeOfSeat.applyAsInt(seat), moves[seat], nanos[seat]))
                .toList();
        return new Outcome(seats, forfeiter, remarks);
    }
}
