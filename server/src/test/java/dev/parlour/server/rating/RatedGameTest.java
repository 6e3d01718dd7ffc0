package dev.parlour.server.rating;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.rating.RatedGame.Change;
import dev.parlour.server.rating.RatedGame.Seat;
import dev.parlour.server.rating.RatedGame.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class RatedGameTest {
    private static final Rating ANNE = new Rating(1500, 200, 0.06);
    private static final Rating BEN = new Rating(1400, 30, 0.06);
    private static final Rating CLEO = new Rating(1550, 100, 0.06);
    private static final Rating DAN = new Rating(1700, 300, 0.06);
    private static final Rating BEN_AND_DAN = new Rating(1550, 165, 0.06);
    private static final Rating ANNE_AND_CLEO = new Rating(1525, 150, 0.06);

    private static Change change(Rating own, Rating opponent, double score, Verdict verdict) {
        return new Change(own.after(List.of(new Rating.Outcome(opponent, score))), verdict);
    }

    private static RatedGame partners(int annesPlace, int bensPlace, boolean anneForfeited) {
        return new RatedGame(List.of(
                new Seat(ANNE, 0, annesPlace, anneForfeited),
                new Seat(BEN, 1, bensPlace, false),
                new Seat(CLEO, 0, annesPlace, false),
                new Seat(DAN, 1, bensPlace, false)));
    }

    /** Anne beats Ben and loses to the others, as in the example of Glickman's description, which ends at 1464. */
    @Test
    void eachOpponentIsOneResultByPlace() {
        RatedGame game = new RatedGame(List.of(
                new Seat(ANNE, 0, 3, false),
                new Seat(BEN, 1, 4, false),
                new Seat(CLEO, 2, 1, false),
                new Seat(DAN, 3, 2, false)));

        assertThat(game.rate(0).orElseThrow().rating().shown()).isEqualTo(1464);
        assertThat(game.rate(2).orElseThrow().verdict()).isEqualTo(Verdict.WIN);
        assertThat(game.rate(3).orElseThrow().verdict()).isEqualTo(Verdict.LOSS);
    }

    @Test
    void partnersEachMeetTheOtherTeamsMean() {
        RatedGame game = partners(1, 2, false);

        assertThat(game.rate(0)).hasValue(change(ANNE, BEN_AND_DAN, 1, Verdict.WIN));
        assertThat(game.rate(2)).hasValue(change(CLEO, BEN_AND_DAN, 1, Verdict.WIN));
        assertThat(game.rate(3)).hasValue(change(DAN, ANNE_AND_CLEO, 0, Verdict.LOSS));
        assertThat(partners(1, 1, false).rate(1)).hasValue(change(BEN, ANNE_AND_CLEO, 0.5, Verdict.DRAW));
    }

    @Test
    void whoForfeitsLosesThoughTheirTeamWins() {
        RatedGame game = partners(1, 2, true);

        assertThat(game.rate(0)).hasValue(change(ANNE, BEN_AND_DAN, 0, Verdict.LOSS));
        assertThat(game.rate(2)).hasValue(change(CLEO, BEN_AND_DAN, 1, Verdict.WIN));
        assertThat(game.rate(1)).hasValue(change(BEN, ANNE_AND_CLEO, 0, Verdict.LOSS));
    }

    @Test
    void theirPartnerLosesNothing() {
        RatedGame game = partners(2, 1, true);

        assertThat(game.rate(2)).isEmpty();
        assertThat(game.rate(1)).hasValue(change(BEN, ANNE_AND_CLEO, 1, Verdict.WIN));
    }

    @Test
    void whoIsSecondToAStandInWins() {
        RatedGame game = new RatedGame(
                List.of(new Seat(ANNE, 0, 1, true), new Seat(BEN, 1, 2, false), new Seat(CLEO, 2, 3, false)));

        assertThat(game.rate(1))
                .hasValue(new Change(
                        BEN.after(List.of(new Rating.Outcome(ANNE, 1), new Rating.Outcome(CLEO, 1))), Verdict.WIN));
    }
}
