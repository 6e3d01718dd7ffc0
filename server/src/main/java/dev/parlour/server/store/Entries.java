package dev.parlour.server.store;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import dev.parlour.server.room.Entry;
import java.util.ArrayList;
import java.util.List;

/** Entries as they are stored: each a line of JSON with a {@code kind}. */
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

    static List<Entry> read(List<String> lines) {
        List<Entry> entries = new ArrayList<>(lines.size());
        for (String line : lines) {
            try {
                entries.add(read(line));
            } catch (BadJsonException e) {
                throw new DamagedException("entry " + entries.size() + " is missing or unreadable: " + e.getMessage());
            }
        }
        if (!entries.isEmpty() && !(entries.get(0) instanceof Entry.Opened)) {
            throw new DamagedException("the first entry does not open a room");
        }
        return entries;
    }
}
