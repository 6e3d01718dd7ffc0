package dev.parlour.games;

import dev.parlour.game.GameContract;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every registered game to the contract. */
@ParameterizedClass
@MethodSource("installed")
class InstalledGamesTest extends GameContract {
    InstalledGamesTest(Rules rules) {
        super(rules);
    }

    static Stream<Named<Rules>> installed() {
        return Catalog.installed().games().stream().map(rules -> Named.of(rules.id(), rules));
    }
}
