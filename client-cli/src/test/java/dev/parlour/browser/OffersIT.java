package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Draws, rematches and chat reach a player on a small screen, and outlast reloads and pauses. */
class OffersIT extends RoomTestBase {

    @Test
    void offersRefusalsChatAndTheResultAreAllOnTheScreen() {
        start("'game':'chess'");
        anne.click("[data-square=e2]").click("[data-square=e5]").see("pawn").find(".toast");
        move("e2", "e4");
        assertThat(anne.all(".toast")).isEmpty();
        anne.find(".typed input").sendKeys("d4\n");
        anne.see("Premove d4").click(".queued button").gone(".queued");
        anne.press("Offer a draw").see("You have offered a draw.");
        chat("Shall we?");

        friend().reload();
        seeInView(".alert.offer", "Anne offers a draw.*");
        seeInView(".alert.unread", "Anne \\(guest\\) Shall we\\?.*");
        anne.press("Reply").gone(".alert.unread").inspect("draw-alert");
        scrollTo(".masthead");
        alertsLeaveTheMastheadAndTheBannerClear();
        move("e7", "e5");
        host();
        seeInView(".alert", "Your offer of a draw was declined.*");
        assertThat(anne.text()).doesNotContain("Abort");
        move("d2", "d4").gone(".alert").press("Offer a draw");
        friend().press("Decline");
        host().see("was declined");
        scrollTo(".room-actions").press("Offer a draw").see("You can offer again after your next move.");

        request("Annie", "{'type':'ping'}");
        friend();
        seeInView(".players", ".*Annie\nguest.*");
        anne.reload().see("Shall we?");
        scrollTo(".chat");
        host().press("Resign").press("Yes, resign");
        friend();
        seeInView(".outcome", "You win!.*");
    }

    private void alertsLeaveTheMastheadAndTheBannerClear() {
        assertThat(anne.overlap(".alerts", ".masthead")).isFalse();
        assertThat(anne.overlap(".alerts", ".players")).isFalse();
        try (LibraryPlayer ben = LibraryPlayer.withToken(server, friendToken());
                LibraryPlayer cleo = new LibraryPlayer(server, "Cleo")) {
            String other = cleo.list("chess");
            ben.join(other);
            anne.find(".game-alert");
            for (int width : new int[] {1280, 360}) {
                anne.setViewport(width, 640, "light");
                anne.run("scrollTo(0, 150)");
                assertThat(anne.overlap(".alerts", ".game-alert")).isFalse();
            }
            anne.press("Hide").afterAPause();
        }
    }

    private String friendToken() {
        return (String) anne.run("return sessionStorage['parlour.token']");
    }

    @Test
    @Tag("slow")
    void linksWatchersAndChatFollowRematchesEvenAfterALongPause() {
        start("'game':'chess'");
        chat("Good luck");
        String watcher = guest("Cleo", server.url(""));
        open("/watch/" + code).see("Good luck").see("Only other watchers hear you");
        chat("Go on, Ben").see("Cleo (guest, to watchers) Go on, Ben");
        host().press("Abort").see("The game was called off");
        anne.in(watcher).see("The players hear you too.");

        server.skip(Duration.ofMinutes(11));
        host();
        chat("Another?");
        anne.in(watcher).see("Another?");
        friend().see("Another?");
        scrollTo(".chat");
        host().press("Play again");
        friend();
        seeInView(".alert.offer", "Anne offers a rematch.*");
        anne.click(".alert.offer button:last-child");
        host().see("Your offer of a rematch was declined.");
        scrollTo(".masthead").press("Play again");
        friend().press("Accept the rematch").see("Your turn").see("Good luck");
        anne.in(watcher).see("Waiting for Ben");

        friend().press("Abort").press("Play again");
        host().press("Accept the rematch").see("Your turn");
        String newest = anne.address();
        assertThat(friend().visit(link()).see("Waiting for Anne").address()).isEqualTo(newest);
        assertThat(anne.in(watcher).visit(link()).see("You are watching.").address())
                .isEqualTo(newest.replace("/r/", "/watch/"));
    }

    @Test
    void aCorrespondenceGameShowsDaysAndKeepsAnOfferForWhoeverIsAway() {
        start("'game':'chess','clock':{'perMove':172800}").see("2 days a move");
        move("e2", "e4");
        friend();
        move("e7", "e5");
        seeInView(".plate.moving .clock", "1d 23h");
        seeInView(".plate:not(.moving) .clock", "2d 0h");
        anne.press("Resign").press("Yes, resign").see("By resignation").visit("about:blank");
        host().find(".plate.away");
        anne.press("Play again").see("The offer stands until it is answered").click(".brand");

        guest("Cleo", server.url(""));
        anne.visit(link()).see("By resignation").see("Replay").find(".chess");
        friend().visit(link()).see("Anne offers a rematch.").inspect("standing-offer");
        anne.press("Accept the rematch").see("Your turn");
    }

    @Test
    void aResignationShowsAtOnceWhileABoardIsStillTellingAPlay() {
        create("'game':'shootout','bot':'easy'");
        anne.visit(link()).press("Take the field").see("Call the toss");
        // Stops the animation of the play, which uses the page's only timers of over a second.
        anne.run("const set = setTimeout; setTimeout = (task, ms) => ms > 1000 || set(task, ms)");
        anne.press("Heads").see("The coin is in the air").press("Resign").press("Yes, resign");
        seeInView(".outcome", ".*By resignation.*");
    }

    @Test
    void aRatedGameMarksProvisionalRatings() {
        hostTab = guest("Anne", server.url(""));
        open("/play/chess/quick");
        friendTab = guest("Ben", server.url(""));
        open("/play/chess/quick").see("you · guest · 1500?");
        if (host().see("1500?").all(MY_TURN).isEmpty()) {
            String white = friendTab;
            friendTab = hostTab;
            hostTab = white;
        }
        host();
        move("e2", "e4");
        friend();
        move("e7", "e5").press("Resign").press("Yes, resign");
        seeInView(".outcome", ".*Your rating is now 1338\\? \\(−162\\).*provisional.*");
        anne.inspect("rated");
    }
}
