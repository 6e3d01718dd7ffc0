package dev.parlour.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Tournament.Format;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.protocol.Tournament.Status;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundRobinTest {

    @Test
    void eachPairMeetsFromBothSeatsWhichAlternate() {
        for (int count = 2; count <= 32; count++) {
            List<Integer> entrants = IntStream.rangeClosed(1, count).boxed().toList();
            List<TournamentEntry.Pairing> games =
                    RoundRobinSchedule.of(entrants).games();

            assertThat(games.stream()
                            .filter(game -> game.first() != game.second())
                            .map(game -> List.of(game.first(), game.second()))
                            .distinct()
                            .count())
                    .isEqualTo(games.size())
                    .isEqualTo(count * (count - 1L));
            assertThat(games.get(games.size() - 1).round()).isEqualTo(RoundRobinSchedule.rounds(count));
            for (int entrant : entrants) {
                List<TournamentEntry.Pairing> own = games.stream()
                        .filter(game -> game.first() == entrant || game.second() == entrant)
                        .toList();
                assertThat(own)
                        .extracting(TournamentEntry.Pairing::round)
                        .isSorted()
                        .doesNotHaveDuplicates();
                String seats = own.stream()
                        .limit(count - 1L)
                        .map(game -> game.first() == entrant ? "F" : "S")
                        .collect(Collectors.joining());
                assertThat(seats).doesNotContain("FFF", "SSS");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 6, 13})
    void nobodyHasTwoGamesAtOnceAndNoTwoWaitWhoCouldPlay(int count) {
        Random random = new Random(count);
        TestTournament league = TestTournament.started(Format.ROUND_ROBIN, count, null);
        while (league.state.status() == Status.PLAYING) {
            List<ScheduledGame> live = league.state.live();
            List<Integer> busy =
                    live.stream().flatMap(game -> game.entrants().stream()).toList();
            assertThat(busy).doesNotHaveDuplicates();
            assertThat(league.state.games().stream()
                            .filter(game -> game.isWaiting() && Collections.disjoint(busy, game.entrants())))
                    .isEmpty();
            league.finishAtRandom(live.get(random.nextInt(live.size())), random);
        }

        assertThat(league.view().standings()).allMatch(row -> row.played() == 2 * (count - 1));
        assertThat(league.view().standings().stream()
                        .mapToDouble(Standing::points)
                        .sum())
                .isEqualTo(count * (count - 1));
    }

    @Test
    void oneSlowGameHoldsUpOnlyItsOwnPlayers() {
        TestTournament league = TestTournament.started(Format.ROUND_ROBIN, 6, null);
        ScheduledGame slow = league.state.live().get(0);
        while (league.state.live().size() > 1) {
            league.finish(league.state.live().get(1), 0, "played");
        }

        assertThat(league.view().games()).hasSize(4 * 3 + 1);
        assertThat(league.state.live()).containsExactly(slow);
        assertThat(league.view().round()).isEqualTo(1);
    }

    @Test
    void aWithdrawalForfeitsTheLaterGamesAndLeavesThePresentOneToItsRoom() {
        TestTournament league = TestTournament.started(Format.ROUND_ROBIN, 4, null);
        league.withdraw(1);

        assertThat(league.view().games())
                .filteredOn(game -> game.result() != null)
                .hasSize(5)
                .allSatisfy(game -> {
                    assertThat(game.room()).isNull();
                    assertThat(game.result())
                            .extracting("winner", "reason", "forfeit")
                            .containsExactly(1 - game.entrants().indexOf(1), "withdrawn", true);
                });

        league.win(1);
        league.playOut(game -> league.finish(game, null, "agreed"));
        assertThat(league.standing(1))
                .extracting("points", "played", "losses", "withdrawn")
                .containsExactly(1.0, 6, 5, true);
        assertThat(league.state.status()).isEqualTo(Status.OVER);
    }

    @Test
    void twoWhoHaveBothWithdrawnScoreNothingAgainstEachOther() {
        TestTournament league = TestTournament.started(Format.ROUND_ROBIN, 4, null);
        league.store(league.commands().withdraw("p1"));
        league.withdraw(2);

        assertThat(league.view().games())
                .filteredOn(game -> game.entrants().containsAll(List.of(1, 2)))
                .extracting("result.points")
                .containsExactly(List.of(0.0, 0.0), List.of(0.0, 0.0));
    }
}
