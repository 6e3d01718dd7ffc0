package dev.parlour.server.store;

import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomNotes;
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
final class MoveLog implements Journal, WriteBatch.Party {
    /** A room is posted once this much text has come since its first unposted line, which bounds memory and table. */
    private static final int WINDOW_CHARS = 3 << 20;

    private static final int CHARS_A_TRIM = 1 << 16;
    private static final Pattern LINE = Pattern.compile("(\\w+) (\\d{1,9}) (.*)", Pattern.DOTALL);

    /** A room's unposted lines from its entry {@code from} on, and where in the daybook they begin. */
    private record Unposted(int from, List<String> lines, long row, long position) {}

    private final SqlJournal plain;
    private final Database database;
    private final Map<String, Unposted> oldestFirst = new LinkedHashMap<>();
    private final List<String> justPosted = new ArrayList<>();
    private StringBuilder page = new StringBuilder();
    private long row;
    private long trimmed;
    private long position;

    /** The rooms whose journals a reader would find short. */
    private final Set<String> behind = ConcurrentHashMap.newKeySet();

    /** Set while the table may hold what memory does not. */
    private volatile boolean doubtful = true;

    MoveLog(SqlJournal plain, Database database) {
        this.plain = plain;
        this.database = database;
    }

    @Override
    public CompletableFuture<List<JournalEntry>> append(Commit commit) {
        if (!commit.isPlain()) {
            return database.write(transaction -> plain.store(join(transaction), take(commit.room()), commit));
        }
        List<String> lines = EntryCodec.write(commit.entries());
        return database.write(transaction -> {
            join(transaction);
            note(commit.room(), commit.from(), lines);
            return List.of();
        });
    }

    @Override
    public CompletableFuture<Optional<StoredRoom>> load(String room) {
        if (!behind.contains(room) && !doubtful) {
            return plain.load(room);
        }
        return database.write(transaction -> {
                    post(join(transaction), room);
                    return room;
                })
                .thenCompose(plain::load);
    }

    @Override
    public CompletableFuture<?> saveNotes(String room, RoomNotes.Changes changes) {
        return plain.saveNotes(room, changes);
    }

    @Override
    public CompletableFuture<?> suspend(String room, String cause) {
        return plain.suspend(room, cause);
    }

    @Override
    public CompletableFuture<Void> setAside(String room, String cause) {
        return postEverything().thenCompose(posted -> plain.setAside(room, cause));
    }

    @Override
    public void tidy() {
        postEverything();
    }

    @Override
    public void beforeCommit(WriteBatch transaction) {
        if (!page.isEmpty()) {
            transaction.statements().execute("INSERT INTO daybook (id, entries) VALUES (?, ?)", row++, page.toString());
            position += page.length();
            page = new StringBuilder(1 << 10);
        }
        Unposted needed = new Unposted(0, List.of(), row, position);
        while (!oldestFirst.isEmpty()) {
            Map.Entry<String, Unposted> oldest =
                    oldestFirst.entrySet().iterator().next();
            if (position - oldest.getValue().position() < WINDOW_CHARS) {
                needed = oldest.getValue();
                break;
            }
            post(transaction, oldest.getKey());
        }
        if (needed.position() - trimmed >= CHARS_A_TRIM) {
            transaction.statements().execute("DELETE FROM daybook WHERE id < ?", needed.row());
            trimmed = needed.position();
        }
    }

    @Override
    public void ended(boolean succeeded) {
        doubtful = !succeeded;
        for (String room : justPosted) {
            if (!oldestFirst.containsKey(room)) {
                behind.remove(room);
            }
        }
        justPosted.clear();
    }

    private WriteBatch join(WriteBatch transaction) {
        if (transaction.enlist(this) && doubtful) {
            recover(transaction);
        }
        return transaction;
    }

    private void note(String room, int from, List<String> lines) {
        Unposted unposted = oldestFirst.get(room);
        if (unposted == null) {
            unposted = new Unposted(from, new ArrayList<>(), row, position);
            oldestFirst.put(room, unposted);
            behind.add(room);
        }
        if (from != unposted.from() + unposted.lines().size()) {
            throw new IllegalStateException("The journal of room " + room + " is not as its room knows it");
        }
        int n = from;
        for (String line : lines) {
            unposted.lines().add(line);
            page.append(room).append(' ').append(n++).append(' ').append(line).append('\n');
        }
    }

    private List<String> take(String room) {
        Unposted unposted = oldestFirst.remove(room);
        justPosted.add(room);
        return unposted == null ? List.of() : unposted.lines();
    }

    private void post(WriteBatch transaction, String room) {
        Unposted unposted = oldestFirst.get(room);
        if (unposted != null) {
            transaction.journal(room, unposted.from(), EntryCodec.join(take(room)));
        }
    }

    private CompletableFuture<Integer> postEverything() {
        return database.write(transaction -> postEverything(join(transaction)));
    }

    private int postEverything(WriteBatch transaction) {
        List.copyOf(oldestFirst.keySet()).forEach(room -> post(transaction, room));
        return transaction.statements().execute("DELETE FROM daybook");
    }

    /** Posts from the table what the live rooms lack, a row to an entry, so that a lost line shows as a gap. */
    private void recover(WriteBatch transaction) {
        List.copyOf(oldestFirst.keySet()).forEach(this::take);
        page.setLength(0);
        StatementCache sql = transaction.statements();
        Map<String, Integer> lengths = new HashMap<>();
        for (String entries : sql.texts("SELECT entries FROM daybook ORDER BY id")) {
            for (String line : EntryCodec.split(entries)) {
                Matcher parts = LINE.matcher(line);
                if (parts.matches()) {
                    String room = parts.group(1);
                    int n = Integer.parseInt(parts.group(2));
                    int length = lengths.computeIfAbsent(room, unseen -> JournalReader.length(sql, room));
                    if (length > 0 && n >= length) {
                        transaction.journal(room, n, parts.group(3));
                        lengths.put(room, n + 1);
                    }
                }
            }
        }
        postEverything(transaction);
    }
}
