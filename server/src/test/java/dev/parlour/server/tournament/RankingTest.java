package dev.parlour.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.Tournament.Format;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.server.room.SeatedPlayer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RankingTest {

    @Test
    void sonnebornBergerPartsThoseWhoAreLevelInTheirOwnGames() {
        // 2 beats 1, 1 beats 3 and 4, 3 beats 2 and 4 beats 3, all twice. 2 and 4 win one each.
        Set<List<Integer>> beats = Set.of(List.of(2, 1), List.of(1, 3), List.of(1, 4), List.of(3, 2), List.of(4, 3));
        TestTournament league = TestTournament.started(Format.ROUND_ROBIN, 4, null);
        league.playOut(game -> league.finish(
                game,
                beats.contains(List.of(game.entrants().get(1), game.entrants().get(0))) ? 1 : 0,
                "played"));

        assertThat(league.view().tieBreaks()).containsExactly("Direct encounter", "Sonneborn-Berger", "Wins");
        assertThat(league.view().standings())
                .extracting("place", "entrant", "points", "tieBreaks")
                .containsExactly(
                        tuple(1, 1, 4.0, List.of(0.0, 10.0, 4.0)),
                        tuple(2, 2, 3.0, List.of(1.0, 11.0, 3.0)),
                        tuple(3, 4, 3.0, List.of(1.0, 7.0, 3.0)),
                        tuple(4, 3, 2.0, List.of(0.0, 6.0, 2.0)));
    }

    @Test
    void theWinnerOfTheirGamesIsAheadOfAnEqualWithTheBetterSonnebornBerger() {
        // 2 has 1.5 of 2 against 1, who in turn beats the strong 3 twice. Games not listed are drawn.
        Map<List<Integer>, Integer> winners = Map.of(
                List.of(2, 1),
                0,
                List.of(1, 3),
                0,
                List.of(3, 1),
                1,
                List.of(3, 2),
                0,
                List.of(2, 3),
                1,
                List.of(2, 4),
                0,
                List.of(4, 2),
                1);
        TestTournament league = TestTournament.started(Format.ROUND_ROBIN, 4, null);
        league.playOut(game -> league.finish(game, winners.get(game.entrants()), "played"));

        assertThat(league.standing(2))
                .extracting("place", "points", "tieBreaks")
                .containsExactly(1, 3.5, List.of(1.5, 9.25, 3.0));
        assertThat(league.standing(1))
                .extracting("place", "points", "tieBreaks")
                .containsExactly(2, 3.5, List.of(0.5, 9.75, 2.0));
    }

    @Test
    void thoseWhomNothingPartsShareAPlace() {
        TestTournament league = TestTournament.started(Format.ROUND_ROBIN, 3, null);
        league.playOut(game -> league.finish(
                game,
                game.entrants().contains(1)
                        ? Integer.valueOf(1 - game.entrants().indexOf(1))
                        : null,
                "played"));

        assertThat(league.view().standings())
                .extracting("place", "entrant", "draws")
                .containsExactly(tuple(1, 2, 2), tuple(1, 3, 2), tuple(3, 1, 0));
    }

    @Test
    void inASwissAByeCountsAsOnesOwnPointsAndAnOpponentsMissedRoundAsADraw() {
        TestTournament swiss = TestTournament.started(Format.SWISS, 4, 2);
        swiss.withdraw(3);
        swiss.win(1);
        swiss.win(2);
        swiss.win(1);

        // 1 beat 3 and 2. 2 beat 4, who then had the bye.
        assertThat(swiss.view().standings())
                .extracting("place", "entrant", "points", "played", "tieBreaks")
                .containsExactly(
                        tuple(1, 1, 2.0, 2, List.of(1.5, 1.5, 2.0)),
                        tuple(2, 2, 1.0, 2, List.of(3.0, 1.0, 1.0)),
                        tuple(3, 4, 1.0, 1, List.of(2.0, 1.0, 0.0)),
                        tuple(4, 3, 0.0, 1, List.of(2.0, 0.0, 0.0)));
    }

    @Test
    void inASwissAForfeitCountsAsOnesOwnPoints() {
        TestTournament swiss = TestTournament.started(Format.SWISS, 4, 1);
        swiss.finish(swiss.gameOf(1), 0, Result.NO_SHOW);
        swiss.win(2);

        assertThat(swiss.standing(1).tieBreaks()).containsExactly(1.0, 1.0, 1.0);
        assertThat(swiss.standing(2).tieBreaks()).containsExactly(0.0, 0.0, 1.0);
    }

    @Test
    void bothLoseAGameThatBothMissAndNeitherOneThatIsCalledOff() {
        TestTournament swiss = TestTournament.started(Format.SWISS, 4, 1);
        swiss.finish(swiss.gameOf(1), null, Result.NO_SHOW);
        swiss.finish(swiss.gameOf(2), null, Result.ABORTED);

        assertThat(swiss.view().standings())
                .extracting("entrant", "points", "played", "losses")
                .containsExactly(tuple(1, 0.0, 1, 1), tuple(2, 0.0, 0, 0), tuple(3, 0.0, 1, 1), tuple(4, 0.0, 0, 0));
        assertThat(List.of(1, 2, 3, 4)).filteredOn(swiss.state::missedLastGame).containsExactly(1, 3);
    }

    @Test
    void namesakesAreToldApartAndAnAccountKeepsItsName() {
        TestTournament league = TestTournament.open(Format.ROUND_ROBIN, 0, null);
        Stream.of(
                        new Player("a", "ann", true, false),
                        new Player("b", "Ann", false, false),
                        new Player("c", "ann #1", true, false))
                .forEach(player -> league.append(league.commands().enter(new SeatedPlayer(player, null, null))));
        league.append(league.addBot(TestTournament.CREATOR));
        league.append(league.addBot(TestTournament.CREATOR));

        assertThat(league.view().standings())
                .extracting(Standing::name)
                .containsExactly("ann #1 #1", "Ann", "ann #1", "Bot (easy)", "Bot (easy) #5");
        assertThat(league.start().view().games())
                .isNotEmpty()
                .allSatisfy(game -> assertThat(game.players().get(0).name())
                        .isEqualTo(league.standing(game.entrants().get(0)).name()));
    }
}
