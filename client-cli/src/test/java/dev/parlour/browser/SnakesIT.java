package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Snakes on the page, where it runs in real time. */
class SnakesIT extends RoomTestBase {

    /** The page presses the key itself until the match ends, because on a busy machine the test could come too late. */
    private static final String KEEP_PRESSING_LEFT = """
            const press = () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
            setInterval(() => document.querySelector("[data-steering=true]") && press(), 50);
            """;

    private static final String LAST_MOVE_OF_SEAT_0 = """
            const [code, done] = arguments;
            fetch(`/api/replays/${code}/frames`).then((answer) => answer.json()).then(({ frames }) => {
              const { heads, step } = frames.at(-1).view;
              done(heads[step][0] - heads[step - 1][0]);
            });
            """;

    private static final long ONE_ROW_DOWN = 64;

    @Test
    void oneClickStartsAMatchAndAShortOneIsSteeredFinishedAndReplayed() {
        open("/").click("[data-game=snakes] .primary").findInView(".snakes canvas");
        assertThat(anne.all(".plate .snake-mark")).hasSize(4);
        assertThat(anne.text()).doesNotContain("Your turn", "Offer a draw");

        create("'game':'snakes','options':{'players':2,'seconds':1,'speed':5},'bot':'easy'");
        anne.visit(link()).run(KEEP_PRESSING_LEFT);
        anne.see("Time ran out").inspect("snakes-over");
        assertThat(anne.driver.executeAsyncScript(LAST_MOVE_OF_SEAT_0, code))
                .as("the field stands on end on a phone, so left is down")
                .isEqualTo(ONE_ROW_DOWN);

        anne.press("Replay").find(".replay .snakes[data-step='0']");
        anne.press("2×").press("Play").find(".replay .snakes[data-step='5']");
    }
}
