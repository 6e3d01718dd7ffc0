package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Catalog;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The page has no text of its own for a plugin's refusals and endings, and must still show no raw identifiers. */
class PluginMessagesIT extends RoomTestBase {
    @Override
    Catalog catalog() {
        return new Catalog(List.of(new NimGame()));
    }

    @Test
    void aPluginsRefusalAndEndingAreInPlainWords() {
        start("'game':'nim','options':{'sticks':2}");
        NimGame.take(anne, 0).see("Take one stick at least.");
        NimGame.take(anne, 2).see("You win!\nLast stick.");
        assertThat(anne.text()).doesNotContain("at least").doesNotContain("_");
    }
}
