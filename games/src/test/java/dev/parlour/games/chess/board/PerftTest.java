package dev.parlour.games.chess.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.testing.Prerequisites;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PerftTest {
    @Test
    void theStartPositionGivesItsKnownCounts() {
        assertThat(Perft.count(Fen.read(Fen.START, Variant.STANDARD), 4)).isEqualTo(197_281);
        assertThat(Perft.count(Fen.read(Fen.START, Variant.RELAXED), 2))
                .as("8 pawn steps and 4 leaps a side")
                .isEqualTo(144);
    }

    @Test
    void thePublicPositionsGiveTheirShallowCounts() {
        checkCountsUpTo(500_000);
    }

    @Test
    @Tag("slow")
    void thePublicPositionsGiveTheirCountsAtEveryDepth() {
        checkCountsUpTo(Long.MAX_VALUE);
    }

    private static void checkCountsUpTo(long most) {
        List<String> positions = Prerequisites.dataLines("chess/perft/standard.epd");
        assertThat(positions).hasSize(128);
        for (String position : positions) {
            String[] parts = position.split("\\s*;D");
            for (int i = 1; i < parts.length; i++) {
                String[] count = parts[i].strip().split(" ");
                long nodes = Long.parseLong(count[1]);
                if (nodes <= most) {
                    assertThat(Perft.count(Fen.read(parts[0], Variant.STANDARD), Integer.parseInt(count[0])))
                            .as(position)
                            .isEqualTo(nodes);
                }
            }
        }
    }
}
