package dev.parlour.server.store;

import dev.parlour.protocol.Payload;
import dev.parlour.server.room.JournalEntry;
import java.util.List;

/** Entries as they are stored: each a line of JSON that begins with its {@code kind}. */
final class EntryCodec {
    /** How the line of an entry that seats a player begins. */
    static final String SAT_PREFIX = "{\"kind\":\"sat\"";

    static final String STOOD_PREFIX = "{\"kind\":\"stood\"";
    static final String STARTED_PREFIX = "{\"kind\":\"started\"";

    private EntryCodec() {}

    static String write(JournalEntry entry) {
        return Payload.ofKind(entry).toString();
    }

    static List<String> write(List<JournalEntry> entries) {
        return entries.size() == 1
                ? List.of(write(entries.get(0)))
                : entries.stream().map(EntryCodec::write).toList();
    }

    static String join(List<String> lines) {
        return String.join("\n", lines);
    }

    static List<String> split(String journal) {
        return List.of(journal.split("\n", -1));
    }

    static JournalEntry read(String line) {
        return Payload.parse(line).asOneOf(JournalEntry.class);
    }

    static boolean isCheckpoint(String line) {
        return line.startsWith("{\"kind\":\"checkpoint\"");
    }

    /** Says whether an entry is a step of a replay: a move, or another input of the rules. */
    static boolean isStep(String line) {
        return isMove(line) || line.startsWith("{\"kind\":\"applied\"");
    }

    static boolean isMove(String line) {
        return line.startsWith("{\"kind\":\"moved\"");
    }
}
