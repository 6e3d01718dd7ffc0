package dev.parlour.server.process;

import dev.parlour.testing.PostgresProcess;
import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Where a server keeps its data: the flags that tell it so, and a way for the test to look inside. */
public record TestStorage(Path scratch, List<String> flags, String url) {

    public enum Kind {
        SQLITE,
        POSTGRES;

        public TestStorage create(Path scratch) {
            return this == SQLITE
                    ? folder(scratch, scratch.resolve("data"))
                    : postgres(scratch, PostgresProcess.shared());
        }
    }

    public static TestStorage folder(Path scratch, Path data) {
        return new TestStorage(
                scratch, List.of("--data", data.toString()), "jdbc:sqlite:" + data.resolve("parlour.db"));
    }

    public static TestStorage postgres(Path scratch, PostgresProcess postgres) {
        return url(scratch, postgres.newDatabase());
    }

    public static TestStorage url(Path scratch, String url) {
        return new TestStorage(scratch, List.of("--db", url), url);
    }

    public Handle open() {
        return Jdbi.open(url);
    }
}
