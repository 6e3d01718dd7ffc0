package dev.parlour.cli.local;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.cli.console.CommandFailure;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/** Reads text however an editor saved it: UTF-8, UTF-16 of either order, or Latin-1, with or without a BOM. */
public final class TextFiles {
    private static final int SAMPLE = 256;
    private static final int BUFFER = 8192;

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
    public static BufferedReader decode(InputStream bytes) throws IOException {
        var in = new BufferedInputStream(bytes);
        in.mark(SAMPLE);
        byte[] head = in.readNBytes(SAMPLE);
        in.reset();
        var text = new BufferedReader(decoder(in, head));
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        return text;
    }

    /** Without a BOM, UTF-16 shows in the zero halves of its ASCII characters. */
    private static Reader decoder(InputStream in, byte[] head) {
        int[] zeros = new int[2];
        for (int i = 0; i < head.length; i++) {
            zeros[i % 2] += head[i] == 0 ? 1 : 0;
        }
        char mark = head.length < 2 ? 0 : ByteBuffer.wrap(head).getChar();
        if (mark == 0xFEFF || zeros[0] > head.length / 4) {
            return new InputStreamReader(in, UTF_16BE);
        }
        return mark == 0xFFFE || zeros[1] > head.length / 4 ? new InputStreamReader(in, UTF_16LE) : new Lenient(in);
    }

    /** UTF-8, in which each byte that is not UTF-8 is taken for Latin-1. */
    private static final class Lenient extends Reader {
        private final InputStream in;
        private final CharsetDecoder utf8 = UTF_8.newDecoder();
        private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER);
        private final CharBuffer chars = CharBuffer.allocate(BUFFER).flip();

        Lenient(InputStream in) {
            this.in = in;
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            if (!chars.hasRemaining()) {
                refill();
            }
            if (!chars.hasRemaining()) {
                return -1;
            }
            int count = Math.min(length, chars.remaining());
            chars.get(into, offset, count);
            return count;
        }

        private void refill() throws IOException {
            bytes.put(in.readNBytes(bytes.remaining()));
            boolean last = bytes.hasRemaining();
            bytes.flip();
            chars.clear();
            while (utf8.decode(bytes, chars, last).isError()) {
                chars.put((char) Byte.toUnsignedInt(bytes.get()));
            }
            bytes.compact();
            chars.flip();
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
