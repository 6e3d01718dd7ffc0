package dev.parlour.server.store;

import java.io.File;
import java.nio.file.Files;
import java.util.Objects;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native code. The driver unpacks it into a temporary file that it deletes only on a tidy exit, so each
 * kill would leave a megabyte behind. A loaded library needs no file, except on Windows, where the deleting fails.
 */
final class SqliteLibrary {
    private static final String UNPACK_TO = "org.sqlite.tmpdir";

    private SqliteLibrary() {}

    static synchronized void load() {
        if (System.getProperty(UNPACK_TO) != null) {
            return; // Loaded already, or the operator has chosen a place.
        }
        try {
            File folder = Files.createTempDirectory("parlour-sqlite").toFile();
            System.setProperty(UNPACK_TO, folder.getPath());
            SQLiteJDBCLoader.initialize();
            for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
                file.delete();
            }
            folder.delete();
        } catch (Exception e) {
            throw new CannotOpenStoreException(
                    "SQLite does not load (" + e.getMessage()
                            + "). Set java.io.tmpdir to a folder where programs may run.",
                    e);
        }
    }
}
