package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.RunningCommand;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ReplayIT extends BrowserTestBase {

    /** Steps forward and waits for that frame within the page, as a game may have 200 of them. */
    private static final String STEP_TO = """
            const [step, done] = arguments;
            document.querySelector("[aria-label='Step forward']").click();
            const wait = () => (document.querySelector(`[data-frame="${step}"]`) ? done() : setTimeout(wait));
            wait();
            """;

    @Test
    void aFinishedGameIsSteppedThroughByButtonsKeysSliderAndItself() {
        String code;
        try (LibraryPlayer white = new LibraryPlayer(server, "Anne");
                LibraryPlayer black = new LibraryPlayer(server, "Ben")) {
            var create = new ClientMessage.Create("chess", null, new TimeControl(300, 0), null, null, null, null);
            code = ((ServerMessage.Room) white.ask(create)).room();
            black.join(code);
            white.playChess(code, black, "e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7");
        }
        open("/replay/" + code).see("The start").see("Anne wins").see("5:00");
        String opening = anne.find(".table").getDomProperty("innerHTML");

        anne.click("[aria-label='Step forward']").see("Step 1 of 7 · Anne");
        anne.pressKeys(Keys.ARROW_RIGHT);
        anne.see("Step 2 of 7 · Ben");
        anne.find("[aria-label=Position]").sendKeys(Keys.END);
        anne.see("Step 7 of 7").see("Game over").inspect("replay");
        assertThat(anne.find(".table").getDomProperty("innerHTML")).isNotEqualTo(opening);

        anne.click("[aria-label='Step back']").see("Step 6 of 7").see("Waiting for Anne");
        anne.click("[aria-label='First position']").see("The start");
        anne.press("Fast").press("Play").see("Step 7 of 7");

        theArrowsStepWhateverWasLastClicked();
        listedMovesLeadToTheirSteps();
        theControlsLeaveTheBoardClearOnAPhone();
    }

    private void theArrowsStepWhateverWasLastClicked() {
        anne.press("Slow");
        anne.pressKeys(Keys.ARROW_LEFT);
        anne.see("Step 6 of 7");
        assertThat(anne.find(".choice :checked + span").getText()).isEqualTo("Slow");
        anne.click("[data-square=d4]");
        anne.pressKeys(Keys.ARROW_LEFT);
        anne.see("Step 5 of 7");
    }

    private void listedMovesLeadToTheirSteps() {
        anne.press("e5").see("Step 2 of 7");
        assertThat(anne.find(".sheet [aria-current]").getText()).isEqualTo("e5");
        anne.press("Nf6").see("Step 6 of 7");
    }

    private void theControlsLeaveTheBoardClearOnAPhone() {
        for (int[] screen : new int[][] {{360, 640}, {740, 360}}) {
            anne.setViewport(screen[0], screen[1], "light");
            anne.run("scrollTo(0, 0); document.querySelector('.table').scrollTo(0, 0)");
            anne.findInView(".transport");
            anne.findInView(".squares");
            assertThat(anne.overlap(".room-actions", ".squares")).isFalse();
        }
    }

    @Test
    @Tag("slow")
    void theOtherGamesAreSteppedThroughToTheirEnd() throws Exception {
        for (String game : List.of("battleship", "shootout", "life-duel")) {
            open("/replay/" + playedByBots(game));
            int first = Integer.parseInt(anne.find(".replay").getDomAttribute("data-frame"));
            // In Battleship each bot first places its fleet, in one move.
            assertThat(first).as("the first step shown of %s", game).isEqualTo(game.equals("battleship") ? 2 : 0);
            String opening = anne.find(".table").getText();
            int last = Integer.parseInt(anne.find("[aria-label=Position]").getDomProperty("max"));
            assertThat(last).as("steps of %s", game).isGreaterThan(1);

            for (int step = first + 1; step <= last; step++) {
                anne.driver.executeAsyncScript(STEP_TO, step);
            }

            anne.see("Step %d of %d".formatted(last, last)).see("Game over").inspect("replay-" + game);
            assertThat(anne.find(".table").getText()).as(game).isNotEqualTo(opening);
            anne.setViewport(360, 640, "light");
            assertThat(anne.overlap(".room-actions", ".table")).as(game).isFalse();
            anne.setViewport(1280, 800, "light");
        }
    }

    private String playedByBots(String game) throws Exception {
        RunningCommand bot = new RunningCommand(
                false, "bot --level easy --vs easy --json --game %s --server %s".formatted(game, server.url("")));
        assertThat(bot.status()).as("the exit status of the bot at %s", game).isZero();
        return bot.out().replaceFirst("(?s).*?\"room\":\"(\\w+)\".*", "$1");
    }
}
