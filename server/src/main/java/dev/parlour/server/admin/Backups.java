package dev.parlour.server.admin;

import dev.parlour.protocol.Admin;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.Database;
import dev.parlour.server.time.TimeSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes one backup at a time, in a temporary file, and serves it in parts. No request therefore takes long or needs much
 * memory, however large the store. The file goes when its last part is read, when it has been left unread for a while, or
 * when the next backup begins.
 */
final class Backups {
    private static final Logger LOG = LoggerFactory.getLogger(Backups.class);
    private static final int PART_BYTES = 1 << 20;
    private static final long KEPT_UNREAD_MILLIS = TimeUnit.MINUTES.toMillis(5);

    private record Backup(String id, CompletableFuture<FileChannel> file) {}

    private final Database database;
    private final TimeSource time;
    private @Nullable Backup current;
    private TimeSource.@Nullable Alarm expiry;

    Backups(Database database, TimeSource time) {
        this.database = database;
        this.time = time;
    }

    synchronized Admin.Backup begin(Executor pool) {
        if (current != null) {
            if (!current.file().isDone()) {
                throw new Refusal(ErrorCode.UNAVAILABLE, "Another backup is being made. Try again when it is done.");
            }
            discard(current);
        }
        Backup backup = new Backup(UUID.randomUUID().toString(), CompletableFuture.supplyAsync(this::copy, pool));
        current = backup;
        backup.file().thenRun(() -> postponeExpiry(backup));
        return new Admin.Backup(backup.id(), null);
    }

    /** Waits up to a second for the backup to finish, so that a client can poll without a pause. */
    Admin.Backup status(String id) {
        CompletableFuture<FileChannel> file = find(id).file();
        file.thenApply(made -> true)
                .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                .join();
        try {
            return new Admin.Backup(id, file.isDone() ? file.join().size() : null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    synchronized ByteBuffer part(String id, String from) {
        Long size = status(id).size();
        long offset = from.matches("\\d{1,18}") ? Long.parseLong(from) : Long.MAX_VALUE;
        if (size == null || offset >= size) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "\"from\" is an offset within a backup that is finished.");
        }
        Backup backup = find(id);
        ByteBuffer part = ByteBuffer.allocate(PART_BYTES);
        try {
            backup.file().join().read(part, offset);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (offset + part.position() == size) {
            discard(backup);
        } else {
            postponeExpiry(backup);
        }
        return part.flip();
    }

    private synchronized Backup find(String id) {
        if (current == null || !current.id().equals(id)) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE, "That backup is gone: it expired, or another was begun. Take it again.");
        }
        return current;
    }

    private FileChannel copy() {
        try {
            Path file = Files.createTempFile("parlour-backup", null); // Only its owner can read a temporary file.
            try {
                database.backUp(file);
                LOG.info("The operator took a backup");
                return FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.DELETE_ON_CLOSE);
            } catch (IOException | RuntimeException e) {
                Files.deleteIfExists(file);
                throw e;
            }
        } catch (IOException e) {
            throw new Refusal(
                    ErrorCode.UNAVAILABLE,
                    "The server cannot make a backup in its temporary folder, %s (%s)."
                            .formatted(System.getProperty("java.io.tmpdir"), e.getMessage()));
        }
    }

    private synchronized void postponeExpiry(Backup backup) {
        if (backup.equals(current)) {
            if (expiry != null) {
                expiry.cancel();
            }
            expiry = time.after(KEPT_UNREAD_MILLIS, () -> discard(backup));
        }
    }

    private synchronized void discard(Backup backup) {
        if (backup.equals(current)) {
            current = null;
        }
        if (!backup.file().isCompletedExceptionally()) {
            try {
                backup.file().join().close();
            } catch (IOException e) {
                LOG.warn("A backup's temporary file did not close: {}", e.getMessage());
            }
        }
    }
}
