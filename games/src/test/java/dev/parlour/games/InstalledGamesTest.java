package dev.parlour.games;

import dev.parlour.game.Game;
import dev.parlour.game.GameContract;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.LifeView;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the contract tests on every registered game. */
@ParameterizedClass
@MethodSource("installed")
class InstalledGamesTest extends GameContract {
    /** Options that shorten the games whose default length would only repeat the same steps many times. */
    private static final Map<String, String> SHORT_GAMES =
            Map.of("spades", "{\"hands\":2}", "snakes", "{\"speed\":5,\"seconds\":6}");

    private final Rules rules;

    InstalledGamesTest(Game<?, ?, ?, ?> game) {
        super(game);
        rules = Rules.of(game);
    }

    @Override
    protected Record baseOptions() {
        return (Record) rules.options(Payload.parse(SHORT_GAMES.getOrDefault(rules.id(), "{}")))
                .as(Object.class);
    }

    /** Snakes has 21 combinations of options and seats, so one game of each is already more than the others play. */
    @Override
    protected int playthroughs() {
        return rules.id().equals("snakes") ? 1 : super.playthroughs();
    }

    static Stream<Named<Game<?, ?, ?, ?>>> installed() {
        return Catalog.load(Game.class.getClassLoader()).stream()
                .map(game -> Named.of(game.about().id(), game));
    }

    /** Life has no bots to make its moves. */
    @Override
    protected List<? extends Record> sampleMoves(Payload view, int seat, RandomGenerator random) {
        return !(view.as(Object.class) instanceof LifeView)
                ? List.of()
                : List.of(
                        new LifeMove.Set(
                                List.of(List.of(random.nextInt(50), random.nextInt(25))), random.nextBoolean()),
                        new LifeMove.Randomize(random.nextDouble(1.2)),
                        new LifeMove.Load("bo$2bo$3o!"),
                        new LifeMove.Configure(1 + random.nextInt(60), 1 + random.nextInt(30), null, null),
                        new LifeMove.Undo(),
                        new LifeMove.Clear(),
                        new LifeMove.Step(random.nextLong(-2, 30)),
                        new LifeMove.Run(random.nextInt(40)),
                        new LifeMove.Pause(),
                        new LifeMove.Reset());
    }
}
