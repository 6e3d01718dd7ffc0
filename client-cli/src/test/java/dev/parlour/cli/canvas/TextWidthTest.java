package dev.parlour.cli.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextWidthTest {
    @ParameterizedTest
    @CsvSource({"abc, 3", "日本, 4", "e\u0301, 1", "👍🏽, 2", "🇬🇧, 2", "👩‍🚀, 2", "❤️, 2", "น้ำ, 2", "a\u200Bb, 2"})
    void widthIsInColumns(String text, int columns) {
        assertThat(TextWidth.width(text)).isEqualTo(columns);
    }

    @ParameterizedTest
    @CsvSource({"Anne, 4, Anne", "Anne, 3, An…", "日本語, 4, 日…", "Anne, 0, ''", "Anne, -2, ''"})
    void clippedTextNeverOverflows(String text, int columns, String clipped) {
        assertThat(TextWidth.clip(text, columns)).isEqualTo(clipped);
    }

    @Test
    void linesBreakAtSpacesAndOtherwiseWhereTheyMust() {
        assertThat(TextWidth.wrap("to be or\n\nnotwithstanding 日本語", 5))
                .containsExactly("to be", "or", "", "notwi", "thsta", "nding", "日本", "語");
    }

    @Test
    void aPasteIsOneLineInAFieldAndStopsAtItsLimit() {
        TextField field = new TextField(5);
        field.press(new Key.Pasted(" a\nb\u001B😀cdef"));
        assertThat(field.text()).isEqualTo("a b😀c");
        field.press(Key.Named.BACKSPACE);
        field.press(Key.Named.BACKSPACE);
        assertThat(field.take()).isEqualTo("a b");
    }
}
