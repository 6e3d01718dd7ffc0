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
 * <p>It plays seeded games under the default options and every value of every enum option. Moves come from the game's
 * easiest bot and from {@link #sampleMoves}. A failure names the options, the seed and the moves that led to it.
 */
public abstract class GameContract {
    private final Rules rules;

    /** Checks this game. */
    protected GameContract(Game<?, ?, ?, ?> game) {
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

    /** Says whether the rules bring the game to an end, which those of a shared world do not. */
    protected boolean ends() {
        return !rules.info().dropIn();
    }

    /** Gives the number of moves by which a game must have ended. A game without an end is stopped there. */
    protected int maxMoves() {
        return ends() ? 2000 : 50;
    }

    /** Says how many games each test plays under each set of options. */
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
                    game.playBot(level, game.anySeatToMove(random), random);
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
            for (int count = 0; count < playthroughs(); count++) {
                Playthrough.run(rules, options, Seed.draw(random), game -> check.accept(game, random));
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

    private void playAtRandom(Playthrough game, Random random, Runnable beforeEachMove) {
        List<Level> bots = rules.info().bots();
        while (goesOn(game)) {
            beforeEachMove.run();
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
