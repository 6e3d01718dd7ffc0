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
 * SQLite's journal. A row for each move, in its room's place, would have every move rewrite a page of its own. So the
 * moves of one commit go together into one row at the end of the table {@code daybook}, which makes them durable, and
 * are posted to their rooms later, many at a time, from a copy in memory. The table is read only after a start or a
 * failure. All but {@link #load} runs on the writer's thread.
 */
final class MoveLog extends SqlJournal implements WriteTransaction.Listener {
    /** A room is posted once this much text has come since its first unposted line, which bounds memory and table. */
    private static final int WINDOW_CHARS = 3 << 20;

    private static final int CHARS_PER_TRIM = 1 << 16;
    private static final Pattern LINE = Pattern.compile("(\\w+) (\\d{1,9}) (.*)", Pattern.DOTALL);

    /** A room's unposted lines from its entry {@code from} on, and where in the daybook they begin. */
    private record Pending(int from, List<String> lines, long row, long position) {}

    private final Map<String, Pending> oldestFirst = new LinkedHashMap<>();
    private final List<String> justFlushed = new ArrayList<>();
    private StringBuilder nextRow = new StringBuilder();
    private long row;
    private long trimmed;
    private long position;

    /** The rooms whose journals a reader would find short. */
    private final Set<String> roomsBehind = ConcurrentHashMap.newKeySet();

    /** Set while the table may hold what memory does not. */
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
            log(commit.room(), commit.from(), lines);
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

    /** Posts from the table what the live rooms lack, a row to an entry, so that a lost line shows as a gap. */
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
