package dev.parlour.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.parlour.match.Events;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One game played by {@link GameContract}. It records each move, and the views and events that followed it. */
final class Playthrough {
    private static final Budget BOT_BUDGET = Budget.nodes(500);
    private static final int MAX_LISTED_MOVES = 200;
    private static final int TICKS_AHEAD = 3;

    private record Turn(int seat, Payload move) {
        @Override
        public String toString() {
            return "seat " + seat + ": " + move;
        }
    }

    private final Rules rules;
    private final Payload options;
    private final Seed seed;
    private final int seats;
    private final List<Turn> turns = new ArrayList<>();
    private final List<String> observations = new ArrayList<>();
    private final Map<Integer, Bot<Payload, Payload>> bots = new HashMap<>();
    private Match match;
    private List<? extends Record> events = List.of();
    private @Nullable Turn attempt;

    private Playthrough(Rules rules, Payload options, Seed seed) {
        this.rules = rules;
        this.options = options;
        this.seed = seed;
        seats = rules.seats(options);
        List<Sitter> sitters = IntStream.range(0, seats)
                .mapToObj(seat -> new Sitter("Seat " + seat, false))
                .toList();
        match = rules.start(options, sitters, seed);
        observations.add(observation());
    }

    /** Starts a game and runs a check on it. A failure gets the options, seed and moves that reproduce it. */
    static void run(Rules rules, Payload options, Seed seed, Consumer<Playthrough> check) {
        Playthrough game = null;
        try {
            game = new Playthrough(rules, options, seed);
            check.accept(game);
        } catch (AssertionError | RuntimeException e) {
            String cause = e instanceof AssertionError ? e.getMessage() : e.toString();
            String moves = game == null ? "" : game.moves();
            throw new AssertionError(
                    "%s%ngame %s %s%nseed %s%n%s".formatted(cause, rules.id(), options, seed.hex(), moves), e);
        }
    }

    Payload options() {
        return options;
    }

    int length() {
        return turns.size();
    }

    boolean over() {
        return match.status() instanceof Status.Over;
    }

    int anySeatToMove(Random random) {
        List<Integer> toMove = match.toMove();
        assertFalse(toMove.isEmpty(), "The game is not over, yet nobody may move.");
        assertTrue(
                toMove.stream().allMatch(seat -> seat >= 0 && seat < seats),
                () -> "A game of " + seats + " seats waits for " + toMove + ".");
        return toMove.get(random.nextInt(toMove.size()));
    }

    Optional<Payload> anyEarlierMove(Random random) {
        return turns.isEmpty()
                ? Optional.empty()
                : Optional.of(turns.get(random.nextInt(turns.size())).move());
    }

    Payload view(int seat) {
        return match.view(new Viewer(seat, over()));
    }

    /** Gives the latest events and every view, including the full view that is shown once the game is over. */
    List<Payload> shown() {
        List<Payload> shown = new ArrayList<>();
        events.forEach(event -> shown.add(Payload.of(Events.unwrapped(event))));
        IntStream.range(0, seats).forEach(seat -> shown.add(view(seat)));
        shown.add(match.view(new Viewer(null, over())));
        shown.add(match.view(new Viewer(null, true)));
        return shown;
    }

    boolean playFirstLegal(int seat, List<Payload> moves) {
        for (Payload move : moves) {
            if (play(seat, move) instanceof Step.Accepted) {
                return true;
            }
        }
        return false;
    }

    void playBot(Level level, int seat, Random random) {
        Bot<Payload, Payload> bot =
                bots.computeIfAbsent(seat, absent -> rules.bot(level, options, new Random(random.nextLong())));
        if (play(seat, bot.move(view(seat), seat, BOT_BUDGET)) instanceof Step.Refused<Match> refused) {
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
        if (attempt(seat, move) instanceof Step.Refused<Match> refused) {
            assertTrue(
                    refused.reason().matches("[a-z][a-z0-9_]*")
                            && !refused.message().isBlank(),
                    () -> "A refusal needs a reason in snake_case and a message: " + refused);
        }
        assertEquals(
                observations.get(length()), observation(), "Trying a move changed the state that it was tried on.");
    }

    /** Tries the moves that the game lists, if it does, for each seat that may move. Of a long list it tries some. */
    void checkListedMoves(Random random) {
        for (int seat : match.toMove()) {
            rules.legalMoves(view(seat), seat).ifPresent(listed -> {
                assertFalse(listed.isEmpty(), "Seat " + seat + " may move, yet legalMoves lists nothing.");
                List<Payload> moves = new ArrayList<>(listed);
                Collections.shuffle(moves, random);
                for (Payload move : moves.subList(0, Math.min(moves.size(), MAX_LISTED_MOVES))) {
                    if (attempt(seat, move) instanceof Step.Refused<Match> refused) {
                        fail("A move from legalMoves was refused: " + refused.message());
                    }
                }
                attempt = null;
            });
        }
    }

    /** Checks that a restored snapshot equals the original, now and after a few ticks, which reveal hidden state. */
    void checkSnapshot() {
        Match original = match;
        for (int tick = 0; tick < TICKS_AHEAD; tick++) {
            Match restored = rules.resume(original.snapshot(), options, seats, seed);
            String differs = "A restored snapshot differs, " + tick + " ticks after the last move.";
            assertEquals(describe(original), describe(restored), differs);
            original = original.tickTo(original.ticks() + 1);
            assertEquals(describe(original), describe(restored.tickTo(restored.ticks() + 1)), differs);
        }
    }

    private static String describe(Match match) {
        return match.status() + " " + match.ticksPerSecond() + " " + match.view(new Viewer(null, true));
    }

    /** Replays the moves from the same seed, each passed through {@code transform}, and expects the same game. */
    void checkReplay(UnaryOperator<Payload> transform) {
        Playthrough again = new Playthrough(rules, options, seed);
        assertEquals(observations.get(0), again.observations.get(0), "A replay differs at the start.");
        for (Turn turn : turns) {
            int number = again.length() + 1;
            String differs = "A replay differs at move " + number + ".";
            assertTrue(again.playFirstLegal(turn.seat(), List.of(transform.apply(turn.move()))), differs);
            assertEquals(observations.get(number), again.observations.get(number), differs);
        }
    }

    private Step<Match> attempt(int seat, Payload move) {
        attempt = new Turn(seat, move);
        return match.playNew(seat, move);
    }

    private Step<Match> play(int seat, Payload move) {
        Step<Match> step = attempt(seat, move);
        if (step instanceof Step.Accepted<Match> accepted) {
            for (Record event : accepted.events()) {
                assertTrue(rules.jsonTypes().allows(event), () -> "events() does not list the type of " + event + ".");
            }
            attempt = null;
            turns.add(new Turn(seat, move));
            match = accepted.state();
            events = accepted.events();
            observations.add(observation());
        }
        return step;
    }

    /** Captures what is visible as text, because a view might share mutable parts with the state. */
    private String observation() {
        return match.status() + " " + shown();
    }

    private String moves() {
        String played = IntStream.range(0, length())
                .mapToObj(index -> "move %d, %s%n".formatted(index + 1, turns.get(index)))
                .collect(Collectors.joining());
        return attempt == null ? played : played + "then tried, " + attempt;
    }
}
