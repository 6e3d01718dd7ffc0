package dev.parlour.games.spades;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.Addressed;
import dev.parlour.game.Dice;
import dev.parlour.game.HasTimers.Timer;
import dev.parlour.game.Setup;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.games.spades.SpadesView.Phase;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Payload;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpadesTest {
    private final Spades game = new Spades();
    private final Dice dice = new SplittableRandom(1)::nextInt;
    private SpadesState state = start(game.defaults(), 4);
    private List<Record> events = List.of();

    @ParameterizedTest
    @CsvSource(textBlock = """
            # bids, tricks, bags before, points, bags after
            3, 4,   4, 4,   0,   71,   1
            3, 4,   3, 3,   0,   -70,  0
            0, 4,   0, 5,   0,   141,  1
            0, 4,   1, 4,   0,   -59,  1
            2, 3,   4, 4,   8,   -47,  1
            3, 4,   1, 6,   9,   70,   9
            0, 4,   2, 3,   0,   -138, 2
            0, 0,   0, 1,   0,   1,    1
            1, 1,   6, 7,   9,   -169, 0
            """)
    void aSideScoresItsContractItsNilsAndItsBags(
            int bid, int partnersBid, int tricks, int partnersTricks, int bagsBefore, int points, int bagsAfter) {
        HandScore hand = HandScore.of(
                List.of(bid, 1, partnersBid, 1),
                List.of(tricks, 13 - tricks - partnersTricks, partnersTricks, 0),
                List.of(bagsBefore, 0));
        HandScore earlier = new HandScore(List.of(), List.of(), List.of(0, 0), List.of(bagsBefore, 0));
        state = new SpadesState(game.defaults(), false, state.deal(), null, List.of(earlier, hand));

        assertThat(view(0).scores().get(0)).isEqualTo(points);
        assertThat(view(0).bags().get(0)).isEqualTo(bagsAfter);
    }

    @Test
    void eachSeatAloneIsShownItsThirteenCards() {
        List<List<String>> hands = Spades.bySeat(seat -> view(seat).hand());

        assertThat(hands).allSatisfy(hand -> assertThat(hand).hasSize(13).isSubsetOf(Cards.DECK));
        assertThat(hands.stream().flatMap(List::stream)).doesNotHaveDuplicates();
        assertThat(game.startEvents(state))
                .isEqualTo(Spades.bySeat(seat -> Addressed.to(seat, new SpadesEvent.Dealt(hands.get(seat)))));
        assertThat(Payload.of(view(0)).toString()).doesNotContain(hands.get(1)).doesNotContain(hands.get(2));
        assertThat(Payload.of(game.view(state, new Viewer(null, false))).toString())
                .doesNotContain(Cards.DECK);
        assertThat(game.view(state, new Viewer(null, true)).hands()).isEqualTo(hands);
    }

    @Test
    void theDealersLeftBidsFirstAndLeads() {
        state = state.with(new Deal(1, state.deal().hands()));
        move("3 0");
        assertThat(view(0).bids()).containsExactly(null, null, 3, 0);
        move("13 1");

        assertThat(view(0).bids()).containsExactly(13, 1, 3, 0);
        assertThat(view(0).phase()).isEqualTo(Phase.PLAYING);
        assertThat(game.status(state)).isEqualTo(Status.toMove(2));
    }

    @ParameterizedTest
    @CsvSource({"5H KH 2H AH, 3", "5H AD 2H 3H, 0", "5H 2S AH KH, 1", "5H 2S 3S AH, 2"})
    void theHighestSpadeOrElseTheHighestOfTheSuitLedWinsAndLeads(String cards, int winner) {
        deal(cards.split(" "));
        move("1 1 1 1 " + cards);

        assertThat(events).endsWith(new SpadesEvent.TrickWon(winner));
        assertThat(view(0).tricks().get(winner)).isOne();
        assertThat(view(0).trick()).isEmpty();
        assertThat(game.status(state)).isEqualTo(Status.toMove(winner));
    }

    @ParameterizedTest
    @CsvSource({
        "'', 14, bad_bid, 0 (nil) to 13",
        "'', -1, bad_bid, 0 (nil) to 13",
        "'', AH, wrong_phase, Bid first",
        "1 1 1 1, 2, wrong_phase, Play a card",
        "1 1 1 1, KD, not_in_hand, You do not hold KD",
        "1 1 1 1, joker, not_in_hand, That is not a card",
        "1 1 1 1, AS, spades_not_broken, may not lead a spade",
        "1 1 1 1 AH, 2S, must_follow_suit, hearts were led"
    })
    void aRefusalNamesItsCause(String before, String move, String reason, String message) {
        deal("AH AS", "2H 2S", "3H 3S", "4H 4S");
        move(before);

        var refused = (Step.Refused<SpadesState>) game.play(state, state.deal().toMove(), parse(move), dice);
        assertThat(refused.reason()).isEqualTo(reason);
        assertThat(refused.message()).contains(message);
    }

    @Test
    void spadesMayBeLedOnceOneHasBeenPlayed() {
        deal("AH 2C", "2D 2S 3S", "3H 3C", "4H 4C");
        move("1 1 1 1 AH 2S 3H 4H");

        assertThat(game.legalMoves(view(1), 1)).containsExactly(parse("2D"), parse("3S"));
    }

    @Test
    void spadesMayBeLedFromAHandOfNothingElse() {
        deal("KS AS", "2D 2S", "3H 3C", "4H 4C");
        move("1 1 1 1");

        assertThat(game.legalMoves(view(0), 0)).containsExactly(parse("KS"), parse("AS"));
    }

    @ParameterizedTest
    @CsvSource({"td", "10D", "' 10d '"})
    void aCardIsReadAsPeopleTypeIt(String typed) {
        Payload move = Payload.parse("{\"kind\":\"play\",\"card\":\"%s\"}".formatted(typed));

        assertThat(Rules.of(game).move(move)).hasToString("{\"kind\":\"play\",\"card\":\"TD\"}");
    }

    @Test
    void aFinishedHandIsScoredAndTheDealPassesLeft() {
        SpadesView first = view(0);
        timeOut(4 + 52);

        SpadesView next = view(0);
        assertThat(next.handNumber()).isEqualTo(2);
        assertThat(next.dealer()).isEqualTo((first.dealer() + 1) % 4);
        assertThat(next.hand()).hasSize(13).isNotEqualTo(first.hand());
        assertThat(next.played()).isEmpty();
        assertThat(next.spadesBroken()).isFalse();
        assertThat(events.subList(1, 3))
                .containsExactly(
                        new SpadesEvent.TrickWon(
                                Objects.requireNonNull(next.lastTrick()).winner()),
                        new SpadesEvent.HandScored(next.sheet().get(0).points(), next.scores()));
        assertThat(events.subList(3, events.size())).isEqualTo(game.startEvents(state));
    }

    @ParameterizedTest
    @CsvSource({
        "300, 299, , target_reached",
        "310, 340, , target_reached",
        "-200, -199, , fell_too_low",
        "10, 20, 1, hands_played",
        "299, -199, 2, ",
        "300, 300, , ",
        "-200, -200, , ",
        "20, 20, 1, "
    })
    void theHigherScoreWinsAtALimitAndLevelScoresPlayOn(
            int score, int otherScore, @Nullable Integer hands, @Nullable String reason) {
        HandScore hand = new HandScore(List.of(), List.of(), List.of(score, otherScore), List.of(0, 0));
        state = new SpadesState(new Spades.Options(300, hands, 0), false, state.deal(), null, List.of(hand));

        List<Integer> places = score > otherScore ? List.of(1, 2, 1, 2) : List.of(2, 1, 2, 1);
        assertThat(game.status(state))
                .isEqualTo(
                        reason == null ? Status.toMove(state.deal().toMove()) : new Status.Over(null, reason, places));
    }

    @Test
    void nothingIsDealtAfterTheLastHand() {
        state = start(new Spades.Options(300, 1, 30), 4);
        timeOut(4 + 52);

        assertThat(view(0).phase()).isEqualTo(Phase.OVER);
        assertThat(view(0).handNumber()).isOne();
        assertThat(events).last().isInstanceOf(SpadesEvent.HandScored.class);
    }

    @Test
    void aTimeoutBidsTheSureTricksButNeverNilAndPlaysTheLowestCard() {
        deal("AD 5H KS AS", "9C 2S", "3H KH", "4H QH");
        assertThat(timeOut(6))
                .containsExactly(
                        new SpadesEvent.Bid(0, 3, true),
                        new SpadesEvent.Bid(1, 1, true),
                        new SpadesEvent.Bid(2, 1, true),
                        new SpadesEvent.Bid(3, 1, true),
                        new SpadesEvent.Played(0, "5H", true),
                        new SpadesEvent.Played(1, "9C", true));
        move("KH");
        assertThat(events).containsExactly(new SpadesEvent.Played(2, "KH", null));
    }

    @Test
    void everyTurnHasATimerOfItsOwn() {
        List<Timer> timers = new ArrayList<>();
        for (int turn = 0; turn < 60; turn++) {
            timers.addAll(game.timers(state));
            timeOut(1);
        }

        assertThat(timers).hasSize(60).doesNotHaveDuplicates();
        assertThat(timers).extracting(Timer::length).containsOnly(Duration.ofSeconds(30));
    }

    @ParameterizedTest
    @CsvSource({"1, 30, 0", "2, 30, 1", "4, 0, 0"})
    void aLonePersonIsNotHurriedNorIsATableWithNoLimit(int people, int turnSeconds, int timers) {
        assertThat(game.timers(start(new Spades.Options(300, null, turnSeconds), people)))
                .hasSize(timers);
    }

    @ParameterizedTest
    @CsvSource({"target, 0", "target, 2001", "hands, 0", "hands, 101", "turnSeconds, -1", "turnSeconds, 3601"})
    void aBadOptionIsNamedWithItsRange(String option, int value) {
        Payload options = Payload.parse("{\"%s\":%d}".formatted(option, value));

        assertThatThrownBy(() -> Rules.of(game).options(options)).hasMessageContaining(option + " must be from");
    }

    private SpadesState start(Spades.Options options, int people) {
        return game.start(new Setup<>(options, Spades.bySeat(seat -> new Sitter("Ada", seat >= people)), dice));
    }

    /** Gives each seat these cards, with seat 0 to bid first. */
    private void deal(String... hands) {
        state = state.with(new Deal(3, Spades.bySeat(seat -> List.of(hands[seat].split(" ")))));
    }

    private SpadesView view(int seat) {
        return game.view(state, new Viewer(seat, false));
    }

    /** Makes moves, written as numbers for bids and as cards for plays. */
    private void move(String moves) {
        Stream.of(moves.split(" "))
                .filter(move -> !move.isEmpty())
                .forEach(move -> accept(game.play(state, state.deal().toMove(), parse(move), dice)));
    }

    private static SpadesMove parse(String move) {
        return move.matches("-?\\d+") ? new SpadesMove.Bid(Integer.parseInt(move)) : new SpadesMove.Play(move);
    }

    private List<Record> timeOut(int turns) {
        List<Record> all = new ArrayList<>();
        for (int turn = 0; turn < turns; turn++) {
            accept(game.onTimer(state, game.timers(state).get(0).name(), dice));
            all.addAll(events);
        }
        return all;
    }

    private void accept(Step<SpadesState> step) {
        var accepted = (Step.Accepted<SpadesState>) step;
        state = accepted.state();
        events = List.copyOf(accepted.events());
    }
}
