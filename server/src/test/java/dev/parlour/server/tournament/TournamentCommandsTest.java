package dev.parlour.server.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.Tournament.Format;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.protocol.Tournament.Status;
import dev.parlour.server.message.Refusal;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentCommandsTest {
    private static final String CREATOR = TestTournament.CREATOR;

    private final TestTournament cup = TestTournament.open(Format.SWISS, 3, null);

    @Test
    void aDoubleOrLateEntryIsRefused() {
        assertRefused(() -> cup.commands().enter(TestTournament.player(1, 0)), "already_entered");
        cup.start();

        assertRefused(() -> cup.commands().enter(TestTournament.player(1, 0)), "already_entered");
        assertRefused(() -> cup.commands().enter(TestTournament.player(4, 0)), "already_started");
        cup.withdraw(1);
        assertRefused(() -> cup.commands().enter(TestTournament.player(1, 0)), "already_started");
    }

    @Test
    void onlyTheCreatorRunsIt() {
        assertRefused(() -> cup.commands().start("p1"), "not_creator");
        assertRefused(() -> cup.commands().cancel("p1"), "not_creator");
        assertRefused(() -> cup.commands().remove("p1", 2), "not_creator");
        assertRefused(() -> cup.addBot("p1"), "not_creator");
        assertRefused(() -> cup.commands().remove(CREATOR, 0), "not_entered");
        assertRefused(() -> cup.commands().withdraw(CREATOR), "not_entered");
        assertThat(cup.commands().remove("p1", 1))
                .isEqualTo(cup.commands().remove(CREATOR, 1))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"ROUND_ROBIN, 2, 32", "SWISS, 3, 256"})
    void theFieldHasLimits(Format format, int least, int most) {
        assertRefused(() -> TestTournament.open(format, least - 1, null).start(), "too_few_entrants");
        TestTournament full = TestTournament.open(format, most, null);
        assertRefused(() -> full.commands().enter(TestTournament.player(0, 0)), "too_many_entrants");

        full.withdraw(1);
        assertThat(full.commands().enter(TestTournament.player(0, 0))).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"ROUND_ROBIN, 3", "SWISS, 0", "SWISS, 16"})
    void badRoundsAreRefused(Format format, int rounds) {
        assertThatThrownBy(() -> TournamentLimits.checkRounds(format, rounds))
                .hasFieldOrPropertyWithValue("code", ErrorCode.BAD_OPTIONS);
    }

    @Test
    void oneWhoWithdrawsBeforeTheStartLeavesTheListAndMayComeBackButNotForEver() {
        cup.withdraw(1);
        assertThat(cup.state.entrantOf("p1")).isEmpty();
        cup.append(cup.commands().enter(TestTournament.player(1, 0)));
        assertThat(cup.view().standings()).extracting(Standing::entrant).containsExactly(2, 3, 4);

        for (int entries = 2; entries < TournamentLimits.ENTRIES_PER_PLAYER; entries++) {
            cup.withdraw(1);
            cup.append(cup.commands().enter(TestTournament.player(1, 0)));
        }
        cup.withdraw(1);
        assertRefused(() -> cup.commands().enter(TestTournament.player(1, 0)), "too_many_entrants");
    }

    @Test
    void whatIsReportedTwiceCountsOnce() {
        cup.start();
        ScheduledGame game = cup.gameOf(1);
        assertThat(cup.commands().opened(game.number(), "OTHER")).isEmpty();
        cup.win(1);
        cup.withdraw(2);

        assertThat(cup.commands().finished(game.number(), 1, "played")).isEmpty();
        assertThat(cup.commands().withdraw("p2")).isEmpty();
        assertThat(TournamentProgress.due(cup.state, cup.now)).isEmpty();
        assertRefused(() -> cup.commands().start(CREATOR), "already_started");
    }

    @Test
    void aRoomThatOpensAsTheTournamentIsCancelledIsStillFound() {
        cup.store(cup.commands().start(CREATOR));
        cup.store(TournamentProgress.due(cup.state, cup.now));
        ScheduledGame called = cup.state.toOpen().get(0);
        cup.append(cup.commands().cancel(CREATOR));
        assertThat(cup.view().games()).isEmpty();

        cup.append(cup.commands().opened(called.number(), "LATE"));
        assertThat(cup.state.live()).extracting(ScheduledGame::room).containsExactly("LATE");
        cup.finish(called, null, Result.ABORTED);

        assertThat(cup.state.games()).hasSize(1);
        assertThat(cup.view()).extracting("status", "cancelled").containsExactly(Status.OVER, true);
        assertThat(cup.commands().cancel(CREATOR)).isEmpty();
        assertRefused(() -> cup.commands().start(CREATOR), "over");
        assertRefused(() -> cup.commands().withdraw("p1"), "over");
    }

    @Test
    void oneThatIsNeverStartedLapses() {
        long end = cup.state.created().date() + Duration.ofDays(7).toMillis();

        assertThat(TournamentProgress.due(cup.state, end - 1)).isEmpty();
        assertThat(TournamentProgress.due(cup.state, end)).containsExactly(new TournamentEntry.Ended(true));
        assertThat(TournamentProgress.due(cup.start().state, end)).isEmpty();
    }

    @Test
    void aNewNameShowsEverywhere() {
        cup.start();
        Player renamed = new Player("p1", "Ann", false, false);
        cup.append(cup.commands().rename(renamed));
        cup.append(cup.commands().rename(new Player(CREATOR, "Head", false, false)));

        assertThat(Codec.write(cup.view())).contains("Ann", "Head").doesNotContain("Player 1", "Teacher");
        assertThat(cup.commands().rename(renamed)).isEmpty();
        assertThat(cup.commands().rename(new Player("stranger", "Bob", true, false)))
                .isEmpty();
    }

    private static void assertRefused(Runnable command, String reason) {
        assertThatThrownBy(command::run).isInstanceOfSatisfying(Refusal.class, refusal -> {
            assertThat(refusal.code()).isEqualTo(ErrorCode.TOURNAMENT_REFUSED);
            assertThat(refusal.reason()).isEqualTo(reason);
        });
    }
}
