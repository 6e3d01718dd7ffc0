package dev.parlour.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Bye;
import dev.parlour.protocol.Tournament.Format;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.protocol.Tournament.Status;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SwissTest {
    /** From this size on, the default rounds leave so much choice that neither the bye nor the scores give way. */
    private static final int AMPLE_FIELD = 16;

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 16, 17, 30, 65, 200})
    void thePairingRulesHold(int entrants) {
        checkDefaultRounds(entrants, entrants);
    }

    @Test
    @Tag("slow")
    void thePairingRulesHoldForEveryField() {
        for (int entrants = 3; entrants <= 256; entrants++) {
            checkDefaultRounds(entrants, 1_000L + entrants);
        }
    }

    @Test
    void theGreatestNumberOfRoundsMeetsNoDeadEnd() {
        checkGreatestRounds(14, 2);
    }

    @Test
    @Tag("slow")
    void theGreatestNumberOfRoundsMeetsNoDeadEndWhateverTheResults() {
        checkGreatestRounds(32, 60);
    }

    @Test
    void withdrawalsEndItEarlyOnlyIfNoPairingIsLeft() {
        int endedEarly = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            TestTournament swiss = TestTournament.started(Format.SWISS, 4 + seed % 13, TournamentLimits.MAX_ROUNDS);
            while (swiss.state.status() == Status.PLAYING) {
                new SwissRules(swiss.view()).checkFirmRules();
                swiss.withdraw(1 + random.nextInt(swiss.state.entrants().size()));
                swiss.state.live().forEach(game -> swiss.finishAtRandom(game, random));
            }
            if (!Objects.equals(swiss.view().round(), swiss.view().rounds())) {
                endedEarly++;
                assertThat(new SwissRules(swiss.view()).anyPairingExists(false))
                        .as("seed %d", seed)
                        .isFalse();
            }
        }
        assertThat(endedEarly).isBetween(1, 39);
    }

    @Test
    void aLargeFieldWithNoPerfectMatchingGetsNoPairs() {
        List<PairCost> star = IntStream.range(1, 12)
                .mapToObj(lower -> new PairCost(0, lower, 1))
                .toList();

        assertThat(LargeFieldMatching.cheapest(12, star)).isEmpty();
    }

    @Test
    void bothWaysOfMatchingFindTheSameLeastCost() {
        Random random = new Random(1);
        for (int run = 0; run < 30; run++) {
            List<PairCost> allowed = new ArrayList<>();
            for (int lower = 0; lower < 10; lower++) {
                for (int higher = 0; higher < lower; higher++) {
                    if (random.nextBoolean()) {
                        allowed.add(new PairCost(higher, lower, 400_000_000 * random.nextInt(3) + random.nextInt(99)));
                    }
                }
            }
            assertThat(cost(LargeFieldMatching.cheapest(10, allowed)))
                    .isEqualTo(cost(SmallFieldMatching.cheapest(10, allowed, 0)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 13})
    void theFirstRoundPairsTheTopHalfWithTheBottomHalfInAlternateSeats(int entrants) {
        Tournament view = TestTournament.started(Format.SWISS, entrants, null).view();

        int half = entrants / 2;
        assertThat(view.games())
                .extracting(Tournament.Game::entrants)
                .startsWith(List.of(1, half + 1), List.of(half + 2, 2), List.of(3, half + 3));
        assertThat(view.byes()).containsExactly(new Bye(1, entrants));
    }

    @Test
    void equalRatingsAreSeededByLot() {
        Set<List<Integer>> seedings = new HashSet<>();
        for (int lot = 0; lot < 5; lot++) {
            TestTournament swiss = new TestTournament(Format.SWISS, null, lot);
            IntStream.rangeClosed(1, 8)
                    .forEach(n ->
                            swiss.append(swiss.commands().enter(TestTournament.player(n, n == 5 ? 1_600 : 1_500))));
            seedings.add(swiss.start().state.seeding());
        }

        assertThat(seedings).hasSize(5).allMatch(seeding -> seeding.get(0) == 5);
    }

    @ParameterizedTest
    @CsvSource({
        "3,,3",
        "8,,3",
        "9,,4",
        "200,,8",
        "256,,8",
        "4,9,3",
        "6,5,5",
        "10,9,7",
        "16,15,9",
        "18,15,9",
        "30,15,15",
        "200,1,1"
    })
    void theRoundsFitTheField(int entrants, @Nullable Integer wanted, int rounds) {
        assertThat(TournamentLimits.swissRounds(entrants, wanted)).isEqualTo(rounds);
    }

    @Test
    void fourPlayThreeRoundsThoughOneWithdraws() {
        for (int leaver = 1; leaver <= 4; leaver++) {
            Random random = new Random(leaver);
            TestTournament swiss = TestTournament.started(Format.SWISS, 4, 3);
            swiss.withdraw(leaver);
            swiss.playOut(game -> swiss.finishAtRandom(game, random));

            assertThat(swiss.view().games()).extracting(Tournament.Game::round).containsExactly(1, 1, 2, 3);
            assertThat(swiss.view().byes()).hasSize(2);
            assertThat(swiss.standing(leaver).played()).isEqualTo(1);
        }
    }

    private static void checkDefaultRounds(int entrants, long seed) {
        playAll(TestTournament.started(Format.SWISS, entrants, null), seed, rules -> {
            assertThat(rules.keepsSeatRules()).as("the seats of %d", entrants).isTrue();
            if (entrants >= AMPLE_FIELD) {
                rules.checkByeAndScores();
            }
        });
    }

    private static void checkGreatestRounds(int largestField, int seeds) {
        for (int entrants = 3; entrants <= largestField; entrants++) {
            for (int seed = 0; seed < seeds; seed++) {
                playAll(
                        TestTournament.started(Format.SWISS, entrants, TournamentLimits.MAX_ROUNDS),
                        seed,
                        rules -> assertThat(rules.keepsSeatRules() || !rules.anyPairingExists(true))
                                .as("seats are balanced where they can be")
                                .isTrue());
            }
        }
    }

    private static void playAll(TestTournament swiss, long seed, Consumer<SwissRules> eachRound) {
        Random random = new Random(seed);
        while (swiss.state.status() == Status.PLAYING) {
            SwissRules rules = new SwissRules(swiss.view());
            rules.checkFirmRules();
            eachRound.accept(rules);
            swiss.state.live().forEach(game -> swiss.finishAtRandom(game, random));
        }
        Tournament view = swiss.view();
        assertThat(view.rounds())
                .as("rounds of %d with seed %d", view.standings().size(), seed)
                .isEqualTo(view.round());
        assertThat(view.standings().stream().mapToDouble(Standing::points).sum())
                .isEqualTo(view.games().size() + view.byes().size());
    }

    private static long cost(List<PairCost> pairs) {
        return pairs.stream().mapToLong(PairCost::cost).sum();
    }
}
