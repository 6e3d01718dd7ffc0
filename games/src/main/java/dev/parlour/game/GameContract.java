package dev.parlour.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.match.SystemInput.SeatInput;
import dev.parlour.match.SystemInput.Tick;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/**
 * What the server relies on in every game, as JUnit tests. Extend it and pass your game to the constructor:
 *
 * <pre>{@code
 * class NimTest extends GameContract {
 *     NimTest() {
 *         super(new Nim());
 *     }
 * }
 * }</pre>
 *
 * <p>It plays seeded games under the default options and every value of every enum option, with every number of seats.
 * Moves come from the game's easiest bot and from {@link #sampleMoves}. Between them timers run out, and players forfeit,
 * join and leave, if the game takes those. A game that ticks is ticked, with inputs from the same sources. A failure names the options, the seed and the moves that led to it.
 */
public abstract class GameContract {
    /** Games that are often interrupted try many forfeits and timers, and the others reach the later phases. */
    private static final List<Integer> INTERRUPTION_ODDS = List.of(4, 100, 20);

    /** A real-time game's snapshot is checked at one tick in so many, since each check runs several ticks ahead. */
    private static final int SNAPSHOT_ODDS = 5;

    private final Game<?, ?, ?, ?> tested;
    private final Rules rules;

    /** Checks this game. */
    protected GameContract(Game<?, ?, ?, ?> game) {
        tested = game;
        rules = Rules.of(game);
    }

    /** Gives the options to play under, with each value of each enum in turn. Those of a short game make quick tests. */
    protected Record baseOptions() {
        return (Record) tested.defaults();
    }

    /** Gives further options to play under, as the game's own records. */
    protected List<? extends Record> moreOptions() {
        return List.of();
    }

    /** Gives moves or inputs to try, legal or not. A game with no bots must offer at least one that is legal. */
    protected List<? extends Record> sampleMoves(Payload view, int seat, RandomGenerator random) {
        return List.of();
    }

    /**
     * Gives one of the game's states that differs from this one only in what the seat may not know, such as the others'
     * cards. The seat's view and a watcher's must then be unchanged. A game that {@link DealsStates} is checked without
     * this. By default nothing changes, so nothing is checked.
     */
    protected Object withOtherSecrets(Object state, int seat, Dice dice) {
        return state;
    }

    /** Says whether the rules bring the game to an end, which those of a shared world do not. */
    protected boolean ends() {
        return !rules.info().dropIn();
    }

    /** Gives the number of moves by which a game must have ended. A game without an end is stopped there. */
    protected int maxMoves() {
        return ends() ? 2000 : 50;
    }

    /** Gives the number of ticks by which a game must have ended. A game without an end is stopped there. */
    protected int maxTicks() {
        return ends() ? 20_000 : 200;
    }

    /** Says how many games each test plays under each set of options and number of seats. */
    protected int playthroughs() {
        return 3;
    }

    @Test
    public final void randomPlaythroughsEnd() {
        forEachGame((game, random) -> {
            playAtRandom(game, random, () -> {});
            String limit = game.moves() < maxMoves() ? maxTicks() + " ticks." : maxMoves() + " moves.";
            assertTrue(game.over() || !ends(), "The game has not ended after " + limit);
        });
    }

    @Test
    public final void theSameSeedAndMovesGiveTheSameStates() {
        forEachGame((game, random) -> {
            playAtRandom(game, random, () -> {});
            game.checkReplay(move -> move);
        });
    }

    @Test
    public final void aRefusalChangesNothing() {
        forEachGame((game, random) -> {
            playAtRandom(game, random, () -> {
                if (game.toMove().isEmpty()) {
                    return;
                }
                // Earlier moves make good attempts: they are well formed, and mostly illegal by now.
                int seat = game.anySeatToMove(random);
                List<Payload> attempts = samples(game, seat, random);
                game.anyEarlierMove(random).ifPresent(attempts::add);
                attempts.forEach(move -> game.checkAttemptChangesNothing(seat, move));
            });
            // Replaying the game without the attempts reveals any change to hidden state.
            game.checkReplay(move -> move);
        });
    }

    @Test
    public final void everyListedMoveIsAccepted() {
        forEachGame((game, random) -> playAtRandom(game, random, () -> game.checkListedMoves(random)));
    }

    @Test
    public final void everyTimerForfeitJoinAndLeaveIsAccepted() {
        if (tested instanceof HasTimers || tested instanceof HandlesForfeits || tested instanceof TracksPlayers) {
            forEachGame((game, random) -> playAtRandom(game, random, game::checkSystemInputs));
        }
    }

    @Test
    public final void aViewDoesNotChangeWithWhatItsViewerMayNotKnow() {
        forEachGame((game, random) -> playAtRandom(game, random, () -> {
            game.checkSecrets((state, seat) -> withOtherSecrets(state, seat, random::nextInt));
            if (tested instanceof DealsStates) {
                game.checkSecrets((state, seat) -> dealtAgain(game.view(seat), seat, random::nextInt));
            }
        }));
    }

    @SuppressWarnings("unchecked") // The game is given its own view.
    private Object dealtAgain(Payload view, int seat, Dice dice) {
        return ((DealsStates<Object, ?, Object>) tested).dealState(view.as(Object.class), seat, dice);
    }

    @Test
    public final void aSnapshotRestoresAGameThatTicks() {
        if (rules.ticks()) {
            forEachGame((game, random) -> playAtRandom(game, random, () -> {
                if (!game.wantsInputs() || random.nextInt(SNAPSHOT_ODDS) == 0) {
                    game.checkSnapshot();
                }
            }));
        }
    }

    @Test
    public final void aTickTakesAnyInputsAndLeavesTheOldStateAlone() {
        if (rules.ticks()) {
            forEachGame((game, random) -> {
                // A player may send any input at any time, so those that made sense earlier are sent again.
                List<Payload> seen = new ArrayList<>();
                playAtRandom(game, random, () -> {
                    if (game.isTicking()) {
                        someInputs(game, random).forEach(each -> seen.add(each.input()));
                        game.checkTickChangesNothing(burst(game, seen, random));
                    }
                });
            });
        }
    }

    /** Gives each seat that may steer up to as many of these inputs as a tick takes, with the seats in any order. */
    private static List<SeatInput> burst(Playthrough game, List<Payload> choices, Random random) {
        List<SeatInput> inputs = new ArrayList<>();
        for (int seat : choices.isEmpty() ? List.<Integer>of() : game.toMove()) {
            for (int left = random.nextInt(Tick.MAX_INPUTS_PER_SEAT + 1); left > 0; left--) {
                inputs.add(new SeatInput(seat, choices.get(random.nextInt(choices.size()))));
            }
        }
        Collections.shuffle(inputs, random);
        return inputs;
    }

    @Test
    public final void botsMakeOnlyLegalMoves() {
        for (Level level : rules.info().bots()) {
            forEachGame((game, random) -> {
                while (goesOn(game)) {
                    if (random.nextInt(10) == 0) {
                        game.restartBots();
                    }
                    if (!game.maybePlaySystemInput(random)) {
                        playBots(game, level, random);
                    }
                }
                game.showBotsTheEnd();
            });
        }
    }

    private static void playBots(Playthrough game, Level level, Random random) {
        if (game.wantsInputs()) {
            List<SeatInput> inputs = new ArrayList<>();
            for (int seat : game.toMove()) {
                Payload input = game.askBot(level, seat, random);
                assertTrue(fitsATick(input), () -> "The " + level + " bot's input is too long for a server: " + input);
                inputs.add(new SeatInput(seat, input));
            }
            game.tick(inputs);
        } else if (ticksNext(game, random)) {
            game.tick(List.of());
        } else {
            game.playBot(level, game.anySeatToMove(random), random);
        }
    }

    private static boolean fitsATick(Payload input) {
        return input.toString().length() <= Tick.MAX_INPUT_CHARS;
    }

    @Test
    public final void optionsMovesAndViewsSurviveJson() {
        forEachGame((game, random) -> {
            checkJson(game.options());
            playAtRandom(game, random, () -> game.shown().forEach(GameContract::checkJson));
            game.shown().forEach(GameContract::checkJson);
            game.checkReplay(move -> {
                Payload read = rules.move(Payload.parse(move.toString()));
                assertEquals(move, read, "A move changed on its way through JSON.");
                return read;
            });
        });
    }

    private static void checkJson(Payload sent) {
        Class<?> type = sent.as(Object.class).getClass();
        Payload read = Payload.of(Payload.parse(sent.toString()).as(type));
        assertEquals(sent, read, type.getSimpleName() + " changed on its way through JSON.");
    }

    private void forEachGame(BiConsumer<Playthrough, Random> check) {
        Random random = new Random(0);
        for (Payload options : optionsToTry()) {
            int most = rules.seats(options);
            int fewest = rules.info().dropIn() ? most : rules.minSeats(options);
            assertTrue(
                    fewest >= 1 && fewest <= most,
                    () -> "Under %s the game takes from %d to %d players.".formatted(options, fewest, most));
            for (int seats = fewest; seats <= most; seats++) {
                for (int count = 0; count < playthroughs(); count++) {
                    int odds = INTERRUPTION_ODDS.get(count % INTERRUPTION_ODDS.size());
                    var terms = new Playthrough.Terms(rules, options, seats, Seed.draw(random), odds);
                    Playthrough.run(terms, game -> check.accept(game, random));
                }
            }
        }
    }

    private Set<Payload> optionsToTry() {
        Record base = baseOptions();
        Set<Payload> options = new LinkedHashSet<>(List.of(Payload.of(base)));
        rules.info().choices().forEach((name, words) -> {
            for (String word : words) {
                Payload choice = Payload.of(Collections.singletonMap(name, word));
                options.add(Payload.of(choice.over(base, base.getClass().asSubclass(Record.class))));
            }
        });
        moreOptions().forEach(more -> options.add(Payload.of(more)));
        return options;
    }

    private boolean goesOn(Playthrough game) {
        return !game.over() && game.moves() < maxMoves() && game.ticks() < maxTicks();
    }

    private void playAtRandom(Playthrough game, Random random, Runnable beforeEachStep) {
        List<Level> bots = rules.info().bots();
        while (goesOn(game)) {
            beforeEachStep.run();
            if (game.maybePlaySystemInput(random)) {
                continue;
            }
            if (ticksNext(game, random)) {
                game.tick(someInputs(game, random));
                continue;
            }
            int seat = game.anySeatToMove(random);
            boolean trySamples = bots.isEmpty() || random.nextBoolean();
            if (!(trySamples && game.playFirstLegal(seat, samples(game, seat, random)))) {
                assertFalse(bots.isEmpty(), "With no bots, sampleMoves must offer seat " + seat + " a legal move.");
                game.playBot(bots.get(0), seat, random);
            }
        }
    }

    /** A game of {@link Ticks} has moves between its ticks, so the two take turns at random. */
    private static boolean ticksNext(Playthrough game, Random random) {
        return game.wantsInputs() || (game.isTicking() && (game.toMove().isEmpty() || random.nextBoolean()));
    }

    /** Gives an input for about half of the seats that may steer. A world of {@link Ticks} takes none. */
    private List<SeatInput> someInputs(Playthrough game, Random random) {
        List<SeatInput> inputs = new ArrayList<>();
        if (rules.isRealTime() || !rules.info().dropIn()) {
            for (int seat : game.toMove()) {
                if (random.nextBoolean()) {
                    anyInput(game, seat, random).ifPresent(input -> inputs.add(new SeatInput(seat, input)));
                }
            }
        }
        return inputs;
    }

    private Optional<Payload> anyInput(Playthrough game, int seat, Random random) {
        List<Level> bots = rules.info().bots();
        List<Payload> offered = samples(game, seat, random);
        if (!bots.isEmpty() && (offered.isEmpty() || random.nextBoolean())) {
            offered = List.of(game.askBot(bots.get(0), seat, random));
        }
        assertFalse(
                offered.isEmpty() && rules.isRealTime(),
                "With no bots, sampleMoves must offer seat " + seat + " an input.");
        return offered.stream().filter(GameContract::fitsATick).findFirst();
    }

    private List<Payload> samples(Playthrough game, int seat, Random random) {
        List<Payload> moves = new ArrayList<>();
        sampleMoves(game.view(seat), seat, random).forEach(move -> moves.add(Payload.ofKind(move)));
        Collections.shuffle(moves, random);
        return moves;
    }
}
