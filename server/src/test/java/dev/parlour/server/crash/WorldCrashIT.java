package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.PatternFile;
import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Two people build in a running world, on a packaged server that is then killed. */
@Tag("system")
class WorldCrashIT {

    private static final int BLOCKS = 10;

    @TempDir
    private Path scratch;

    @ParameterizedTest
    @EnumSource
    void itComesBackWithEveryEditAtOrPastTheLastGenerationSeen(TestStorage.Kind kind) {
        TestStorage storage = kind.create(scratch);
        ServerProcess first = new ServerProcess(storage);
        try (WireClient anne = new WireClient(first.port());
                WireClient ben = new WireClient(first.port())) {
            String room;
            try (first) {
                room = build(anne, ben);
            }
            try (ServerProcess second = new ServerProcess(storage);
                    WireClient back = new WireClient(second.port())) {
                back.expect(
                        "welcome",
                        "{'type':'hello','protocol':1,'token':%s}",
                        ben.last("welcome").path("token"));
                back.expect("room", "{'type':'join','room':'%s'}", room);
                back.last("update");
                JsonNode restored = back.received("update").get(0);

                for (WireClient witness : List.of(anne, ben)) {
                    assertThat(generation(restored)).isGreaterThanOrEqualTo(generation(witness.last("update")));
                }
                Grid cells =
                        PatternFile.read(restored.at("/view/rle").stringValue()).cells();
                assertThat(cells.population()).isEqualTo(4 * BLOCKS);
                back.await(update -> generation(update) > generation(restored));
            }
        }
    }

    /** Each edit is a block, which stays as it is, so that a lost one shows. */
    private static String build(WireClient anne, WireClient ben) {
        List.of(anne, ben).forEach(client -> client.expect("welcome", "{'type':'hello','protocol':1}"));
        String room = TestServer.code(anne.expect("room", "{'type':'create','game':'life'}"));
        ben.expect("room", "{'type':'join','room':'%s'}", room);
        anne.expect("update", "{'type':'move','room':'%s','move':{'kind':'run','perSecond':30}}", room);
        for (int block = 0; block < BLOCKS; block++) {
            WireClient builder = block % 2 == 0 ? anne : ben;
            String cells = "[[%1$d,1],[%2$d,1],[%1$d,2],[%2$d,2]]".formatted(4 * block, 4 * block + 1);
            JsonNode edited = builder.expect(
                    "update", "{'type':'move','room':'%s','move':{'kind':'set','alive':true,'cells':%s}}", room, cells);
            builder.await(update -> generation(update) > generation(edited) + 1);
        }
        return room;
    }

    private static long generation(JsonNode update) {
        return update.at("/view/generation").asLong(-1);
    }
}
