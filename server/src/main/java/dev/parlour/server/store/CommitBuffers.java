package dev.parlour.server.store;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each room's latest commits, which the database does not have yet. Any thread may use it. */
final class CommitBuffers {
    /** About what keeping a commit costs besides its text. */
    private static final int OVERHEAD = 64;

    private static final int MOST_BYTES_OF_A_ROOM = 64 << 10;

    private static final class Buffer {
        final Deque<LoggedCommit> commits = new ArrayDeque<>();
        long bytes;
        int next;
    }

    private final Map<String, Buffer> buffers = new HashMap<>();

    /** Adds a commit and returns true, unless it does not follow the last or its room's buffer has no space for it. */
    synchronized boolean offer(LoggedCommit commit) {
        Buffer buffer = buffers.get(commit.room());
        if (buffer != null && buffer.next != commit.from()) {
            return false;
        }
        if ((buffer == null ? 0 : buffer.bytes) + size(commit) > MOST_BYTES_OF_A_ROOM) {
            return false;
        }
        add(commit);
        return true;
    }

    synchronized void add(LoggedCommit commit) {
        Buffer buffer = buffers.computeIfAbsent(commit.room(), room -> new Buffer());
        buffer.commits.add(commit);
        buffer.bytes += size(commit);
        buffer.next = commit.next();
    }

    synchronized List<String> rooms() {
        return List.copyOf(buffers.keySet());
    }

    synchronized List<LoggedCommit> of(String room) {
        Buffer buffer = buffers.get(room);
        return buffer == null ? List.of() : List.copyOf(buffer.commits);
    }

    /** Drops commits that {@link #of} gave, as far as they are still here. */
    synchronized void remove(String room, List<LoggedCommit> stored) {
        Buffer buffer = buffers.get(room);
        if (buffer == null) {
            return;
        }
        for (LoggedCommit commit : stored) {
            if (commit.equals(buffer.commits.peek())) {
                buffer.bytes -= size(buffer.commits.remove());
            }
        }
        if (buffer.commits.isEmpty()) {
            buffers.remove(room);
        }
    }

    private static long size(LoggedCommit commit) {
        long size = OVERHEAD;
        for (String entry : commit.entries()) {
            size += entry.length();
        }
        return size;
    }
}
