package dev.parlour.cli.roompage;

import static dev.parlour.cli.fullscreen.VirtualTerminal.creating;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.FullScreenTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ServerAddress;
import dev.parlour.client.SkippingTime;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.Server;
import dev.parlour.testing.TcpProxy;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two friends at full-screen terminals, who look away, come back and hit keys twice. */
class RoomOnScreenTest extends FullScreenTestBase {
    @AutoClose
    private final SkippingTime time = new SkippingTime();

    @Override
    protected Server startServer() {
        return Server.start(
                Catalog.installed(), time, "--memory", "--port", "0", "--bot-delay", "0", "--no-rate-limits");
    }

    private static void resign(VirtualTerminal terminal) {
        terminal.type("/").choose("Resign").choose("Yes, resign").await("you lose");
    }

    private static void bothMove(VirtualTerminal white, VirtualTerminal black) {
        white.await("Your move").type("e4\n");
        black.await("Your move").type("e5\n");
        white.await("e5").await("Your move");
    }

    /** Sends a line of chat and waits for it, after which all earlier requests have been answered. */
    private static String settle(VirtualTerminal terminal) {
        terminal.type("\tsettled\n\t").await(": settled").press(Key.Named.TAB);
        return terminal.until(screen -> !screen.contains("Say:"), "the chat to close");
    }

    @Test
    void aFriendIsToldTheTermsAndThatTheHostIsAwayAndTheHostIsCalledBack() {
        var anne = host("chess", TimeControl.ofPerMove(120));
        String code = anne.await("2 min a move, unrated")
                .await("may be away for 5 min")
                .roomCode();
        assertThat(anne.quit()).singleElement().asString().contains(code);
        time.skip(Duration.ofMinutes(5));
        var ben = open("Ben", VirtualTerminal.joining(code));
        ben.await("Waiting for Anne to come back").await("2 min a move").type("\tAre you there?\n");
        ben.await("Ben: Are you there?");

        anne = open("Anne", VirtualTerminal.NO_CHOICES).await("Chess waits for you · Ctrl-G: go");
        anne.press(Key.Named.GO).await("Your move").await("Ben: Are you there?");
        ben.await(Pattern.compile("Ben .guest.  2:00"));
    }

    @Test
    void aPlayerByCorrespondenceIsCalledToTheirMoveAtTheirNextVisit() {
        var anne = host("chess", TimeControl.ofPerMove(86_400));
        String code = anne.roomCode();
        // Ben's second request is taken up only once his first is wholly stored.
        open("Ben", VirtualTerminal.joining(code)).await("Anne").type("\tHello\n");
        anne.await("Ben: Hello").quit();

        anne = open("Anne", VirtualTerminal.NO_CHOICES).await("Chess: your move · Ctrl-G: go");
        assertThat(anne.press(Key.Named.GO).await("Pick a piece").screen()).doesNotContain("Ctrl-G");
    }

    @Test
    void aHostInTheMenusIsToldThatTheGameHasStarted() {
        var anne = host("chess", null);
        String code = anne.roomCode();
        anne.press(Key.Named.ESCAPE).await("The room stays open").choose("Battleship");
        open("Ben", VirtualTerminal.joining(code));
        anne.await("Chess has started · Ctrl-G: go").press(Key.Named.GO);
        assertThat(anne.await("Pick a piece").screen()).doesNotContain("Ctrl-G");
    }

    @Test
    void aHostInAnotherRoomOfAnotherRunIsToldThatAFriendWaits() {
        var anne = host("chess", null);
        String code = anne.roomCode();
        anne.quit();
        anne = open("Anne", creating("battleship", null, Level.EASY)).await("Start your carrier");
        open("Ben", VirtualTerminal.joining(code));
        anne.await("Your game of Chess is waiting for you.").press(Key.Named.GO).await("Pick a piece");
    }

    @Test
    void bothSidesSeeTheLimitsAndTheCountdownToAForfeit() {
        var anne = host("chess", null);
        var ben = guest(anne).await("No clock. A player may take 10 min over a move and be away for 1 min.");
        bothMove(anne, ben);
        ben.await(Pattern.compile("▸ Anne .guest.  \\((10:00|9:\\d\\d)\\)"));
        time.skip(Duration.ofSeconds(550));
        // The terminals' own clocks have not skipped, so a watcher joins to make the server send the room again.
        open("Cleo", VirtualTerminal.watching(anne.roomCode()));
        anne.await(Pattern.compile("Move within 0:\\d\\d, or you lose"));
        ben.await(Pattern.compile("Anne has 0:\\d\\d to move"));
        anne.type("d4\n").awaitGone("Move within");
        ben.quit();
        anne.await(Pattern.compile("Ben has 0:5\\d to come back, or forfeits"));
        time.skip(Duration.ofMinutes(1));
        assertThat(anne.await("you win (away too long)! They have left.").screen())
                .doesNotContain("R: play again");
    }

    @Test
    void anOfflinePlayersClockRunsOnBesideTheirCountdown() throws IOException {
        try (TcpProxy proxy = new TcpProxy(server.port())) {
            var settings = ClientSettings.of(ServerAddress.parse(proxy.address()));
            var anne = open(settings.withName("Anne"), creating("chess", new TimeControl(300, 0), null));
            bothMove(anne, guest(anne));
            proxy.goOffline();
            String face = anne.await("You are offline. The game waits ")
                    .await(Pattern.compile("▸ Anne .guest.  \\d:\\d\\d"))
                    .group();
            assertThat(anne.awaitGone(face).screen()).contains("Reconnecting", "▸ Anne [guest]  4:");
            proxy.forwardTo(server.port());
            anne.awaitGone("You are offline");
        }
    }

    @Test
    void aWatcherAndAnOldCodeFollowTheRematchAndTheChatGoesAlong() {
        var anne = host("chess", null);
        var ben = guest(anne).await("Their move");
        String first = anne.roomCode();
        var cleo = open("Cleo", VirtualTerminal.watching(first)).await("Watching");
        cleo.press(Key.Named.TAB).await("Only other watchers hear you").type("psst\n");
        cleo.await("Cleo [guest] (to watchers): psst");
        anne.type("\tGood luck\n");
        resign(anne);
        anne.type("r");
        ben.await("Rematch? Press R.").type("r").await("Your move");
        String second = ben.roomCode();
        cleo.await("Chess · " + second).await("Watching");

        ben.quit();
        ben = open("Ben", VirtualTerminal.joining(first)).await("Chess · " + second);
        assertThat(ben.await("Your move").await("Anne: Good luck").screen()).doesNotContain("psst");
    }

    @Test
    void aDoubledKeyNeitherWithdrawsAnOfferNorResigns() {
        var anne = host("chess", null);
        var ben = guest(anne);
        bothMove(anne, ben);
        anne.type("/").type(anne.numberOf("Offer a draw").repeat(5));
        assertThat(settle(anne)).contains("You have offered a draw.", "Pick a piece, or type a move ›\n");
        anne.type("/").type(anne.numberOf("Resign").repeat(5)).await("Give the game up?");
        anne.press(Key.Named.ESCAPE).type("\n".repeat(30));
        assertThat(settle(anne)).contains("Your move", "Pick a piece");
    }

    @Test
    void aDoubledKeyFiresNoShot() {
        var anne = open("Anne", creating("battleship", null, Level.EASY));
        anne.await("Start your carrier").type("r").await("Your shot!").press(Key.Arrow.DOWN);
        anne.await("Fire at B1").type("/").await("Back to the game").type("\n\n");
        assertThat(settle(anne)).contains("Fire at B1").doesNotContainPattern("You +B1");
    }

    @Test
    void aHeldKeyMakesOneChoiceInAShootout() {
        var anne = open("Anne", creating("shootout", null, Level.EASY));
        anne.await("Name your team").type("Rovers\n11111").await("Heads").type("1".repeat(30));
        anne.awaitGone("Heads").type("x").await("Phase 1 of 5");
        assertThat(settle(anne)).contains("Phase 1 of 5", "Your move", "0 - 0");
    }

    @Test
    void aHeldEnterStillStepsAWorldOn() {
        var anne = open("Anne", creating("life", null, null));
        anne.await("What lives in it?").type("31").await("View the world").type("2");
        anne.type("\n".repeat(7)).await("Generation 7");
    }

    @Test
    void aGameCanBeAbortedUntilBothHaveMoved() {
        var anne = host("chess", null);
        var ben = guest(anne);
        anne.await("Your move").type("e4\n");
        ben.await("Your move").type("/").choose("Abort").choose("Yes, abort");
        anne.await("no result (called off)").type("r");
        ben.await("Press R").type("r");
        bothMove(ben, anne);
        assertThat(ben.type("/").await("Resign").screen()).doesNotContain("Abort");
    }

    @Test
    void offersAndTheirRefusalsAreSeenWhereverThePlayerIs() {
        var anne = host("chess", null);
        var ben = guest(anne);
        bothMove(anne, ben);
        anne.press(Key.Named.TAB).await("Say:");
        ben.type("/").choose("Offer a draw").await("You have offered");
        assertThat(anne.await("Ben offers a draw.").screen()).contains("Say:");
        anne.press(Key.Named.ESCAPE).awaitGone("Say:").press(Key.Named.ESCAPE);
        anne.await("Chess: a draw? · Ctrl-G").press(Key.Named.GO).type("d4\n");
        assertThat(settle(ben.await("Your move"))).contains("Your offer of a draw was declined.");

        resign(ben);
        ben.type("r");
        anne.await("Rematch? Press R.").type("/").choose("Decline the rematch");
        ben.await("Rematch declined.");
    }

    @Test
    void aBotsRefusalIsSeen() {
        var anne = open("Anne", creating("chess", null, Level.EASY)).await("Your move");
        anne.type("/").choose("Offer a draw").await("Your offer of a draw was declined.");
    }

    @Test
    void chatAndRematchWorkLongAfterTheEnd() {
        var anne = host("chess", null);
        var ben = guest(anne).await("Their move");
        resign(anne.await("Your move"));
        ben.await("you win");
        time.skip(Duration.ofMinutes(11));
        anne.type("\tStill there?\n");
        ben.press(Key.Named.TAB)
                .await("Anne: Still there?")
                .press(Key.Named.TAB)
                .await("R: play again")
                .type("r");
        anne.await("Rematch? Press R.").type("r").await("Their move");
    }

    @Test
    void aRemarkAboutTheTurnGoesWhenTheTurnChanges() {
        var anne = host("chess", null);
        var ben = guest(anne).await("Their move").type("e1\n").await("is your opponent's");
        anne.await("Your move").type("e4\n");
        assertThat(ben.await("Your move").screen()).doesNotContain("is your opponent's");
    }

    @Test
    void theHintAfterPlacingAShipIsNoComplaint() {
        var anne = open("Anne", creating("battleship", null, Level.EASY));
        anne.await("Start your carrier").type("j2\n");
        assertThat(anne.await("Start your battleship").screen())
                .contains("A ship lies at J2")
                .doesNotContain("No room");
    }

    @Test
    void aNewNameAndAFlagReachTheOtherSide() {
        var anne = open("Anne 🇬🇧", creating("chess", null, null));
        // The emulator keeps only the first code point of a cell, which here is the first half of the flag.
        var ben = guest(anne).await("Anne 🇬 [guest]");
        ben.press(Key.Named.ESCAPE).choose("Name and account");
        ben.choose("Choose a name").type("Benedict\n");
        anne.await("Benedict [guest]");
    }

    @Test
    void chatMovesAndPromptsCanBeEdited() {
        var anne = host("chess", null);
        var ben = guest(anne).await("Their move");
        anne.await("Your move").type("\tjunk\u0015god luck all\u0017\u0001").press(Key.Arrow.RIGHT);
        anne.type("o\u0005Ben\n");
        ben.await("Anne: good luck Ben");
        anne.type("d4").press(Key.Arrow.LEFT, Key.Named.BACKSPACE).type("e\n");
        ben.await(Pattern.compile("1\\. ›e4"));
    }

    @ParameterizedTest
    @CsvSource({
        "battleship, Start your carrier at A1",
        "chess, Pick a piece",
        "life, Room ",
        "life-duel, turns left",
        "shootout, Full-back"
    })
    void everyGameFitsTwentyThreeRows(String game, String lastRow) {
        var anne = open("Anne", creating(game, null, game.equals("life") ? null : Level.EASY));
        anne.await(lastRow);
        anne.resize(80, 22).await("needs 80×23").resize(80, 23);
        List<String> rows =
                anne.await(lastRow).await("Tab: chat").screen().lines().toList();
        assertThat(rows).hasSize(23).last().asString().contains("Tab: chat");
    }
}
