package dev.parlour.cli.fullscreen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.ChoiceList;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.KeyHints;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.fullscreen.MouseReport.Action;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MouseGesturesTest {
    private final Canvas canvas = new Canvas(80, 3, true);
    private final MouseGestures gestures = new MouseGestures();
    private final List<Key> keys = new ArrayList<>();

    private void send(Action action, int x, long now) {
        gestures.key(new MouseReport(action, x, 0), now, canvas.hotspots()).ifPresent(keys::add);
    }

    private void click(int x, long now) {
        send(Action.PRESS, x, now);
        send(Action.RELEASE, x, now);
    }

    @Test
    void aDoubleClickCountsOnceWhateverHasComeUnderIt() {
        canvas.clickable("resign");
        click(5, 0);
        canvas.clickable("yes");
        click(6, 200);
        assertThat(keys).containsExactly(new Key.Click("resign"));
        click(6, 900);
        assertThat(keys).endsWith(new Key.Click("yes"));
    }

    @Test
    void anArrowCountsAtEveryClick() {
        canvas.onClick(Key.Arrow.RIGHT);
        click(5, 0);
        click(5, 100);
        assertThat(keys).containsExactly(Key.Arrow.RIGHT, Key.Arrow.RIGHT);
    }

    @Test
    void theSecondHalfOfADoubleClickMayBeginADrag() {
        canvas.region(0, 0, 5, 1).draggable("e2");
        canvas.region(5, 0, 5, 1).draggable("e4");
        click(1, 0);
        send(Action.PRESS, 1, 100);
        send(Action.DRAG, 2, 110);
        send(Action.DRAG, 7, 120);
        send(Action.RELEASE, 7, 130);
        assertThat(keys)
                .containsExactly(
                        new Key.Click("e2"),
                        new Key.Drop("e2", "e2"),
                        new Key.Drag("e2", "e4"),
                        new Key.Drop("e2", "e4"));
    }

    @Test
    void slidingOffAButtonCancelsIt() {
        canvas.region(0, 0, 5, 1).onClick(Key.Named.ENTER);
        send(Action.PRESS, 1, 0);
        send(Action.RELEASE, 500, 0);
        assertThat(keys).isEmpty();
    }

    @Test
    void nothingIsClickedThroughABox() {
        canvas.clickable("board");
        canvas.region(0, 0, 10, 3).frame("Chat", TextStyle.PLAIN);
        click(5, 0);
        assertThat(keys).isEmpty();
    }

    @Test
    void aClickNeverTakesAnItemThatHasReplacedTheOneShown() {
        List<String> taken = new ArrayList<>();
        var list = new ChoiceList();
        var chess = new ChoiceList.Item("Chess", () -> taken.add("Chess"));
        list.draw(canvas, List.of(chess));
        click(5, 0);
        list.press(keys.get(0), List.of(new ChoiceList.Item("Quit", () -> taken.add("Quit"))));
        list.press(keys.get(0), List.of(chess));
        assertThat(taken).containsExactly("Chess");
    }

    @ParameterizedTest
    @CsvSource({"↑, ↑", "pick, Enter", "Up, PgUp", "moves, PgDn", "more, /", "again, r", "End, End", "sit, ", "e4, "})
    void aHintPressesTheKeyThatItNames(String clicked, String key) {
        String hints = "←↑ Enter: pick · PgUp, PgDn: moves · /: more · R: again · Home, End · A number: sit · or e4";
        Canvas row = new Canvas(100, 1, true);
        KeyHints.write(row, 1, hints, TextStyle.PLAIN);
        for (Action action : List.of(Action.PRESS, Action.RELEASE)) {
            gestures.key(new MouseReport(action, 1 + hints.indexOf(clicked), 0), 0, row.hotspots())
                    .ifPresent(keys::add);
        }
        assertThat(keys)
                .isEqualTo(key == null ? List.of() : List.of(KeyHints.key(key).orElseThrow()));
    }
}
