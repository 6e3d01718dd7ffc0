package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Two people and two bots at the card table, with a deal that differs at each run. */
class SpadesIT extends RoomTestBase {

    private static final Duration PAST_THE_AWAY_LIMIT = Duration.ofSeconds(61);

    private final StringBuilder notPlayed = new StringBuilder();

    @Test
    void partnersFinishAGameThoughAStandInPlaysForOneOfThemForAWhile() {
        create("'game':'spades','options':{'hands':1,'turnSeconds':90},'bots':[null,'easy',null,'easy']");
        anne.visit(link()).find("[data-status=waiting]");
        friendTab = guest("Ben", server.url(""));
        anne.visit(link()).see(".seat[data-place=top]", seat -> seat.contains("Anne") && seat.contains("partner"));
        assertThat(cardsInHand()).isEqualTo(13);

        nextToMove().see("Nil is a bid to take no trick").findInView(".turn-timer");
        anne.findInView(".hand button:last-child");
        anne.click(".hand button")
                .see("Cards are played once everyone has bid.")
                .inspect("spades-bidding");
        // A low contract keeps the sides from failing by equal amounts, which would call for another hand.
        anne.press("2").press("Bid 2").gone(".bid-form");
        nextToMove().see(".seat[data-place=top]", seat -> seat.contains("bid 2"));
        server.skip(Duration.ofSeconds(91));
        anne.see("Time ran out. You bid");

        friend().visit("about:blank");
        host().see(".seat[data-place=top]", seat -> seat.contains("away"));
        assertThat(anne.overlap(".alert.countdown", ".hand")).isFalse();
        server.skip(PAST_THE_AWAY_LIMIT);
        anne.see(".seat[data-place=top]", seat -> seat.contains("stand-in"));
        for (int trick = 0; trick < 3; trick++) {
            playACard();
        }
        anne.find(MY_TURN + " .hand .legal");
        anne.inspect("spades-playing").press("Last trick").see(".last-trick", text -> text.contains("took the trick"));
        assertThat(anne.all(".last-trick .playing-card")).hasSize(4);

        friend().visit(link()).find(".hand");
        assertThat(cardsInHand()).as("what the stand-in left").isBetween(9, 10);
        host().see(".seat[data-place=top]", seat -> !seat.contains("stand-in"));
        for (int left = cardsInHandOf(hostTab) + cardsInHandOf(friendTab); left > 0; left--) {
            nextToMove();
            playACard();
        }
        anne.see(".score-sheet", sheet -> sheet.contains("After hand 1")).see("On points, after the last hand");
        assertThat(anne.inspect("spades-scored").find(".outcome h2").getText()).contains("win");
    }

    /** Goes to the tab of whichever person is to move, once the bots have moved. */
    private Browser nextToMove() {
        return anne.waitFor(
                "a person's turn",
                () -> List.of(hostTab, friendTab).stream()
                        .anyMatch(tab -> !anne.in(tab).all(MY_TURN).isEmpty()));
    }

    /** Plays by keyboard, after Esc has skipped what the table has yet to show. */
    private void playACard() {
        // A card that has been played stays in the hand until the table shows that, and then its button goes.
        anne.find(MY_TURN + " .hand button" + notPlayed).sendKeys(Keys.ESCAPE);
        String card = anne.find(".hand .legal").getDomAttribute("data-card");
        anne.find("[data-card='" + card + "']").sendKeys(Keys.ENTER);
        anne.gone("[data-card='" + card + "'].legal");
        notPlayed.append(":not([data-card='").append(card).append("'])");
    }

    private int cardsInHandOf(String tab) {
        anne.in(tab);
        return cardsInHand();
    }

    private int cardsInHand() {
        return anne.all(".hand button").size();
    }
}
