package dev.parlour.cli.games.spades;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.fullscreen.ScreenMouse;
import dev.parlour.cli.fullscreen.ScreenPoint;
import dev.parlour.cli.screen.ScreenFixture;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpadesMouseTest {
    private final ScreenFixture game = new ScreenFixture("spades", Map.of(), 0);
    private final ScreenMouse mouse = new ScreenMouse(game);

    @Test
    void aClickBids() {
        SpadesFixture.playUntil(game, () -> game.roomView().mayMove());
        game.advanceClock(10_000);
        mouse.click(" 12 ");
        assertThat(SpadesFixture.view(game).bids().get(0)).isEqualTo(12);
    }

    @Test
    void aClickPlaysACardOrSaysWhyNot() {
        SpadesFixture.playUntilFollowing(game);
        game.advanceClock(10_000);
        List<String> hand = SpadesFixture.view(game).hand();
        ScreenPoint first = mouse.find("╔═══╗").plus(2, 2);

        mouse.click(first.plus(6 * 12, 0));
        assertThat(game.said).singleElement().asString().contains("diamond");
        mouse.click(first.plus(6 * 2, 0));
        assertThat(SpadesFixture.view(game).hand()).hasSize(12).doesNotContain(hand.get(2));
    }
}
