package dev.parlour.server.store;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * SQLite's journal, with a write-ahead log for moves. Inserting each move among its room's rows would rewrite one
 * database page for each move. So all the moves of a commit are appended as one row to the log, and are flushed to
 * their rooms' journals later, in bulk, from a copy in memory. The log is read only after a start or a failure.
 *
 * <p>The log's table is named {@code daybook}. All the state but {@code roomsBehind} and {@code needsRecovery} belongs
 * to the writer's thread.
 */
final class MoveLog extends SqlJournal implements WriteTransaction.Listener {
    /** A room is flushed once the log has grown this much since its oldest pending line. That bounds memory and log. */
    private static final int WINDOW_CHARS = 3 << 20;

    private static final int CHARS_PER_TRIM = 1 << 16;
    private static final Pattern LINE = Pattern.compile("(\\w+) (\\d{1,9}) (.*)", Pattern.DOTALL);

    /** A room's lines from entry {@code from} on that are only in the log, and where in the log they begin. */
    private record Pending(int from, List<String> lines, long row, long position) {}

    private final Map<String, Pending> oldestFirst = new LinkedHashMap<>();
    private final List<String> justFlushed = new ArrayList<>();
    private StringBuilder nextRow = new StringBuilder();
    private long row;
    private long trimmed;
    private long position;

    /** The rooms that have pending lines, and so must be flushed before they are read. */
    private final Set<String> roomsBehind = ConcurrentHashMap.newKeySet();

    /** Set at the start and after a failed transaction, when the log may have lines that are not in memory. */
    private volatile boolean needsRecovery = true;

    MoveLog(Database database) {
        super(database);
    }

    @Override
    public CompletableFuture<List<JournalEntry>> append(Commit commit) {
        if (!commit.isPlain()) {
            return database.transact(transaction -> store(join(transaction), take(commit.room()), commit));
        }
        List<String> lines = EntryCodec.write(commit.entries());
        return database.transact(transaction -> {
            join(transaction);
            if (!lines.isEmpty()) {
                log(commit.room(), commit.from(), lines);
            }
            storeTicks(transaction, commit);
            return List.of();
        });
    }

    @Override
    public CompletableFuture<Optional<StoredRoom>> load(String room) {
        if (!roomsBehind.contains(room) && !needsRecovery) {
            return super.load(room);
        }
        return database.transact(transaction -> {
                    flush(join(transaction), room);
                    return room;
                })
                .thenCompose(super::load);
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        return flushAll().thenCompose(flushed -> super.setAside(room, cause));
    }

    @Override
    public void prepareToStop() {
        flushAll();
    }

    @Override
    public void beforeCommit(WriteTransaction transaction) {
        if (!nextRow.isEmpty()) {
            transaction.sql().execute("INSERT INTO daybook (id, entries) VALUES (?, ?)", row++, nextRow.toString());
            position += nextRow.length();
            nextRow = new StringBuilder(1 << 10);
        }
        Pending needed = new Pending(0, List.of(), row, position);
        while (!oldestFirst.isEmpty()) {
            Map.Entry<String, Pending> oldest =
                    oldestFirst.entrySet().iterator().next();
            if (position - oldest.getValue().position() < WINDOW_CHARS) {
                needed = oldest.getValue();
                break;
            }
            flush(transaction, oldest.getKey());
        }
        if (needed.position() - trimmed >= CHARS_PER_TRIM) {
            transaction.sql().execute("DELETE FROM daybook WHERE id < ?", needed.row());
            trimmed = needed.position();
        }
    }

    @Override
    public void afterCompletion(boolean succeeded) {
        needsRecovery = !succeeded;
        for (String room : justFlushed) {
            if (!oldestFirst.containsKey(room)) {
                roomsBehind.remove(room);
            }
        }
        justFlushed.clear();
    }

    private WriteTransaction join(WriteTransaction transaction) {
        if (transaction.addListener(this) && needsRecovery) {
            recover(transaction);
        }
        return transaction;
    }

    private void log(String room, int from, List<String> lines) {
        Pending pending = oldestFirst.get(room);
        if (pending == null) {
            pending = new Pending(from, new ArrayList<>(), row, position);
            oldestFirst.put(room, pending);
            roomsBehind.add(room);
        }
        if (from != pending.from() + pending.lines().size()) {
            throw new IllegalStateException("The journal of room " + room + " is not as its room knows it");
        }
        int n = from;
        for (String line : lines) {
            pending.lines().add(line);
            nextRow.append(room)
                    .append(' ')
                    .append(n++)
                    .append(' ')
                    .append(line)
                    .append('\n');
        }
    }

    private List<String> take(String room) {
        Pending pending = oldestFirst.remove(room);
        justFlushed.add(room);
        return pending == null ? List.of() : pending.lines();
    }

    private void flush(WriteTransaction transaction, String room) {
        Pending pending = oldestFirst.get(room);
        if (pending != null) {
            transaction.addJournalRow(room, pending.from(), EntryCodec.join(take(room)));
        }
    }

    private CompletableFuture<Integer> flushAll() {
        return database.transact(transaction -> flushAll(join(transaction)));
    }

    private int flushAll(WriteTransaction transaction) {
        List.copyOf(oldestFirst.keySet()).forEach(room -> flush(transaction, room));
        return transaction.sql().execute("DELETE FROM daybook");
    }

    /**
     * Replays the log into the journals of unfinished rooms. Each entry gets a row, so that a lost line shows as a gap.
     */
    private void recover(WriteTransaction transaction) {
        List.copyOf(oldestFirst.keySet()).forEach(this::take);
        nextRow.setLength(0);
        Sql sql = transaction.sql();
        Map<String, Integer> lengths = new HashMap<>();
        for (String entries : sql.texts("SELECT entries FROM daybook ORDER BY id")) {
            for (String line : EntryCodec.split(entries)) {
                Matcher parts = LINE.matcher(line);
                if (parts.matches()) {
                    String room = parts.group(1);
                    int n = Integer.parseInt(parts.group(2));
                    int length = lengths.computeIfAbsent(room, unseen -> JournalReader.length(sql, room));
                    if (length > 0 && n >= length) {
                        transaction.addJournalRow(room, n, parts.group(3));
                        lengths.put(room, n + 1);
                    }
                }
            }
        }
        flushAll(transaction);
    }
}
