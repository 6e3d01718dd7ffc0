package dev.parlour.cli.roompage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.Keystroke;
import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.chess.Chess;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GameKeysTest {
    private final GameKeys keys = new GameKeys(false);
    private final ScreenFixture black = new ScreenFixture("chess", Map.of(), 1);

    private void press(Key key, boolean repeat) {
        keys.add(new Keystroke(key, repeat));
        keys.deliver(black.screen(), black.roomView());
    }

    @Test
    void anEnterHeldSinceBeforeOnesTurnPlaysNothingUntilItIsPressedAfresh() {
        black.type("e5");
        black.play(0, new Chess.Move("e4"));
        keys.requireFreshPress();

        press(Key.Named.ENTER, true);
        assertThat(black.draw().toString()).contains("› e5");
        press(Key.Named.ENTER, false);
        assertThat(black.draw().toString()).doesNotContain("› e5");
    }

    @Test
    void aKeyHeldSinceBeforeARealTimeGameBeganSteers() {
        ScreenFixture snakes = new ScreenFixture("snakes", Map.of(), 0);
        GameKeys steering = new GameKeys(true);
        steering.requireFreshPress();
        steering.add(new Keystroke(new Key.Typed('w'), true));
        steering.deliver(snakes.screen(), snakes.roomView());

        assertThat(snakes.text()).contains("You ↑");
    }
}
