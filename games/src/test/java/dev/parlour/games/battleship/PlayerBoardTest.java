package dev.parlour.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Dice;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayerBoardTest {
    /** Of the 16 × 24 ways to lay a cruiser and a submarine on 4×4, 120 overlap. */
    private static final int MINI_LAYOUTS = 264;

    @Test
    void everyLayoutIsAsLikelyAsAnyOther() {
        Dice dice = new Random(1)::nextInt;
        int expected = 200;
        Map<PlayerBoard, Long> counts = Stream.generate(
                        () -> PlayerBoard.empty(Board.MINI).withRandomShips(dice))
                .limit((long) MINI_LAYOUTS * expected)
                .collect(Collectors.groupingBy(layout -> layout, Collectors.counting()));
        double chiSquare = counts.values().stream()
                .mapToDouble(count -> Math.pow((double) count - expected, 2) / expected)
                .sum();
        assertThat(counts).hasSize(MINI_LAYOUTS);
        assertThat(chiSquare)
                .as("the 99.9th percentile at 263 degrees of freedom")
                .isLessThan(340);
    }
}
