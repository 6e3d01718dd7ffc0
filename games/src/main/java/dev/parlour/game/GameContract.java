package dev.parlour.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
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
 * join and leave, if the game takes those. A failure names the options, the seed and the moves that led to it.
 */
public abstract class GameContract {
    /** Games that are often interrupted try many forfeits and timers, and the others reach the later phases. */
    private static final List<Integer> INTERRUPTION_ODDS = List.of(4, 100, 20);

    private final Game<?, ?, ?, ?> tested;
    private final Rules rules;

    /** Checks this game. */
    protected GameContract(Game<?, ?, ?, ?> game) {
        tested = game;
        rules = Rules.of(game);
    }

    /** Gives further options to play under, as the game's own records. */
    protected List<? extends Record> moreOptions() {
        return List.of();
    }

    /** Gives moves to try, legal or not. A game with no bots must offer at least one that is legal. */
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

    /** Says how many games each test plays under each set of options and number of seats. */
    protected int playthroughs() {
        return 3;
    }

    @Test
    public final void randomPlaythroughsEnd() {
        forEachGame((game, random) -> {
            playAtRandom(game, random, () -> {});
            assertTrue(game.over() || !ends(), "The game has not ended after " + maxMoves() + " moves.");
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
            forEachGame((game, random) -> playAtRandom(game, random, game::checkSnapshot));
        }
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
                        game.playBot(level, game.anySeatToMove(random), random);
                    }
                }
                game.showBotsTheEnd();
            });
        }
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
        Set<Payload> options = new LinkedHashSet<>(List.of(rules.options(null)));
        rules.info().choices().forEach((name, words) -> {
            for (String word : words) {
                options.add(rules.options(Payload.of(Collections.singletonMap(name, word))));
            }
        });
        moreOptions().forEach(more -> options.add(Payload.of(more)));
        return options;
    }

    private boolean goesOn(Playthrough game) {
        return !game.over() && game.length() < maxMoves();
    }

    private void playAtRandom(Playthrough game, Random random, Runnable beforeEachStep) {
        List<Level> bots = rules.info().bots();
        while (goesOn(game)) {
            beforeEachStep.run();
            if (game.maybePlaySystemInput(random)) {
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

    private List<Payload> samples(Playthrough game, int seat, Random random) {
        List<Payload> moves = new ArrayList<>();
        sampleMoves(game.view(seat), seat, random).forEach(move -> moves.add(Payload.ofKind(move)));
        Collections.shuffle(moves, random);
        return moves;
    }
}
