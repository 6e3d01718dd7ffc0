package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class LifeDuelIT extends BrowserTestBase {

    private static final String MY_TURN = ".room[data-may-move=true]";

    /** Notes each position that the server sends, and for how long each stays on the screen. */
    private static final String TIME_POSITIONS = """
            window.read = (when) => [...document.querySelectorAll(".cells button")].map((cell) => cell.dataset[when]).join("");
            window.shownFor = {};
            window.generations = [];
            const clone = structuredClone; // The page copies each update once it is whole.
            window.structuredClone = (update) => {
              const message = clone(update);
              if (message?.view) generations.push(message.view.rows.join(""));
              return message;
            };
            let [shown, since] = [read("now"), performance.now()];
            new MutationObserver(() => {
              shownFor[shown] = (shownFor[shown] ?? 0) + performance.now() - since;
              [shown, since] = [read("now"), performance.now()];
            }).observe(document.querySelector(".cells"), { subtree: true, attributes: true });
            """;

    @Test
    void movesLeadWhereTheirPreviewsSaidAndTheGameIsPlayedOut() {
        open("/play/life-duel").press("Normal").press("Play").find(MY_TURN + " .cells");
        anne.run(TIME_POSITIONS);

        tapAheadOn("[data-now='.'][data-next='1']", "is not born yet");
        tapAheadOn("[data-now='1'][data-next='.']", "is still alive");

        anne.click(".cells [data-now='.']").see("pick two of your cells");
        List<WebElement> mine = anne.all(".cells [data-now='0']");
        mine.get(0).click();
        mine.get(mine.size() - 1).click();
        anne.see("Give birth at").inspect("life-duel-birth");
        confirmAsPreviewed();

        anne.find(".cells [data-now='1']").sendKeys(Keys.ENTER);
        anne.see("The board shows what would follow");
        confirmAsPreviewed();

        while (anne.all(".outcome").isEmpty()) {
            play("Pass");
        }
        assertThat(anne.find(".outcome").getText()).containsAnyOf("By extinction", "On population");
        anne.inspect("life-duel-over");
    }

    private void tapAheadOn(String cell, String explanation) {
        anne.press("Next generation only").click(".ahead .cells " + cell).see(explanation);
        assertThat(anne.all(".ahead, .cells .birth, .cells .kill")).isEmpty();
    }

    private void confirmAsPreviewed() {
        Object preview = anne.run("return read('next')");
        play("Confirm");
        anne.gone(".paused");
        assertThat(anne.run("return shownFor[arguments[0]] > 1000", preview))
                .as("the previewed board stays for a second, though the bot answers at once")
                .isEqualTo(true);
        assertThat(anne.run("return generations.includes(arguments[0])", preview))
                .as("the server's generation is the one previewed")
                .isEqualTo(true);
    }

    private void play(String button) {
        String turn = anne.find(".room").getDomAttribute("data-turn");
        anne.press(button).find(MY_TURN + ":not([data-turn='" + turn + "']), .outcome");
    }
}
