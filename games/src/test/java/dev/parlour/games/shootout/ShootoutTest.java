package dev.parlour.games.shootout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.parlour.game.Dice;
import dev.parlour.game.Setup;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.games.shootout.ShootoutEvent.Outcome;
import dev.parlour.games.shootout.ShootoutEvent.Play;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShootoutTest {
    private static final List<Integer> FIRSTS = List.of(0, 0, 0, 0, 0);

    private final Shootout game = new Shootout();
    private final List<ShootoutEvent> events = new ArrayList<>();
    private Dice dice = () -> 0; // The coin lands heads.
    private ShootoutState state = start(false, false);

    @ParameterizedTest
    @CsvSource({
        "'', empty_name",
        "' \u00a0\t', empty_name",
        "'a\u001b[2J', bad_name",
        "'a\u202eb', bad_name",
        "Thirty-one characters long name, long_name"
    })
    void aBadNameIsRefused(String name, String reason) {
        assertRefused(new ShootoutMove.Team(name, FIRSTS), reason);
    }

    @Test
    void aTeamIsFivePicksUnderItsPlayersCaptaincy() {
        assertRefused(new ShootoutMove.Team("Reds", List.of(0, 1)), "bad_picks");
        assertRefused(new ShootoutMove.Team("Reds", List.of(0, 1, 2, 0, 0)), "bad_picks");
        assertRefused(new ShootoutMove.Choose("heads"), "wrong_phase");
        play(0, new ShootoutMove.Team("  $1  {team} ", List.of(1, 0, 1, 0, 1)));

        assertThat(state.team(0).captain()).isEqualTo("Anne");
        assertThat(state.team(0).players())
                .extracting(Footballer::name)
                .containsExactly("Diego Maradona", "Bobby Moore", "Dino Zoff", "Didier Deschamps", "Marco Tardelli");
        assertThat(events.get(0).commentary()).contains("$1 {team}");
        assertThat(game.status(state)).isEqualTo(Status.toMove(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Red Star", " red  STAR ", "RedStar", "Red\u200d Star", "Ｒｅｄ Star"})
    void aNewTeamMayNotTakeTheOtherSidesNameThoughAStoredOneMayHave(String name) {
        play(0, new ShootoutMove.Team("Red Star", FIRSTS));
        ShootoutMove same = new ShootoutMove.Team(name, FIRSTS);
        ShootoutMove other = new ShootoutMove.Team("Red Stars", FIRSTS);

        assertThat(game.playNew(state, 1, same, dice))
                .isEqualTo(Step.refuse("name_taken", "The other side is already called Red Star. Pick another name."));
        assertThat(game.play(state, 1, same, dice)).isInstanceOf(Step.Accepted.class);
        assertThat(game.playNew(state, 1, other, dice)).isEqualTo(game.play(state, 1, other, dice));
    }

    @Test
    void aClubsNameIsTakenToo() {
        assertThat(game.playNew(start(false, true), 0, new ShootoutMove.Team("comets", FIRSTS), dice))
                .hasFieldOrPropertyWithValue("reason", "name_taken");
    }

    @Test
    void twoBotsFieldDifferentClubsAtOnce() {
        state = start(true, true);
        assertThat(state.teams()).extracting(Team::club).containsExactly(Club.COMETS, Club.BARONS);
        assertThat(game.status(state)).isEqualTo(Status.toMove(0));
    }

    /** Stored games name only the number, so its rosters may never change. */
    @Test
    void theRostersOfANumberAreTheSameEverywhere() {
        assertThat(Rosters.of(7).clubs())
                .extracting(Team::captain)
                .containsExactly("Jonas Salcedo", "Viktor Sorrel", "Callum Lindqvist", "Lars Marlowe");
    }

    @Test
    void rostersFollowFromTheirNumber() {
        assertThat(Rosters.of(7)).isEqualTo(Rosters.of(7)).isNotEqualTo(Rosters.of(8));
        assertThat(Rosters.of(7).clubs()).allSatisfy(club -> {
            assertThat(club.players()).extracting(Footballer::number).hasSize(5).doesNotHaveDuplicates();
            assertThat(club.players()).extracting(Footballer::name).contains(club.captain());
        });
        assertThatIllegalArgumentException().isThrownBy(() -> new Shootout.Options(Club.BARONS, 1L << 53));
    }

    @ParameterizedTest
    @CsvSource({"heads, 0", "' TAILS ', 1"})
    void theWinnerOfTheTossAttacksInTheOddPhases(String call, int winner) {
        kickOff(call);
        stopAttacks(5);
        assertThat(state.plays())
                .extracting(Play::attacker)
                .containsExactly(winner, 1 - winner, winner, 1 - winner, winner);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void anAttackScoresUnlessItMeetsItsCounter(int round) {
        kickOff("heads");
        stopAttacks(round - 1);
        boolean second = round == 3 || round == 4;
        String close = second ? "Dribble then shoot" : "pass";
        String far = second ? "shoot_from_range" : "shoot";
        assertRefused(new ShootoutMove.Choose(second ? "pass" : "shoot_from_range"), "unknown_choice");
        assertRefused(new ShootoutMove.Team("Late", FIRSTS), "wrong_phase");

        assertThat(tryOut(close, "slide_tackle").outcome()).isEqualTo(Outcome.TACKLED);
        assertThat(tryOut(far, "block_tackle").outcome()).isEqualTo(Outcome.BLOCKED);
        List<Integer> scored = round % 2 == 1 ? List.of(1, 0) : List.of(0, 1);
        assertThat(tryOut(close, "block_tackle").score()).isEqualTo(scored);
        assertThat(tryOut(far, "slide_tackle").score()).isEqualTo(scored);
    }

    @Test
    void aLeadAfterFivePhasesWins() {
        kickOff("heads");
        contest("pass", "block_tackle");
        stopAttacks(4);
        assertThat(game.status(state)).isEqualTo(Status.won(0, "full_time"));
    }

    @ParameterizedTest
    @CsvSource({
        "false, heads, left, right, 1, 1", "false, heads, left, left, 1, 0", "false, tails, right, left, 0, 0",
        "true, heads, right, left, 0, 0", "true, heads, right, right, 0, 1", "true, tails, left, right, 0, 0"
    })
    void inExtraTimeAGoalWinsAndASaveLoses(
            boolean club, String call, String shot, String dive, int shooter, int winner) {
        state = start(false, club);
        kickOff(call);
        stopAttacks(5);
        assertThat(events).last().isInstanceOf(ShootoutEvent.ExtraTime.class);
        assertThat(contest(shot, dive).attacker()).isEqualTo(shooter);
        assertThat(game.status(state)).isEqualTo(Status.won(winner, "extra_time"));
    }

    @Test
    void onlyItsOwnerSeesAPendingChoice() {
        kickOff("heads");
        events.clear();
        play(0, new ShootoutMove.Choose("shoot"));

        assertThat(events).isEmpty();
        assertThat(view(0).pending()).isEqualTo(Choice.SHOOT);
        assertThat(view(0).choices()).isEmpty();
        assertThat(view(1).pending()).isNull();
        assertThat(view(1).chosen()).containsExactly(true, false);
    }

    @Test
    void commentaryVariesAndNamesThoseWhoPlayed() {
        dice = new SplittableRandom(1)::nextInt;
        Set<String> lines = new HashSet<>();
        for (int match = 0; match < 200; match++) {
            state = start(false, true);
            kickOff("heads");
            while (game.status(state) instanceof Status.ToMove) {
                Play play = contest(anyChoice(state.attacker()), anyChoice(1 - state.attacker()));
                assertThat(play.commentary()).contains(play.shooter(), play.stopper());
                assertThat(state.team(play.attacker()).players())
                        .extracting(Footballer::name)
                        .contains(play.shooter())
                        .doesNotContain(play.stopper());
                lines.add(play.commentary());
            }
        }
        assertThat(lines).hasSizeGreaterThan(100);
        assertThat(events).noneMatch(event -> event.commentary().contains("{"));
    }

    private ShootoutState start(boolean firstIsBot, boolean secondIsBot) {
        List<Sitter> sitters = List.of(new Sitter("Anne", firstIsBot), new Sitter("Ben", secondIsBot));
        return game.start(new Setup<>(new Shootout.Options(Club.COMETS, 7), sitters, dice));
    }

    private void kickOff(String call) {
        play(0, new ShootoutMove.Team("Reds", FIRSTS));
        if (!state.team(1).fielded()) {
            play(1, new ShootoutMove.Team("Blues", List.of(1, 1, 1, 1, 1)));
        }
        play(0, new ShootoutMove.Choose(call));
    }

    private void stopAttacks(int count) {
        for (int attack = 0; attack < count; attack++) {
            contest(view(state.attacker()).choices().get(0).word(), "slide_tackle");
        }
    }

    private Play tryOut(String attack, String defence) {
        ShootoutState before = state;
        Play play = contest(attack, defence);
        state = before;
        return play;
    }

    private Play contest(String attack, String defence) {
        int attacker = state.attacker();
        play(attacker, new ShootoutMove.Choose(attack));
        play(1 - attacker, new ShootoutMove.Choose(defence));
        return state.plays().get(state.plays().size() - 1);
    }

    private String anyChoice(int seat) {
        return dice.pick(view(seat).choices()).word();
    }

    private ShootoutView view(int seat) {
        return game.view(state, new Viewer(seat, false));
    }

    private void play(int seat, ShootoutMove move) {
        var accepted = (Step.Accepted<ShootoutState>) game.play(state, seat, move, dice);
        accepted.events().forEach(event -> events.add((ShootoutEvent) event));
        state = accepted.state();
    }

    private void assertRefused(ShootoutMove move, String reason) {
        assertThat(game.play(state, 0, move, dice)).hasFieldOrPropertyWithValue("reason", reason);
    }
}
