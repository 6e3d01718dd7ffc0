package dev.parlour.server.store;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.server.room.JournalEntry;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive entries of a journal. They stay text until they are needed, since a parsed entry is many times larger.
 *
 * @param first the number of the first
 * @param next reads the page after this one, if there is any
 */
public record EntryPage(
        int first, List<String> lines, @Nullable Supplier<CompletableFuture<EntryPage>> next) {

    /**
     * Parses the entries in order.
     *
     * @throws DamagedJournalException at one that is unreadable
     */
    public void forEach(Consumer<JournalEntry> reader) {
        for (int index = 0; index < lines.size(); index++) {
            reader.accept(get(index));
        }
    }

    /** Parses these entries and all later ones. Past this page it waits for the store, which an event loop must not. */
    public void forEachToTheEnd(Consumer<JournalEntry> reader) {
        EntryPage page = this;
        page.forEach(reader);
        while (page.next != null) {
            page = page.next.get().join();
            page.forEach(reader);
        }
    }

    JournalEntry get(int index) {
        try {
            return EntryCodec.read(lines.get(index));
        } catch (BadJsonException e) {
            throw new DamagedJournalException(
                    "entry " + (first + index) + " is missing or unreadable: " + e.getMessage());
        }
    }

    /** Gives the part of this page from the entry with this number on. */
    EntryPage from(int number) {
        if (number > first + lines.size()) {
            throw new DamagedJournalException("entry " + (first + lines.size()) + " is missing");
        }
        return new EntryPage(number, lines.subList(number - first, lines.size()), next);
    }
}
