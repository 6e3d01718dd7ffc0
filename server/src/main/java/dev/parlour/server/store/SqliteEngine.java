package dev.parlour.server.store;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** SQLite in a data folder, which syncs at every commit, and the log of moves beside it. */
final class SqliteEngine implements SqlEngine {
    private static final int BUSY_MILLIS = 2_000;

    private final Path folder;
    private final FileChannel lock;
    private final MoveLog moveLog;
    private final HikariDataSource pool = new HikariDataSource();

    SqliteEngine(Path given) {
        folder = given.toAbsolutePath().normalize();
        SqliteLibrary.load();
        lock = lock(folder);
        moveLog = new MoveLog(folder);
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        SQLiteDataSource file = new SQLiteDataSource(config);
        file.setUrl("jdbc:sqlite:" + folder.resolve("parlour.db").toUri());
        pool.setDataSource(file);
        // On macOS a plain fsync leaves data in the drive's cache. This covers commits and checkpoints alike.
        // SQLiteConfig.enableFullSync would do nothing, because the driver misspells the pragma.
        pool.setConnectionInitSql("PRAGMA fullfsync = ON");
        pool.setPoolName("sqlite");
        pool.setMaximumPoolSize(Database.READERS + 1);
        pool.setMaxLifetime(0);
    }

    /** The lock is the operating system's, so it goes with the process however that ends. */
    private static FileChannel lock(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
                if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    // It holds the seeds of running games, and so every secret in them.
                    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
                }
            }
            FileChannel channel =
                    FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock(channel)) {
                channel.close();
                throw new CannotOpenStoreException(
                        "Another server is using the data folder " + folder
                                + ". Stop it, or choose another with --data.",
                        null);
            }
            return channel;
        } catch (IOException e) {
            String why = e instanceof FileSystemException failure && failure.getReason() != null
                    ? " (" + failure.getReason() + ")"
                    : "";
            throw new CannotOpenStoreException(
                    "Cannot write to the data folder " + folder + why + ". Mend that, or choose another with --data.",
                    e);
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    @Override
    public DataSource connections() {
        return pool;
    }

    @Override
    public MoveLog moveLog() {
        return moveLog;
    }

    @Override
    public String location() {
        return folder.toString();
    }

    @Override
    public void close() {
        moveLog.close();
        pool.close();
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
