package dev.parlour.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.parlour.match.Events;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.match.SimulatedClock;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One game played by {@link GameContract}. It records each input, and the views and events that followed it. */
final class Playthrough {
    private static final Budget BOT_BUDGET = Budget.nodes(500);
    private static final int MAX_LISTED_MOVES = 200;

    /**
     * What a playthrough starts from.
     *
     * @param interruptionOdds about one step in so many is a {@link SystemInput} although a player could move
     */
    record Terms(Rules rules, Payload options, int seats, Seed seed, int interruptionOdds) {}

    private sealed interface Input {}

    private record Move(int seat, Payload move) implements Input {
        @Override
        public String toString() {
            return "seat " + seat + ": " + move;
        }
    }

    private record FromServer(SystemInput input) implements Input {
        @Override
        public String toString() {
            return "the server: " + Payload.ofKind(input);
        }
    }

    private final Terms terms;
    private final Rules rules;
    private final ContractChecks checks;
    private final SimulatedClock clock;
    private final List<Input> inputs = new ArrayList<>();
    private final List<String> observations = new ArrayList<>();
    private final Map<Integer, Bot<Payload, Payload>> bots = new HashMap<>();
    private final Set<Integer> freeSeats = new HashSet<>();
    private final Set<Integer> forfeited = new HashSet<>();
    private Match match;
    private List<? extends Record> events;
    private @Nullable Input attempt;

    private Playthrough(Terms terms) {
        this.terms = terms;
        rules = terms.rules();
        checks = new ContractChecks(terms);
        List<Sitter> sitters = IntStream.range(0, rules.info().dropIn() ? 0 : terms.seats())
                .mapToObj(seat -> new Sitter("Seat " + seat, false))
                .toList();
        match = rules.start(terms.options(), sitters, terms.seed());
        events = match.startEvents();
        checks.checkStep(match, events, forfeited);
        clock = new SimulatedClock(match.timers());
        if (rules.info().dropIn() && match.takes(new SystemInput.Joined(0))) {
            freeSeats.addAll(seats());
        }
        observations.add(observation());
    }

    /** Starts a game and runs a check on it. A failure gets the options, seats, seed and inputs that reproduce it. */
    static void run(Terms terms, Consumer<Playthrough> check) {
        Playthrough game = null;
        try {
            game = new Playthrough(terms);
            check.accept(game);
        } catch (AssertionError | RuntimeException e) {
            String cause = e instanceof AssertionError ? e.getMessage() : e.toString();
            String history = game == null ? "" : game.history();
            throw new AssertionError(
                    "%s%ngame %s %s, %d seats%nseed %s%n%s"
                            .formatted(
                                    cause,
                                    terms.rules().id(),
                                    terms.options(),
                                    terms.seats(),
                                    terms.seed().hex(),
                                    history),
                    e);
        }
    }

    Payload options() {
        return terms.options();
    }

    private int length() {
        return inputs.size();
    }

    /** Counts the steps other than ticks. */
    long moves() {
        return length() - ticks();
    }

    long ticks() {
        return match.ticks();
    }

    boolean isTicking() {
        return match.ticksPerSecond() > 0;
    }

    /** Says whether players now send inputs, and not moves. */
    boolean wantsInputs() {
        return rules.isRealTime() && isTicking();
    }

    boolean over() {
        return match.status() instanceof Status.Over;
    }

    private List<Integer> seats() {
        return IntStream.range(0, terms.seats()).boxed().toList();
    }

    /** Gives the seats that may move and have a player. */
    List<Integer> toMove() {
        return match.toMove().stream().filter(seat -> !freeSeats.contains(seat)).toList();
    }

    int anySeatToMove(Random random) {
        List<Integer> toMove = toMove();
        assertFalse(toMove.isEmpty(), "The game is not over, yet nobody may move, no timer runs and it does not tick.");
        return toMove.get(random.nextInt(toMove.size()));
    }

    Optional<Payload> anyEarlierMove(Random random) {
        return !inputs.isEmpty() && inputs.get(random.nextInt(inputs.size())) instanceof Move earlier
                ? Optional.of(earlier.move())
                : Optional.empty();
    }

    Payload view(int seat) {
        return match.view(new Viewer(seat, over()));
    }

    /** Gives the latest events and every view, including the full view that is shown once the game is over. */
    List<Payload> shown() {
        List<Payload> shown = new ArrayList<>();
        events.forEach(event -> shown.add(Payload.of(Events.unwrapped(event))));
        Stream.concat(
                        seats().stream().map(this::view),
                        Stream.of(match.view(new Viewer(null, over())), match.view(new Viewer(null, true))))
                .forEach(view -> addUnlessRepeated(shown, view));
        return shown;
    }

    /** Where all see the same, writing that view out only once saves most of the time. */
    private static void addUnlessRepeated(List<Payload> shown, Payload view) {
        if (shown.isEmpty() || !shown.get(shown.size() - 1).as(Object.class).equals(view.as(Object.class))) {
            shown.add(view);
        }
    }

    /** Lists every input that a server could give the game now, other than a move. */
    private List<SystemInput> possibleSystemInputs() {
        List<SystemInput> possible = new ArrayList<>();
        clock.nextTimer().ifPresent(possible::add);
        boolean severalPlay =
                seats().stream().filter(seat -> !match.isOut(seat)).count() > 1;
        for (int seat : seats()) {
            if (rules.info().dropIn()) {
                possible.add(freeSeats.contains(seat) ? new SystemInput.Joined(seat) : new SystemInput.Left(seat));
            } else if (severalPlay) {
                possible.add(new SystemInput.Forfeited(seat));
            }
        }
        possible.removeIf(input -> !match.takes(input));
        return possible;
    }

    /** Plays a system input if one is due, and now and then one that is not. Says whether it played any. */
    boolean maybePlaySystemInput(Random random) {
        Optional<? extends SystemInput> chosen = clock.timerBeforeMove(match.toMove());
        if (chosen.isEmpty()) {
            List<SystemInput> possible = possibleSystemInputs();
            // A world may wait for players, but no other game may wait for a forfeit.
            boolean needed = rules.info().dropIn() && toMove().isEmpty();
            // A real-time game's odds are for each second, or else few games would outlast their countdown.
            int odds = terms.interruptionOdds() * (wantsInputs() ? match.ticksPerSecond() : 1);
            if (!possible.isEmpty() && (needed || random.nextInt(odds) == 0)) {
                chosen = Optional.of(possible.get(random.nextInt(possible.size())));
            }
        }
        chosen.ifPresent(input -> play(new FromServer(input)));
        return chosen.isPresent();
    }

    boolean playFirstLegal(int seat, List<Payload> moves) {
        for (Payload move : moves) {
            if (play(new Move(seat, move)) instanceof Step.Accepted) {
                return true;
            }
        }
        return false;
    }

    void tick(List<SystemInput.SeatInput> seatInputs) {
        play(new FromServer(new SystemInput.Tick(seatInputs)));
    }

    Payload askBot(Level level, int seat, Random random) {
        Bot<Payload, Payload> bot =
                bots.computeIfAbsent(seat, absent -> rules.bot(level, options(), new Random(random.nextLong())));
        return bot.move(view(seat), seat, BOT_BUDGET);
    }

    void playBot(Level level, int seat, Random random) {
        if (play(new Move(seat, askBot(level, seat, random))) instanceof Step.Refused<Match> refused) {
            fail("The " + level + " bot made an illegal move: " + refused.message());
        }
    }

    /** Makes the bots forget the game so far, as a restart of the server does. */
    void restartBots() {
        bots.clear();
    }

    void showBotsTheEnd() {
        bots.forEach((seat, bot) -> bot.gameOver(match.view(new Viewer(seat, true)), seat));
    }

    /** Tries a move and discards the result, and checks that the state is unchanged. */
    void checkAttemptChangesNothing(int seat, Payload move) {
        if (attempt(new Move(seat, move)) instanceof Step.Refused<Match> refused) {
            assertTrue(
                    refused.reason().matches("[a-z][a-z0-9_]*")
                            && !refused.message().isBlank(),
                    () -> "A refusal needs a reason in snake_case and a message: " + refused);
        }
        assertEquals(
                observations.get(length()), observation(), "Trying a move changed the state that it was tried on.");
    }

    /** Tries every system input that could come now, and discards the results. */
    void checkSystemInputs() {
        possibleSystemInputs().forEach(input -> attempt(new FromServer(input)));
        attempt = null;
        assertEquals(
                observations.get(length()), observation(), "A timer, forfeit, join or leave changed the old state.");
    }

    /** Tries a tick and discards the result, and checks that the state is unchanged. */
    void checkTickChangesNothing(List<SystemInput.SeatInput> seatInputs) {
        attempt(new FromServer(new SystemInput.Tick(seatInputs)));
        assertEquals(observations.get(length()), observation(), "A tick changed the old state.");
        attempt = null;
    }

    /** Tries the moves that the game lists, if it does, for each seat that may move. Of a long list it tries some. */
    void checkListedMoves(Random random) {
        for (int seat : toMove()) {
            rules.legalMoves(view(seat), seat).ifPresent(listed -> {
                assertFalse(listed.isEmpty(), "Seat " + seat + " may move, yet legalMoves lists nothing.");
                List<Payload> moves = new ArrayList<>(listed);
                Collections.shuffle(moves, random);
                for (Payload move : moves.subList(0, Math.min(moves.size(), MAX_LISTED_MOVES))) {
                    Input tried = wantsInputs()
                            ? new FromServer(new SystemInput.Tick(List.of(new SystemInput.SeatInput(seat, move))))
                            : new Move(seat, move);
                    if (attempt(tried) instanceof Step.Refused<Match> refused) {
                        fail("A move from legalMoves was refused: " + refused.message());
                    }
                }
                attempt = null;
            });
        }
    }

    void checkSnapshot() {
        checks.checkSnapshot(match);
    }

    /** Checks for each seat that it cannot tell the state from one whose secrets have been changed. */
    void checkSecrets(ContractChecks.SecretChanger changer) {
        for (int seat : seats()) {
            Match changed = match.withState(state -> changer.change(state, seat));
            ContractChecks.checkLooksTheSame(match, changed, seat);
        }
    }

    /** Replays the inputs from the same seed, each move passed through {@code transform}, and expects the same game. */
    void checkReplay(UnaryOperator<Payload> transform) {
        Playthrough again = new Playthrough(terms);
        assertEquals(observations.get(0), again.observations.get(0), "A replay differs at the start.");
        for (Input input : inputs) {
            int number = again.length() + 1;
            String differs = "A replay differs at move " + number + ".";
            assertTrue(again.play(transformed(input, transform)) instanceof Step.Accepted, differs);
            assertEquals(observations.get(number), again.observations.get(number), differs);
        }
    }

    private static Input transformed(Input input, UnaryOperator<Payload> transform) {
        if (input instanceof Move made) {
            return new Move(made.seat(), transform.apply(made.move()));
        }
        if (((FromServer) input).input() instanceof SystemInput.Tick tick) {
            return new FromServer(new SystemInput.Tick(tick.inputs().stream()
                    .map(each -> new SystemInput.SeatInput(each.seat(), transform.apply(each.input())))
                    .toList()));
        }
        return input;
    }

    /** Gives the rules an input and checks the step, but leaves the game where it is. */
    private Step<Match> attempt(Input input) {
        attempt = input;
        Set<Integer> gone = new HashSet<>(forfeited);
        Step<Match> step;
        if (input instanceof FromServer system) {
            if (system.input() instanceof SystemInput.Forfeited forfeit) {
                gone.add(forfeit.seat());
            }
            step = match.apply(system.input());
        } else {
            step = match.playNew(((Move) input).seat(), ((Move) input).move());
        }
        if (step instanceof Step.Accepted<Match> accepted) {
            checks.checkStep(accepted.state(), accepted.events(), gone);
        } else if (step instanceof Step.Refused<Match> refused && Events.isMisaddressing(refused)) {
            fail(refused.message());
        }
        return step;
    }

    private Step<Match> play(Input input) {
        Step<Match> step = attempt(input);
        if (step instanceof Step.Accepted<Match> accepted) {
            attempt = null;
            inputs.add(input);
            match = accepted.state();
            events = accepted.events();
            if (input instanceof FromServer system) {
                follow(system.input());
            } else {
                clock.afterMove(match.timers());
            }
            observations.add(observation());
        }
        return step;
    }

    private void follow(SystemInput input) {
        clock.after(input, match.timers());
        if (input instanceof SystemInput.Forfeited forfeit) {
            forfeited.add(forfeit.seat());
        } else if (input instanceof SystemInput.Joined joined) {
            freeSeats.remove(joined.seat());
        } else if (input instanceof SystemInput.Left left) {
            freeSeats.add(left.seat());
        }
    }

    /** Captures what is visible as text, because a view might share mutable parts with the state. */
    private String observation() {
        List<List<Integer>> audiences = events.stream()
                .map(event -> event instanceof Addressed addressed ? addressed.seats() : seats())
                .toList();
        return match.status() + " " + match.timers() + " " + audiences + " " + shown();
    }

    private String history() {
        String played = IntStream.range(0, length())
                .mapToObj(index -> "move %d, %s%n".formatted(index + 1, inputs.get(index)))
                .collect(Collectors.joining());
        return attempt == null ? played : played + "then tried, " + attempt;
    }
}
