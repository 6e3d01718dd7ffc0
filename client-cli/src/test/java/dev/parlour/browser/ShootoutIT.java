package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class ShootoutIT extends BrowserTestBase {

    private static final String NAME = "<img src=x> & <b>Co</b>";

    /** Notes, at every change of the page, whether an outcome shows while its play is still being animated. */
    private static final String WATCH_FOR_SPOILERS = """
            window.seen = new Set();
            let before = "0–0";
            new MutationObserver(() => {
              const match = document.querySelector(".shootout");
              if (!match) return; // A rematch is loading.
              const stage = match.dataset.stage;
              const score = document.querySelector(".score").textContent;
              if (stage !== "suspense") before = score;
              const ended = document.querySelector(".outcome, .room-actions :disabled")
                || document.querySelector(".turn").textContent === "Game over";
              seen.add(score !== before || (stage !== "told" && ended) ? "spoiler" : stage);
            }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
            """;

    @Test
    void theClubThatWasShownIsPlayedToTheEndWithNothingSpoiled() {
        open("/play/shootout").click("input[value=comets]").inspect("shootout-clubs");
        List<String> shown = anne.all("input[value=comets] + span small").stream()
                .map(line -> line.getText().replaceAll("^\\d+\\s+| \\(c\\)$", ""))
                .toList();
        anne.press("Play").find("input[name=team]").sendKeys(Keys.chord(Keys.CONTROL, "a"), NAME);
        anne.press("Diego Maradona").inspect("shootout-sheet").press("Take the field");
        anne.see("Call the toss");
        assertThat(shown).hasSize(5);
        assertThat(anne.find(".roster.far").getText()).contains("Comets").contains(shown);
        assertThat(anne.find(".roster.near").getText()).contains(NAME, "Diego Maradona");

        anne.press("Heads").see("Phase 1 of 5");
        anne.reload();
        anne.see("Phase 1 of 5").inspect("shootout-play");
        anne.run(WATCH_FOR_SPOILERS);
        anne.click(".question button").see("Phase 2 of 5");
        anne.until("the result", () -> {
            anne.all(".skip, .question button").stream().findFirst().ifPresent(WebElement::click);
            return Optional.of(anne.all(".outcome")).filter(found -> !found.isEmpty());
        });

        assertThat(anne.run("return [...seen].sort()")).isEqualTo(List.of("outcome", "suspense", "told"));
        String[] goals = anne.find(".score").getText().split("–", -1);
        assertThat(anne.text().contains("You win!")).isEqualTo(Integer.parseInt(goals[0]) > Integer.parseInt(goals[1]));
        assertThat(anne.all(".shootout img")).isEmpty();
        assertThat(anne.find(".scoreboard small").getText()).isEqualTo("Final score");
        anne.inspect("shootout-over");

        resignARematchWithTheSameTeam();
    }

    private void resignARematchWithTheSameTeam() {
        anne.press("Play again");
        assertThat(anne.find("input[name=team]").getDomProperty("value")).isEqualTo(NAME);
        anne.type("input[name=team]", "comets").press("Take the field").see("already called Comets");
        anne.type("input[name=team]", "Rovers").afterAPause().press("Take the field");
        anne.find(".roster.near li");
        assertThat(anne.find(".roster.near").getText()).contains("Rovers", "Diego Maradona", "Bobby Moore");
        anne.click(".question button").press("Resign").press("Yes, resign").find(".outcome");
        assertThat(anne.find(".scoreboard small").getText()).isEqualTo("Resigned");
        anne.inspect("shootout-resigned");
    }
}
