package dev.parlour.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A commit that only adds entries and ticks, as it is kept until the database has it. In the {@link MoveLog} it is one
 * line, so it is recovered whole or not at all. The line's fields have tabs between them: the CRC-32C of the rest in
 * hex, the room, {@code from}, {@code ticks} or nothing, and each entry.
 *
 * @param from the number of the first entry
 * @param ticks the count of ticks, if the latest had no input
 */
record LoggedCommit(
        String room,
        int from,
        List<String> entries,
        @Nullable Long ticks) {
    private static final int CHECKSUM_CHARS = 8;

    /** Gives the number of the room's next entry. */
    int next() {
        return from + entries.size();
    }

    /** Gives the line, with its line feed. */
    byte[] toLine() {
        StringBuilder text = new StringBuilder(128).append(" ".repeat(CHECKSUM_CHARS));
        text.append('\t').append(room).append('\t').append(from).append('\t');
        text.append(ticks == null ? "" : ticks);
        entries.forEach(entry -> text.append('\t').append(entry));
        byte[] line = text.append('\n').toString().getBytes(UTF_8);
        System.arraycopy(checksum(line, line.length - 1).getBytes(UTF_8), 0, line, 0, CHECKSUM_CHARS);
        return line;
    }

    /** Reads a line without its line feed, and gives nothing if the checksum does not match. */
    static Optional<LoggedCommit> fromLine(String line) {
        byte[] bytes = line.getBytes(UTF_8);
        if (bytes.length <= CHECKSUM_CHARS || !line.startsWith(checksum(bytes, bytes.length))) {
            return Optional.empty();
        }
        List<String> fields = List.of(line.split("\t", -1));
        Long ticks = fields.get(3).isEmpty() ? null : Long.valueOf(fields.get(3));
        return Optional.of(new LoggedCommit(
                fields.get(1), Integer.parseInt(fields.get(2)), fields.subList(4, fields.size()), ticks));
    }

    private static String checksum(byte[] line, int end) {
        CRC32C crc = new CRC32C();
        crc.update(line, CHECKSUM_CHARS, end - CHECKSUM_CHARS);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
