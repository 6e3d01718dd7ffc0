package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.testing.FreePorts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Data that the packaged server must not use is refused in one line, with status 1. */
@Tag("system")
class RefusalToStartIT {
    @TempDir
    private Path scratch;

    @ParameterizedTest
    @EnumSource
    void aSecondServerIsRefusedAndTheFirstGoesOn(TestStorage.Kind kind) {
        TestStorage storage = kind.create(scratch);
        try (ServerProcess first = new ServerProcess(storage)) {
            assertThat(first.isReady()).isTrue();
            assertRefused(storage, "Another server is using");
            assertThat(first.isReady()).isTrue();
        }
    }

    /** Permissions do not stop root, but a file in the way stops anyone. */
    @Test
    void aFolderThatCannotBeWrittenIsRefused() throws IOException {
        Path data = Files.createFile(scratch.resolve("file")).resolve("data");
        assertRefused(TestStorage.folder(scratch, data), "Cannot write to the data folder " + data);
    }

    @Test
    void dataFromANewerVersionIsRefused() {
        TestStorage storage = TestStorage.Kind.SQLITE.create(scratch);
        try (ServerProcess server = new ServerProcess(storage)) {
            assertThat(server.isReady()).isTrue();
        }
        try (Handle sql = storage.open()) {
            sql.execute("""
                    INSERT INTO flyway_schema_history
                        (installed_rank, version, description, type, script, installed_by, execution_time, success)
                    VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', '', 0, TRUE)""");
        }
        assertRefused(storage, "is from a newer Parlour");
    }

    @Test
    @Tag("slow")
    void aNodeWhoseSeedsDoNotAnswerSaysSoAndIsNotReady() {
        List<String> flags =
                List.of("--cluster=127.0.0.1:" + FreePorts.free(), "--seeds=127.0.0.1:" + FreePorts.free());
        try (ServerProcess node =
                new ServerProcess(TestStorage.Kind.POSTGRES.create(scratch), ServerProcess.QUICK_START, flags)) {
            node.awaitLogged("none of the other seeds answers");
            assertThat(node.isReady()).isFalse();
            assertThat(node.terminate()).isZero();
        }
    }

    @Test
    void aServerOnItsOwnLoadsNoClassOfPekko() throws IOException {
        Path log = scratch.resolve("classes");
        try (ServerProcess server =
                new ServerProcess(TestStorage.Kind.SQLITE.create(scratch), List.of("-Xlog:class+load:" + log))) {
            assertThat(server.isReady()).isTrue();
            server.terminate();
        }
        assertThat(Files.readString(log)).contains("LocalDeployment").doesNotContain("pekko", "scala.");
    }

    private static void assertRefused(TestStorage storage, String cause) {
        try (ServerProcess server = new ServerProcess(storage)) {
            assertThat(server.status()).isOne();
            assertThat(server.output()).singleElement().asString().contains(cause);
        }
    }
}
