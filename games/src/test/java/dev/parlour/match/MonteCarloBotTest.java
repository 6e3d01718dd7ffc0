package dev.parlour.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Budget;
import dev.parlour.game.HighCard;
import dev.parlour.game.Sitter;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.Collections;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MonteCarloBotTest {
    @Test
    void itBeatsRandomPlayAtAGameWithSecrets() {
        assertThat(score(false, 2, 60)).isGreaterThan(0.6);
    }

    /** The cards decide more at a full table, so it takes more games to tell skill from luck. */
    @Tag("slow")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itBeatsRandomPlayAtFourSeatsAloneOrWithAPartner(boolean pairs) {
        assertThat(score(pairs, 4, 200)).isGreaterThan(0.6);
    }

    /** Each deal is played from every seat, so random play would score 50%. In the game of pairs both partners search. */
    private static double score(boolean pairs, int seats, int games) {
        Rules rules = Rules.of(pairs ? new HighCard.Pairs() : new HighCard());
        Payload options = rules.options(null);
        Random random = new Random(1);
        double points = 0;
        for (int game = 0; game < games; game++) {
            int own = game % seats;
            Seed seed = Seed.draw(new Random(game / seats));
            Match match = rules.start(options, Collections.nCopies(seats, new Sitter("Bot", true)), seed);
            while (match.result() == null) {
                int seat = match.toMove().get(0);
                Level level = match.teams().together(seat, own) ? Level.NORMAL : Level.EASY;
                Payload move = rules.bot(level, options, random)
                        .move(match.view(new Viewer(seat, false)), seat, Budget.nodes(3000));
                match = ((Step.Accepted<Match>) match.play(seat, move)).state();
            }
            points += match.teams().score(match.result(), own);
        }
        System.out.printf("High card, %d seats, pairs %s: %.1f%%%n", seats, pairs, 100 * points / games);
        return points / games;
    }
}
