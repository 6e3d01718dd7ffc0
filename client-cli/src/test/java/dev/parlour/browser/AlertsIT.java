package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Sounds, the title and notifications. The browser's own audio and notifications run, and a script notes their use. */
class AlertsIT extends BrowserTestBase {
    /** A driven tab is never hidden, so that is pretended. */
    private static final String SPY = """
            window.notes = [];
            window.notices = [];
            const start = OscillatorNode.prototype.start;
            OscillatorNode.prototype.start = function (when) { notes.push(this.frequency.value); start.call(this, when); };
            window.Notification = class extends Notification {
              constructor(title, options) {
                if (window.android) throw new TypeError("Illegal constructor");
                super(title, options);
                notices.push(this);
              }
            };
            window.hide = (hidden) => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
            };
            """;

    private static final String MENU = ".alert-settings";
    private static final String NOTIFY = "Notify me when this tab is hidden";
    private static final long TURN_NOTE = 660;
    private static final long HURRY_NOTE = 988;

    private Browser spyOn(String path) {
        anne.devTools("Browser.grantPermissions", Map.of("permissions", List.of("notifications")));
        anne.devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", SPY));
        return open(path);
    }

    private void allowNotifications() {
        anne.click(MENU)
                .press(NOTIFY)
                .waitFor("the choice", () -> "true".equals(anne.run("return localStorage['parlour.notifications']")));
    }

    private void await(String script, Object expected) {
        anne.waitFor(script + " to be " + expected, () -> expected.equals(anne.run("return " + script)));
    }

    private static String host(LibraryPlayer ben, TimeControl clock) {
        return ((ServerMessage.Room) ben.ask(new ClientMessage.Create("chess", null, clock, null, 0, null, null)))
                .room();
    }

    private static void play(LibraryPlayer player, String code, String move) {
        player.move(code, Map.of("kind", "move", "text", move));
    }

    private void move(String from, String to) {
        anne.click(RoomTestBase.MY_TURN + " [data-square=" + from + "]").click("[data-square=" + to + "]");
        anne.gone(RoomTestBase.MY_TURN);
    }

    @Test
    void aTurnAndALowClockSoundAndNotifyUnlessMuted() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            String code = host(ben, new TimeControl(3000, 0));
            spyOn("/r/" + code).find("[data-status=playing]");
            allowNotifications();
            anne.inspect("alert-settings").pressKeys(Keys.ESCAPE).run("notes.length = 0");
            play(ben, code, "e4");
            await("notes", List.of(TURN_NOTE));
            assertThat(anne.run("return notices.length"))
                    .as("in a tab that is seen")
                    .isEqualTo(0L);
            move("e7", "e5");

            anne.click(".brand").gone(MENU).run("hide(true)");
            play(ben, code, "d4");
            anne.see("It is your turn in Chess against Ben").seeInTitle("Your turn in another game");
            await("notices.map((each) => each.title + ': ' + each.body)", List.of("Your turn: Chess"));
            anne.run("notices[0].dispatchEvent(new Event('click'))");
            anne.arriveAt("/r/" + code).find(RoomTestBase.MY_TURN);

            // The page learns of the skipped time when it enters the room again.
            server.skip(Duration.ofSeconds(2945));
            anne.click(".whoami").press("Go to the game").seeInTitle("Time is short");
            await("notes", List.of(TURN_NOTE, TURN_NOTE, HURRY_NOTE, HURRY_NOTE, HURRY_NOTE));
            anne.run("hide(false)");
            anne.seeInTitle("Your turn!").click(MENU).press("Play sounds").reload();

            anne.click(MENU + "[aria-label*=muted]").find(RoomTestBase.MY_TURN);
            anne.run("hide(true)");
            ben.ask(new ClientMessage.Resign(code));
            await("notices.at(-1)?.title", "You win!");
            assertThat(anne.run("return notes")).isEqualTo(List.of());
        }
    }

    @Test
    void aTurnByCorrespondenceIsToldInAGameThatTheTabHasNotOpened() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            String code = host(ben, TimeControl.ofPerMove(86_400));
            spyOn("/r/" + code).find("[data-status=playing]");
            open("/account").see("Register").click("h1");
            play(ben, code, "e4");
            anne.see("It is your turn in Chess against Ben").seeInTitle("Your turn");
            await("notes", List.of(TURN_NOTE));
            anne.press("Hide").gone(".game-alert");
            try (LibraryPlayer onHerPhone = LibraryPlayer.withToken(server, anne.token())) {
                onHerPhone.join(code);
                anne.click(".brand").see(".unfinished", text -> text.contains("Your turn"));
                play(onHerPhone, code, "e5");
            }
            anne.see(".unfinished", text -> !text.contains("Your turn"));
            play(ben, code, "d4");
            anne.see("It is your turn in Chess against Ben");

            ben.ask(new ClientMessage.Ping()); // It is answered once the turn is stored.
            anne.reload().see(".unfinished", text -> text.contains("Your turn")).inspect("your-turn");
            assertThat(anne.all(".game-alert")).isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void aChallengeIsToldOnceOverTwoTabsAlsoWhereOnlyAWorkerMayNotify() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            spyOn("/account")
                    .fill("register", "Anne", "a long secret")
                    .press("Register")
                    .see("You are registered");
            allowNotifications();
            anne.run("hide(true)");
            String first = anne.tab();
            String second = anne.openTab(server.url("/account"));
            spyOn("/account").click(MENU).run("hide(true)");

            ben.ask(new ClientMessage.Challenge("anne", "chess", null, null, null, null, null));
            anne.seeInTitle("You are challenged").in(first).seeInTitle("You are challenged");
            anne.waitFor("a notification", () -> total("notices.length", first, second) > 0);
            assertThat(anne.text()).doesNotContain("A seat is kept");
            assertThat(total("notices.length", first, second)).isOne();
            assertThat(total("notes.length", first, second))
                    .as("the notes of one tune")
                    .isEqualTo(4);
            for (String tab : List.of(first, second)) {
                anne.in(tab).run("notices[0]?.dispatchEvent(new Event('click'))");
                assertThat(anne.see("Decline").address())
                        .as("a click accepts nothing")
                        .endsWith("/account");
            }

            List.of(first, second).forEach(tab -> anne.in(tab).run("window.android = true"));
            try (LibraryPlayer cleo = new LibraryPlayer(server, "Cleo")) {
                cleo.ask(new ClientMessage.Challenge("anne", "chess", null, null, null, null, null));
                await(
                        "navigator.serviceWorker.getRegistration('/assets/alerts/').then((worker) => worker?.getNotifications())"
                                + ".then((all) => all?.at(-1)?.title)",
                        "Cleo challenges you");
            }
        }
    }

    private long total(String count, String... tabs) {
        long sum = 0;
        for (String tab : tabs) {
            sum += (Long) anne.in(tab).run("return " + count);
        }
        return sum;
    }
}
