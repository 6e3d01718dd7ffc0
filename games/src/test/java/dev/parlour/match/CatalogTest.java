package dev.parlour.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.parlour.game.RaceGame;
import dev.parlour.games.battleship.Battleship;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogTest {
    private static final class SecondRace extends RaceGame {
        @Override
        public int version() {
            return 2;
        }
    }

    private final Catalog catalog = new Catalog(List.of(new SecondRace(), new Battleship(), new RaceGame()));

    @Test
    void battleshipIsInstalledWithItsBoardsAndBots() {
        GameInfo info = Catalog.installed().find("battleship").orElseThrow().info();
        assertThat(info.options()).hasToString("{\"board\":\"classic\"}");
        assertThat(info.choices()).containsEntry("board", List.of("classic", "quick", "mini"));
        assertThat(info.bots()).containsExactly(Level.values());
    }

    @Test
    void eachGameIsListedOnceInTheOrderGiven() {
        assertThat(catalog.games()).extracting(Rules::id).containsExactly("race", "battleship");
        assertThat(catalog.ids()).isEqualTo("race, battleship");
    }

    @Test
    void aNewGameGetsTheNewestRulesHoweverItsIdIsTyped() {
        assertThat(catalog.find(" RACE ")).map(Rules::version).contains(2);
        assertThat(catalog.find("chase")).isEmpty();
    }

    @Test
    void aStoredGameGetsTheRulesThatItBeganUnder() {
        assertThat(catalog.find("race", 1)).map(Rules::version).contains(1);
        assertThat(catalog.find("race", 3)).isEmpty();
    }

    @Test
    void twoGamesMayNotShareAnIdAndVersion() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Catalog(List.of(new RaceGame(), new RaceGame())))
                .withMessageContaining("race");
    }
}
