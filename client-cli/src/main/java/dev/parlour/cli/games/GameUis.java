package dev.parlour.cli.games;

import dev.parlour.cli.games.battleship.BattleshipUi;
import dev.parlour.cli.games.chess.ChessUi;
import dev.parlour.cli.games.generic.GenericScreen;
import dev.parlour.cli.games.life.LifeUi;
import dev.parlour.cli.games.lifeduel.LifeDuelUi;
import dev.parlour.cli.games.shootout.ShootoutUi;
import dev.parlour.cli.screen.GameUi;
import java.util.HashMap;
import java.util.Map;

/** Finds each game's dress. This is where it is registered. */
public final class GameUis {

    private final Map<String, GameUi> worn = new HashMap<>();

    public GameUi of(String game) {
        return worn.computeIfAbsent(game, GameUis::make);
    }

    private static GameUi make(String game) {
        return switch (game) {
            case "chess" -> new ChessUi();
            case "life-duel" -> new LifeDuelUi();
            case "life" -> new LifeUi();
            case "battleship" -> new BattleshipUi();
            case "shootout" -> new ShootoutUi();
            default -> GenericScreen::new;
        };
    }
}
