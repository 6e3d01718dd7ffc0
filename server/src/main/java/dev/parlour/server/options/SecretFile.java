package dev.parlour.server.options;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a secret from a text file, in UTF-8 or UTF-16, as any editor or shell may have saved it. */
public final class SecretFile {

    private static final int MAX_BYTES = 8192;

    private SecretFile() {}

    /**
     * Returns the file's text, without a byte order mark or surrounding white space.
     *
     * @throws IOException with one line that names the option and the cause, and never holds the secret
     */
    public static String read(Path file, String option) throws IOException {
        String cannot = "Cannot use " + option + " " + file + ": ";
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

    /** UTF-16 shows in its byte order mark, or else in the zero byte of a first character that is ASCII. */
    private static Charset charset(byte[] bytes) {
        if (bytes.length < 2) {
            return StandardCharsets.UTF_8;
        }
        if (bytes[0] == (byte) 0xFF || bytes[1] == 0) {
            return StandardCharsets.UTF_16LE;
        }
        return bytes[0] == (byte) 0xFE || bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }
}
