package dev.parlour.server.options;

import com.ibm.icu.text.CharsetDetector;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Reads a secret from a text file, in UTF-8 or UTF-16, as any editor or shell may have saved it. */
public final class SecretFile {

    private static final int MAX_BYTES = 8192;

    /** The confidence that ICU gives to a charset which is merely possible. */
    private static final int NO_EVIDENCE = 10;

    private SecretFile() {}

    /**
     * Returns the file's text, without a byte order mark or surrounding white space.
     *
     * @param purpose what an error calls the file before its path, such as its option
     * @throws IOException with one line that names the file and the cause, and never holds the secret
     */
    public static String read(Path file, String purpose) throws IOException {
        String cannot = "Cannot use " + purpose + " " + file + ": ";
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw new IOException(cannot + "there is no such file.", e);
        } catch (AccessDeniedException e) {
            throw new IOException(cannot + "this user may not read it.", e);
        } catch (IOException e) {
            throw new IOException(cannot + (Files.isDirectory(file) ? "it is a folder" : e.getMessage()) + ".", e);
        }
        if (bytes.length > MAX_BYTES) {
            throw new IOException(cannot + "it has more than " + MAX_BYTES + " bytes.");
        }
        String text;
        try {
            text = charset(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new IOException(cannot + "it is not text in UTF-8 or UTF-16.", e);
        }
        String secret = (text.startsWith("\uFEFF") ? text.substring(1) : text).strip();
        if (secret.isEmpty()) {
            throw new IOException(cannot + "it is empty.");
        }
        return secret;
    }

    /** Only Unicode will do, since a wrong guess among the legacy charsets would change the secret unnoticed. */
    private static Charset charset(byte[] bytes) throws CharacterCodingException {
        return Stream.of(new CharsetDetector().setText(bytes).detectAll())
                .filter(guess -> guess.getName().startsWith("UTF-") && guess.getConfidence() > NO_EVIDENCE)
                .map(guess -> Charset.forName(guess.getName()))
                .findFirst()
                .orElseThrow(CharacterCodingException::new);
    }
}
