package dev.parlour.server.simulation;

import dev.parlour.game.Viewer;
import dev.parlour.games.battleship.Battleship;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.BattleshipView;
import dev.parlour.match.Catalog;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.plugin.SealedBidsGame;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.testing.RaceGame;
import dev.parlour.server.testing.TableGame;
import dev.parlour.server.testing.TickingCounterGame;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The games that are played, and moves for them: most are legal, some are not, and a few break the game. */
final class SimulatedGames {
    static final Catalog CATALOG = new Catalog(List.of(
            new CountingGame(),
            new SealedBidsGame(),
            new Battleship(),
            tickingGame(),
            new RaceGame.RealTime(),
            new RaceGame.OnTicks(),
            new TableGame.WithStandIns(),
            new TableGame.Knockout(),
            new TableGame.Night()));

    private static final List<TimeControl> CLOCKS =
            Arrays.asList(null, null, new TimeControl(5, 1), new TimeControl(3600, 0));

    private SimulatedGames() {}

    static Rules rules(GameTerms terms) {
        return CATALOG.find(terms.game()).orElseThrow();
    }

    static GameTerms terms(Random random) {
        Rules rules = CATALOG.games().get(random.nextInt(CATALOG.games().size()));
        Payload options = rules.options(options(rules, random));
        TimeControl clock = rules.ticks() || rules.hidesTurn() ? null : CLOCKS.get(random.nextInt(CLOCKS.size()));
        return new GameTerms(rules.id(), rules.version(), options, clock, rules.rateable(options));
    }

    static Payload move(String game, ServerMessage.Update update, Random random) {
        return switch (game) {
            case "tally" ->
                CountingGame.add(
                        switch (random.nextInt(40)) {
                            case 0 -> CountingGame.BREAKS_THE_RULES;
                            case 1 -> CountingGame.BREAKS_THE_VIEW;
                            default -> 20 * random.nextInt(4);
                        });
            case "metronome" -> TickingCounterGame.speed(random.nextInt(TickingCounterGame.HEAVY + 1));
            case "race", "race-on-ticks" ->
                RaceGame.push(
                        switch (random.nextInt(40)) {
                            case 0 -> RaceGame.THROWS;
                            case 1 -> RaceGame.CRASHES;
                            default -> 1 + random.nextInt(9);
                        });
            case "stand-ins", "knockout", "night" ->
                random.nextInt(8) == 0
                        ? Payload.ofKind(new TableGame.Whisper(random.nextInt(5)))
                        : TableGame.take(random.nextInt(5));
            case "battleship" -> Payload.ofKind(battleship(update.view().as(BattleshipView.class), random));
            default ->
                update.legal() == null
                        ? Payload.parse("{\"kind\":\"bid\",\"amount\":1}")
                        : update.legal().get(random.nextInt(update.legal().size()));
        };
    }

    /** Gives each seat's secret text, for games whose secrets are too long to appear in a message by chance. */
    static List<String> secrets(Rules rules, Match start) {
        if (isTable(rules)) {
            return start.view(new Viewer(null, true)).as(TableGame.View.class).secrets();
        }
        return rules.id().equals("sealed-bids")
                ? start.view(new Viewer(null, true))
                        .json()
                        .path("purses")
                        .valueStream()
                        .map(Object::toString)
                        .toList()
                : List.of();
    }

    private static @Nullable Payload options(Rules rules, Random random) {
        if (rules.jsonTypes().view() == RaceGame.State.class) {
            return Payload.of(new RaceGame.Options(2 + random.nextInt(2), 5, random.nextInt(3), 30));
        }
        return isTable(rules) ? Payload.of(tableOptions(random)) : null;
    }

    private static boolean isTable(Rules rules) {
        return rules.jsonTypes().view() == TableGame.View.class;
    }

    private static TableGame.Options tableOptions(Random random) {
        int turnSeconds = random.nextBoolean() ? 0 : 1 + random.nextInt(20);
        return random.nextInt(3) == 0
                ? new TableGame.Options(4, 4, true, turnSeconds)
                : new TableGame.Options(3 + random.nextInt(2), 2 + random.nextInt(2), false, turnSeconds);
    }

    private static BattleshipMove battleship(BattleshipView view, Random random) {
        if (view.phase() == BattleshipView.Phase.PLACING) {
            return random.nextInt(4) == 0 ? new BattleshipMove.Clear() : new BattleshipMove.AutoPlace();
        }
        return new BattleshipMove.Fire(Character.toString('A' + random.nextInt(11)) + (1 + random.nextInt(10)));
    }

    private static TickingCounterGame tickingGame() {
        TickingCounterGame game = new TickingCounterGame();
        game.heavyMayEnd.complete(null);
        return game;
    }
}
