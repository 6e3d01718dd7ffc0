package dev.parlour.cli.screen;

import dev.parlour.cli.screen.battleship.BattleshipDress;
import dev.parlour.cli.screen.chess.ChessDress;
import dev.parlour.cli.screen.life.LifeDress;
import dev.parlour.cli.screen.lifeduel.LifeDuelDress;
import dev.parlour.cli.screen.shootout.ShootoutDress;
import java.util.HashMap;
import java.util.Map;

/** Finds each game's dress. This is where it is registered. */
public final class Wardrobe {

    private final Map<String, Dress> worn = new HashMap<>();

    public Dress of(String game) {
        return worn.computeIfAbsent(game, Wardrobe::make);
    }

    private static Dress make(String game) {
        return switch (game) {
            case "chess" -> new ChessDress();
            case "life-duel" -> new LifeDuelDress();
            case "life" -> new LifeDress();
            case "battleship" -> new BattleshipDress();
            case "shootout" -> new ShootoutDress();
            default -> GenericScreen::new;
        };
    }
}
