package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.games.generic.ColumnsGame;
import dev.parlour.match.Catalog;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A game that brings no view of its own. */
class GenericViewIT extends BrowserTestBase {
    @Override
    Catalog catalog() {
        return new Catalog(List.of(new ColumnsGame()));
    }

    @Test
    void threePlayByTheBoardAndByTheButtons() {
        open("/play/stacks").press("A friend").press("No").press("10 min + 5 s");
        anne.find("input[type=number]").sendKeys(Keys.chord(Keys.CONTROL, "a"), "3");
        anne.press("Get a link to send").see("2 seats are waiting").see("Sit here");
        String link = anne.address();
        String first = anne.tab();
        String second = guest(link, "One seat is waiting");
        String third = guest(link, "Waiting for");
        anne.in(first).click(".any-target[title='Drop: column 2']");
        anne.in(second).press("Drop: column 2");
        anne.in(third)
                .see("Your turn")
                .see(": dropped, column 2.")
                .find("[aria-label*='empty O empty empty; empty X']");
        anne.pressKeys(Keys.ARROW_LEFT).see(".past .any-news", news -> news.contains(": dropped, column 2."));
        assertThat(anne.all(".past .any-target, .past [aria-label*='empty O']")).isEmpty();
        anne.pressKeys(Keys.END).gone(".past");
        anne.inspect("generic").click(".any-target[title='Drop: column 2']").see("You win!");
    }

    private String guest(String link, String greeting) {
        anne.openTab(link + "?guest");
        return anne.see(greeting).tab();
    }
}
