package dev.parlour.server.store;

import dev.parlour.protocol.Payload;
import dev.parlour.server.room.Entry;
import java.util.ArrayList;
import java.util.List;

/** Entries as they are stored: each a line of JSON that begins with its {@code kind}. */
final class Entries {
    private Entries() {}

    static String write(Entry entry) {
        return Payload.ofKind(entry).toString();
    }

    static List<String> write(List<Entry> entries) {
        List<String> lines = new ArrayList<>(entries.size());
        entries.forEach(entry -> lines.add(write(entry)));
        return lines;
    }

    static String join(List<String> lines) {
        return String.join("\n", lines);
    }

    static List<String> split(String journal) {
        return List.of(journal.split("\n", -1));
    }

    static Entry read(String line) {
        return Payload.parse(line).asOneOf(Entry.class);
    }

    static boolean isCheckpoint(String line) {
        return line.startsWith("{\"kind\":\"checkpoint\"");
    }

    static boolean isMove(String line) {
        return line.startsWith("{\"kind\":\"moved\"");
    }
}
