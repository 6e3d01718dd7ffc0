package dev.parlour.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * The least that a durable move can cost: one write and one sync of a preallocated file, for all the moves of one turn
 * of the event loop. It syncs on the loop itself, so a slow disk would stall everything, which a real server cannot allow.
 */
final class SyncedLog implements Executor {
    private static final int FILE_BYTES = 8 << 20;
    private static final int PAGE_BYTES = 4 << 10;

    /** About the length of a move's line in Parlour's log. */
    private static final int MOVE_BYTES = 96;

    private final FileChannel file;
    private final Executor loop;
    private final ByteBuffer zeros = ByteBuffer.allocateDirect(FILE_BYTES);
    private final List<Runnable> waiting = new ArrayList<>();
    private long position;

    SyncedLog(Path path, Executor loop) throws IOException {
        this.loop = loop;
        file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        while (file.size() < FILE_BYTES) {
            file.write(zeros.slice(0, PAGE_BYTES));
        }
        file.force(true);
    }

    /** Runs the answer to a move once the move is on disk. */
    @Override
    public void execute(Runnable answer) {
        if (waiting.isEmpty()) {
            loop.execute(this::sync);
        }
        waiting.add(answer);
    }

    private void sync() {
        int length = waiting.size() * MOVE_BYTES;
        position = position + length > FILE_BYTES ? 0 : position;
        try {
            position += file.write(zeros.slice(0, length), position);
            file.force(false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        waiting.forEach(Runnable::run);
        waiting.clear();
    }
}
