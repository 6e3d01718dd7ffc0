package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A double click in a room sends one request, and its second half lands on nothing. */
class RoomDoubleClickIT extends RoomTestBase {

    /** Notes the type of each request, or the kind of each move, that the page sends from now on. */
    private static final String RECORD = """
            window.sent = [];
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
              const { type, move } = JSON.parse(text);
              if (type !== "ping") sent.push(move?.kind ?? type);
              if (!window.stalled) send.call(this, text);
              else window.resume = () => send.call(this, text);
            };
            """;

    /** Clicks a button whose handler takes longer than a double click, and says whether the next click would reach it. */
    private static final String SLOW_CLICK = """
            const [button, gap, done] = arguments;
            button.scrollIntoView({ block: "center" });
            const { x, y, width, height } = button.getBoundingClientRect();
            const [clientX, clientY] = [x + width / 2, y + height / 2];
            button.addEventListener("click", () => {
              for (const end = performance.now() + 600; performance.now() < end; );
            });
            button.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true, clientX, clientY }));
            setTimeout(() => done(button.contains(document.elementFromPoint(clientX, clientY))), gap);
            """;

    @Test
    void theRoomsOwnButtonsCountOnce() {
        start("'game':'chess'");
        record().doublePress("Offer a draw").see("You have offered a draw.");
        anne.doublePress("Withdraw the offer").see("Offer a draw");
        assertSent("draw", "draw");
        anne.doublePress("Resign").see("Give the game up?").press("No, play on");
        doubleTap(".room-actions .row button:last-child");
        anne.see("Give the game up?");
        anne.pressKeys(Keys.ENTER);
        anne.see("Resign").find(".chat input").sendKeys("Hello");
        anne.doublePress("Send").click("[data-square=e2]").doubleClick("[data-square=e4]");
        anne.doublePress("Abort").doublePress("Play again").see("Rematch offered");
        assertSent("chat", "move", "abort", "rematch");

        Object exposed = anne.afterAPause()
                .driver
                .executeAsyncScript(SLOW_CLICK, anne.find(".aside summary"), DoublePress.GAP.toMillis());
        assertThat(exposed).as("a slowly handled click can be repeated").isEqualTo(false);
    }

    @Test
    void eachGamesButtonsCountOnceAndQuickPlayStillWorks() {
        play("'game':'battleship','options':{'board':'mini'},'bot':'easy'");
        anne.doublePress("Begin the battle").find(MY_TURN + " .battle");
        assertThat(sent()).containsOnly("place");
        doubleTap(".far [data-at=B2]");
        assertSent("fire");
        assertThat(anne.all(".toast")).isEmpty();

        play("'game':'life-duel','bot':'easy'");
        anne.doublePress("Pass");
        assertSent("pass");

        play("'game':'life'");
        anne.doublePress("Scatter cells").doublePress("Run").see("Pause");
        assertSent("randomize", "run");
        anne.doublePress("Pause").see("Run").doublePress("Step");
        anne.waitFor("two steps", () -> anne.run("return sent.length").equals(3L));
        assertSent("pause", "step", "step");

        play("'game':'shootout','bot':'easy'");
        anne.doublePress("Take the field").doublePress("Heads").doublePress("Skip");
        assertSent("team", "choose");
        // On a slow line, a click on a second choice must not answer the next question.
        anne.run("stalled = true");
        anne.click(".question button").click(".question button:last-child");
        anne.run("stalled = false; resume()");
        anne.find(".skip");
        assertSent("choose");
    }

    private void play(String fields) {
        create(fields);
        anne.visit(link()).find(MY_TURN);
        record();
    }

    private Browser record() {
        anne.run(RECORD);
        return anne;
    }

    /** Gives what has been sent since the last call. */
    private List<String> sent() {
        return ((List<?>) anne.run("return sent.splice(0)"))
                .stream().map(String::valueOf).toList();
    }

    private void assertSent(String... requests) {
        assertThat(sent()).containsExactly(requests);
    }

    private void doubleTap(String selector) {
        anne.afterAPause();
        anne.run("arguments[0].scrollIntoView({ block: 'center' })", anne.find(selector));
        DoublePress.tap(anne.driver, anne.find(selector));
    }
}
