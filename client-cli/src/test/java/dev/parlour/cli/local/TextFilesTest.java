package dev.parlour.cli.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    private static String decoded(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter();
        TextFiles.decode(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void unicodeReadsTheSameWithOrWithoutAMark(String charset) throws IOException {
        String text = "Zoë plays ♞ and 🎲!\r\n".repeat(5000);

        assertThat(decoded(text.getBytes(charset))).isEqualTo(text);
        assertThat(decoded(("\uFEFF" + text).getBytes(charset))).isEqualTo(text);
    }

    @Test
    void latin1IsNoticedHoweverLateItShows() throws IOException {
        String text = "x".repeat(20_000) + "Réti and Pelé";

        assertThat(decoded(text.getBytes(ISO_8859_1))).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "é"})
    void theShortestFilesRead(String text) throws IOException {
        assertThat(decoded(text.getBytes(UTF_8))).isEqualTo(text);
    }

    @Test
    void utf8IsNotTakenForLatin1BecauseOfItsEnglishWords() throws IOException {
        String text = "{And this is the move that the other one thought of in the end.} ".repeat(50) + "Réti";
        assertThat(decoded(text.getBytes(UTF_8))).isEqualTo(text);
    }

    /** The name of the packed file ends in a zero byte, which makes this header look like UTF-16. */
    @Test
    void aFileFromGzipIsSaidToBeCompressed() {
        byte[] header = HexFormat.of().parseHex("1f8b080818c6336b0003612e726c650053768e08f2715508c82fb6d535d5d135");

        assertThatThrownBy(() -> TextFiles.decode(new ByteArrayInputStream(header)))
                .hasMessageContaining("is compressed");
    }
}
