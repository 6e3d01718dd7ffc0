package dev.parlour.server.crash;

import dev.parlour.server.testing.Postgres;
import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Where a server keeps its data: the flags that tell it so, and a way for the test to look inside. */
record Storage(Path scratch, List<String> flags, String url) {

    enum Kind {
        SQLITE,
        POSTGRES;

        Storage create(Path scratch) {
            return this == SQLITE ? folder(scratch, scratch.resolve("data")) : postgres(scratch, Postgres.shared());
        }
    }

    static Storage folder(Path scratch, Path data) {
        return new Storage(scratch, List.of("--data", data.toString()), "jdbc:sqlite:" + data.resolve("parlour.db"));
    }

    static Storage postgres(Path scratch, Postgres postgres) {
        String url = postgres.newDatabase();
        return new Storage(scratch, List.of("--db", url), url);
    }

    Handle open() {
        return Jdbi.open(url);
    }
}
