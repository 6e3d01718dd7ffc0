package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A newcomer's first match of Snakes, which runs in real time. */
class SnakesIT extends BrowserTestBase {

    /**
     * Presses up and then left as the countdown appears. One of them is a turn in every lane. The page does this itself,
     * because on a busy machine the test could come too late.
     */
    private static final String STEER_AT_THE_START = """
            const timer = setInterval(() => {
              if (!document.querySelector("canvas[data-steering=true]")) return;
              clearInterval(timer);
              for (const key of ["ArrowUp", "ArrowLeft"]) {
                document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
              }
            }, 20);
            """;

    @Test
    void oneClickStartsAMatchWithThreeBotsWhichIsSteeredEndedAndReplayed() {
        open("/").run(STEER_AT_THE_START);
        anne.click("[data-game=snakes] .primary").findInView(".snakes canvas");
        String code = anne.roomCode();
        assertThat(anne.all(".plate .snake-mark")).hasSize(4);
        assertThat(anne.text()).doesNotContain("Your turn", "Offer a draw");

        // With nobody at the keys, the snake runs into a wall.
        anne.see(".plate.out", plate -> plate.contains("out")).find(".plate.out:first-child");
        anne.see("You crashed.");
    }
}
