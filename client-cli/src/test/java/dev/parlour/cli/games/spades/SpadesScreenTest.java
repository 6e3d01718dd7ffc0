package dev.parlour.cli.games.spades;

import static dev.parlour.cli.canvas.Key.Arrow.LEFT;
import static dev.parlour.cli.canvas.Key.Arrow.RIGHT;
import static dev.parlour.cli.canvas.Key.Named.ENTER;
import static dev.parlour.cli.games.spades.SpadesFixture.playUntil;
import static dev.parlour.cli.games.spades.SpadesFixture.playUntilFollowing;
import static dev.parlour.cli.games.spades.SpadesFixture.step;
import static dev.parlour.cli.games.spades.SpadesFixture.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.spades.SpadesMove;
import dev.parlour.games.spades.SpadesView;
import dev.parlour.games.spades.SpadesView.Phase;
import dev.parlour.games.spades.SpadesView.PlayedCard;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpadesScreenTest {
    private final ScreenFixture game = new ScreenFixture("spades", Map.of("hands", "2"), 0);

    private void playUntilMyBid() {
        playUntil(game, () -> game.roomView().mayMove());
    }

    @Test
    void theBidStartsAtThreeAndNilIsExplained() {
        playUntilMyBid();
        assertThat(game.text()).contains("How many tricks", "[3]");
        assertThat(game.press(LEFT, LEFT, LEFT, LEFT).text()).contains("[nil]", SpadesText.TEXT.nil());
        game.press(ENTER);
        assertThat(view(game).bids().get(0)).isZero();
    }

    @Test
    void aSecondNumberReplacesTheFirstUnlessTheyMakeABid() {
        playUntilMyBid();
        assertThat(game.type("45").text()).contains("[5]");
        game.type("12\n");
        assertThat(view(game).bids().get(0)).isEqualTo(12);
    }

    @Test
    void playableCardsAreRaisedAndTheChosenOneHasItsOwnBorder() {
        playUntilFollowing(game);
        assertThat(game.press(RIGHT).draw()).hasToString("""
                ╭──────────────── Mary  bid 3, took 0 ────────────────╮ Hand 1 · to 300
                │                    ▒▒▒▒▒▒▒▒▒▒▒▒                     │              We    They
                │                        ╭───╮                        │ Score         0       0
                │                        │3  │                        │ Bags          0       0
                │ Jack             ╭───╮ │ ♦ │ ╭───╮  Ned             │
                │ bid 3, took 0    │2  │ ╰───╯ │7  │  bid 3, took 0   │ Bid           6       6
                │                  │ ♦ │       │ ♦ │                  │ Took          0       0
                │ ▒▒▒▒▒▒▒▒▒▒▒▒     ╰───╯       ╰───╯  ▒▒▒▒▒▒▒▒▒▒▒▒    │ Need          6       6
                │                                                     │
                │                                                     │ No spade played yet.
                │                                                     │
                ╰─────────────── ▸ You  bid 3, took 0 ────────────────╯
                                         Ned played the 7 of diamonds.
                                            Play the 8 of diamonds?
                 ╭───╮ ╔═══╗ ╭───╮ ╭───╮
                 │4  │ ║8  ║ │9  │ │10 │ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮
                 │ ♦ │ ║ ♦ ║ │ ♦ │ │ ♦ │ │3  │ │Q  │ │A  │ │8  │ │10 │ │2  │ │5  │ │7  │ │J  │
                 ╰───╯ ╚═══╝ ╰───╯ ╰───╯ │ ♣ │ │ ♣ │ │ ♣ │ │ ♥ │ │ ♥ │ │ ♠ │ │ ♠ │ │ ♠ │ │ ♠ │
                         ▲               ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯
                """);
        String second = view(game).playable().get(1);
        game.press(ENTER);
        assertThat(view(game).played()).contains(new PlayedCard(0, second));
    }

    @Test
    void withoutUnicodeEverySuitHasItsLetter() {
        playUntilFollowing(game);
        assertThat(game.draw(new Canvas(80, 19, false)).toString())
                .matches("\\p{ASCII}+")
                .contains("#===#", "| S |", "| H |", "| D |", "| C |", "^")
                .containsOnlyOnce("?");
    }

    @Test
    void aTypedCardIsPlayedOrRefusedWithTheReason() {
        playUntilFollowing(game);
        SpadesView before = view(game);
        String offSuit = before.hand().stream()
                .filter(card -> !before.playable().contains(card))
                .findFirst()
                .orElseThrow();
        game.type(offSuit + "\n");
        assertThat(game.said).singleElement().asString().startsWith("You must follow suit");
        String card = before.playable().get(1);
        game.type(offSuit + SpadesText.code(card).toLowerCase(Locale.ROOT) + "\n");
        assertThat(view(game).played()).contains(new PlayedCard(0, card));
    }

    @Test
    void aFinishedTrickStaysThoughTheNextCardHasBeenLed() {
        playUntil(
                game,
                () -> view(game).lastTrick() != null
                        && view(game).trick().isEmpty()
                        && !game.roomView().mayMove());
        step(game.advanceClock(600));
        assertThat(game.advanceClock(900).text()).contains("took the trick.", "╔═══╗");
        assertThat(game.advanceClock(200).text()).doesNotContain("took the trick.");
    }

    @Test
    void theLastTrickAndThenTheSheetComeBeforeTheNextDeal() {
        playUntil(game, () -> view(game).handNumber() == 2);
        assertThat(game.text()).contains("Hand 1 · to 300", "took the trick.");
        assertThat(game.advanceClock(TablePlayback.TRICK_MILLIS).text()).contains("Score sheet", "Hand 2 is dealt.");
        assertThat(game.press(ENTER).text()).contains("Hand 2 · to 300");
        assertThat(view(game).bids()).containsOnlyNulls();
        assertThat(game.said).isEmpty();
    }

    @Test
    void theResultWaitsForTheLastTrickAndTheSheetStays() {
        playUntil(game, () -> view(game).phase() == Phase.OVER);
        assertThat(game.screen().isAnimating()).isTrue();
        assertThat(game.advanceClock(60_000).text()).endsWith("""
                ╭─ Score sheet · to 300 ───────────────────────────────────────────────────────╮
                │                         We: You and Mary                  They: Jack and Ned │
                │ Hand       bid  took  bags points  score       bid  took  bags points  score │
                │    1         6     4     0    -60    -60         6     9     3    +63     63 │
                │    2         6     4     0    -60   -120         6     9     3    +63    126 │
                │                                                                              │
                │                                                                              │
                │ Each trick over the contract is a bag, worth 1 point.                        │
                │ Every tenth bag costs 100.                                                   │
                ╰──────────────────────────────────────────────────────────────────────────────╯
                """);
        assertThat(game.screen().isAnimating()).isFalse();
    }

    @Test
    void aWatcherSeesOnlyBacksAndAReplayEveryHand() {
        ScreenFixture watched = new ScreenFixture("spades", Map.of(), null);
        assertThat(watched.type("as\n").text()).contains("N-S", "│▒▒▒│").doesNotContainPattern("[♠♥♦♣]");
        Update first = watched.roomView().update();
        RoomView replayed = new RoomView(
                watched.roomView().room(),
                new Update(first.room(), 0, 0, first.toMove(), null, watched.viewOf(null), List.of(), null, null));
        assertThat(ScreenFixture.textOf(new SpadesScreen(watched), replayed)).isEqualTo("""
                ╭─────────────────────── Mary ────────────────────────╮ Hand 1 · to 300
                │       ♠ 10 3  ♥ K 6 3 2  ♣ 10 5 2  ♦ Q J 6 3        │             N-S     E-W
                │                                                     │ Score         0       0
                │                                                     │ Bags          0       0
                │ ▸ Jack                              Ned             │
                │                                                     │ Bid
                │                                                     │
                │ ♠ A                                 ♠ K Q 9 8 6 4   │
                │ ♥ Q 9 7 4                           ♥ A J 5         │
                │ ♣ K J 7 4                           ♣ 9 8 6         │
                │ ♦ A K 5 2                           ♦ 7             │
                ╰─────────────────── Anne  dealer ────────────────────╯

                                                  Jack to bid

                 ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮
                 │4  │ │8  │ │9  │ │10 │ │3  │ │Q  │ │A  │ │8  │ │10 │ │2  │ │5  │ │7  │ │J  │
                 │ ♦ │ │ ♦ │ │ ♦ │ │ ♦ │ │ ♣ │ │ ♣ │ │ ♣ │ │ ♥ │ │ ♥ │ │ ♠ │ │ ♠ │ │ ♠ │ │ ♠ │
                 ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯
                """);
    }

    @Test
    void theSheetExplainsAPenaltyForBags() {
        ScreenFixture timid = new ScreenFixture("spades", Map.of(), 0);
        List<Integer> bagsBefore = List.of(0, 0);
        while (view(timid).bags().get(1) >= bagsBefore.get(1)) {
            bagsBefore = view(timid).bags();
            if (view(timid).phase() == Phase.BIDDING) {
                timid.play(timid.roomView().update().toMove().get(0), new SpadesMove.Bid(1));
            } else {
                step(timid.advanceClock(10_000));
            }
        }
        assertThat(timid.advanceClock(TablePlayback.TRICK_MILLIS).text())
                .contains("Jack and Ned reached ten bags: -100.");
    }
}
