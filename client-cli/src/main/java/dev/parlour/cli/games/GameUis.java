package dev.parlour.cli.games;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.games.battleship.BattleshipUi;
import dev.parlour.cli.games.chess.ChessUi;
import dev.parlour.cli.games.generic.GenericUi;
import dev.parlour.cli.games.life.LifeUi;
import dev.parlour.cli.games.lifeduel.LifeDuelUi;
import dev.parlour.cli.games.shootout.ShootoutUi;
import dev.parlour.cli.games.snakes.SnakesUi;
import dev.parlour.cli.games.spades.SpadesUi;
import dev.parlour.cli.screen.GameUi;
import java.util.HashMap;
import java.util.Map;

/** The registry of the games' terminal interfaces. A new game adds one line to it. */
public final class GameUis {

    private final Map<String, GameUi> instances = new HashMap<>();

    /** Returns the same instance for a game each time, so that it can remember choices between rooms. */
    public GameUi of(String game) {
        return instances.computeIfAbsent(game, GameUis::create);
    }

    /** Creates a game's line-by-line interface for one room. */
    public static Dialogue dialogue(String game) {
        return create(game).dialogue();
    }

    private static GameUi create(String game) {
        return switch (game) {
            case "chess" -> new ChessUi();
            case "life-duel" -> new LifeDuelUi();
            case "life" -> new LifeUi();
            case "battleship" -> new BattleshipUi();
            case "shootout" -> new ShootoutUi();
            case "spades" -> new SpadesUi();
            case "snakes" -> new SnakesUi();
            default -> new GenericUi();
        };
    }
}
