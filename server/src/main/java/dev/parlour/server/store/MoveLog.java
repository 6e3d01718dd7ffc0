package dev.parlour.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The write-ahead log of a data folder: numbered, append-only files with a line for each {@link LoggedCommit}. Making a
 * move durable here costs one write and one sync, which is far less than a transaction of SQLite.
 *
 * <p>Each append is synced before the next begins, and holds one line at most for each room. A crash can tear the last
 * append, or keep only some of its blocks, but nobody has seen those commits, so any of them may be lost or kept.
 *
 * <p>Its methods throw {@link UncheckedIOException}.
 */
final class MoveLog implements AutoCloseable {
    /** A file of this size is sealed, and the next is begun. That bounds the buffers in memory, and a start's work. */
    static final int FILE_BYTES = 8 << 20;

    /** Zeros are written ahead of the lines, since a sync costs several times more if the file has grown. */
    private static final int PREALLOCATED_BYTES = 256 << 10;

    private static final int PAGE_BYTES = 4 << 10;
    private static final Logger LOG = LoggerFactory.getLogger(MoveLog.class);
    private static final Pattern NAME = Pattern.compile("moves-(\\d{1,18})\\.log");

    private final Path folder;
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(64 << 10);
    private LongConsumer onSealed = number -> {};
    private @Nullable FileChannel file;
    private long number;
    private long position;
    private long allocated;
    private boolean hasLines = true;

    MoveLog(Path folder) {
        this.folder = folder;
        number = numbers().stream().reduce(0L, Math::max);
    }

    /** Has a listener told the number of each file that has become full. */
    synchronized void whenSealed(LongConsumer listener) {
        onSealed = listener;
    }

    /** Gives the number of the newest file. */
    synchronized long newest() {
        return number;
    }

    /** Returns once the lines are on disk. A file that has failed is never written again, as its state is unknown. */
    synchronized void append(List<byte[]> lines) {
        try {
            FileChannel open = file != null ? file : createNext();
            write(open, lines);
            open.force(false);
            hasLines |= !lines.isEmpty();
        } catch (IOException e) {
            close();
            throw new UncheckedIOException(e);
        }
        if (position >= FILE_BYTES) {
            close();
            onSealed.accept(number);
        }
    }

    /** Makes sure that there is a file to append to, which shows after a failure that the disk takes writes again. */
    synchronized void probe() {
        if (file == null) {
            append(List.of());
        }
    }

    /** Reads the commits of all files, oldest first. A line that is damaged leaves a gap in its room's numbers. */
    void forEach(Consumer<LoggedCommit> action) {
        for (long each : numbers()) {
            try {
                for (String line : new String(Files.readAllBytes(path(each)), UTF_8).split("[\n\0]+", -1)) {
                    Optional<LoggedCommit> commit = LoggedCommit.fromLine(line);
                    commit.ifPresent(action);
                    if (commit.isEmpty() && !line.isEmpty()) {
                        LOG.warn("A line of {} is incomplete or damaged, and is passed over", path(each));
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Deletes the files up to this one. The database must have all that is in them. */
    void deleteThrough(long last) {
        for (long each : numbers()) {
            try {
                if (each <= last) {
                    Files.delete(path(each));
                }
            } catch (IOException e) {
                LOG.warn("Cannot delete {}, which is no longer needed: {}", path(each), e.getMessage());
            }
        }
    }

    /** Closes the current file. A later append begins the next. */
    @Override
    public synchronized void close() {
        FileChannel closing = file;
        file = null;
        try {
            if (closing != null) {
                closing.close();
            }
        } catch (IOException e) {
            LOG.debug("The move log did not close cleanly: {}", e.getMessage());
        }
    }

    /** A file in which nothing has been confirmed is used again, so that an outage does not leave one for each probe. */
    private FileChannel createNext() throws IOException {
        number += hasLines ? 1 : 0;
        hasLines = false;
        position = 0;
        allocated = 0;
        FileChannel created = FileChannel.open(
                path(number),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.WRITE);
        file = created;
        // The file's name is durable only once its folder is synced. Windows neither needs nor allows that.
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel directory = FileChannel.open(folder)) {
                directory.force(true);
            }
        }
        return created;
    }

    private void write(FileChannel open, List<byte[]> lines) throws IOException {
        buffer.clear();
        for (byte[] line : lines) {
            for (int from = 0; from < line.length; ) {
                int count = Math.min(buffer.remaining(), line.length - from);
                buffer.put(line, from, count);
                from += count;
                if (!buffer.hasRemaining()) {
                    position = drain(open, position);
                }
            }
        }
        position = drain(open, position);
        if (position >= allocated) {
            preallocate(open);
        }
    }

    /** Linux may cache a large write as one large page, and then does more work at each sync of any part of it. */
    private void preallocate(FileChannel open) throws IOException {
        byte[] zeros = new byte[PAGE_BYTES];
        for (allocated = position; allocated < position + PREALLOCATED_BYTES; ) {
            buffer.put(zeros, 0, PAGE_BYTES - (int) (allocated % PAGE_BYTES));
            allocated = drain(open, allocated);
        }
    }

    /** Writes the buffer at a place in the file, empties it, and gives the place after it. */
    private long drain(FileChannel open, long at) throws IOException {
        buffer.flip();
        while (buffer.hasRemaining()) {
            open.write(buffer, at + buffer.position());
        }
        long end = at + buffer.limit();
        buffer.clear();
        return end;
    }

    private Path path(long fileNumber) {
        return folder.resolve("moves-" + fileNumber + ".log");
    }

    private List<Long> numbers() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(each -> NAME.matcher(each.getFileName().toString()))
                    .filter(Matcher::matches)
                    .map(name -> Long.valueOf(name.group(1)))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
