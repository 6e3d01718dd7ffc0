package dev.parlour.cli.local;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.games.files.CompressedFiles;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** Reads text however an editor saved it: UTF-8, UTF-16 of either order, or Latin-1, with or without a BOM. */
public final class TextFiles {
    private static final int SAMPLE_BYTES = 1 << 20;

    /** The confidence that ICU gives to a charset which is merely possible. */
    private static final int NO_EVIDENCE = 10;

    /** What is done with a file's text while it is open. */
    public interface Use<T> {
        T of(BufferedReader text) throws IOException;
    }

    private TextFiles() {}

    /** Opens a file, and ends the command if it cannot be read. */
    public static <T> T read(String file, Use<T> use) {
        try (InputStream bytes = new FileInputStream(file);
                BufferedReader text = decode(bytes)) {
            return use.of(text);
        } catch (IOException e) {
            throw CommandFailure.wrongUsage("Cannot read " + e.getMessage() + ".");
        }
    }

    /** Decodes as it is read, so a stream of any length will do. Closing the reader closes the stream. */
    static BufferedReader decode(InputStream bytes) throws IOException {
        var in = new BufferedInputStream(bytes);
        in.mark(SAMPLE_BYTES);
        byte[] sample = in.readNBytes(SAMPLE_BYTES);
        in.reset();
        if (CompressedFiles.beginWith(new String(sample, StandardCharsets.ISO_8859_1))) {
            throw CommandFailure.wrongUsage("This file is compressed. Unpack it, and use the file inside.");
        }
        CharsetMatch[] guesses = new CharsetDetector().setText(sample).detectAll();
        // ICU's guesses among the legacy charsets are not used: it takes Latin-1 with few words for Big5.
        String charset = Stream.of(guesses)
                .filter(guess -> guess.getName().startsWith("UTF-") && guess.getConfidence() > NO_EVIDENCE)
                .map(CharsetMatch::getName)
                .findFirst()
                .orElse("ISO-8859-1");
        var text = new BufferedReader(new InputStreamReader(in, charset));
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        return text;
    }
}
