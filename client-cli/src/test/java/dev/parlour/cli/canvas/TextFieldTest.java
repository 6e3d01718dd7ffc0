package dev.parlour.cli.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFieldTest {
    private static final Map<Character, Key> KEYS = Map.of(
            '<', Key.Arrow.LEFT,
            '>', Key.Arrow.RIGHT,
            'A', Key.Named.HOME,
            'E', Key.Named.END,
            'B', Key.Named.BACKSPACE,
            'D', Key.Named.DELETE,
            'W', Key.Named.DELETE_WORD,
            'U', Key.Named.DELETE_TO_START,
            'K', Key.Named.DELETE_TO_END);

    private static TextField edit(String text, String keys) {
        TextField field = new TextField(40);
        field.press(new Key.Pasted(text));
        keys.chars().forEach(key -> field.press(KEYS.getOrDefault((char) key, new Key.Typed(key))));
        return field;
    }

    /** Each case ends by typing a bar, which shows where the cursor was. */
    @ParameterizedTest
    @CsvSource({
        "good game, <<, good ga|me",
        "good game, A<>, g|ood game",
        "good game, AE>D, good game|",
        "good game, ABD, |ood game",
        "a good game, <<<<W, a |game",
        "good game, WWW, |",
        "good game, <<U, |me",
        "good game, <<K, good ga|",
        "a🇬🇧🇫🇷, <B, a|🇫🇷",
        "a👩‍🚀b, A>D, a|b",
        "ae\u0301, <, a|e\u0301"
    })
    void editsByWholeGraphemes(String text, String keys, String edited) {
        assertThat(edit(text, keys + "|").text()).isEqualTo(edited);
    }

    @ParameterizedTest
    @CsvSource({"'', fghij", "<<<, fghij", "A, abcdef", "A>>>>>>>, cdefgh", "BBBBBB, abcd"})
    void aLongLineScrollsToKeepTheCursorInView(String keys, String shown) {
        TextField field = edit("abcdefghij", "");
        Canvas canvas = new Canvas(6, 1, true);
        field.draw(canvas, "");
        for (char key : keys.toCharArray()) {
            field.press(KEYS.get(key));
            canvas.fill(TextStyle.PLAIN);
            field.draw(canvas, "");
        }
        assertThat(canvas).hasToString(shown + "\n");
    }

    @Test
    void anEmptyFieldLeavesTheArrowsToItsOwner() {
        assertThat(new TextField(5).press(Key.Arrow.LEFT)).isFalse();
    }
}
