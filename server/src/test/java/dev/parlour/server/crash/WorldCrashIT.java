package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.PatternFile;
import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.server.wire.WireClient;
import java.nio.file.Path;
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
        TwoPlayerRoom world;
        try (ServerProcess first = new ServerProcess(storage)) {
            world = build(first);
        }
        try (ServerProcess second = new ServerProcess(storage)) {
            WireClient back = second.sameAs(world.seat(1));
            back.join(world.code());
            back.last("update");
            JsonNode restored = back.received("update").get(0);
            for (WireClient witness : world.seats()) {
                assertThat(generation(restored)).isGreaterThanOrEqualTo(generation(witness.last("update")));
            }
            Grid cells =
                    PatternFile.read(restored.at("/view/rle").stringValue()).cells();
            assertThat(cells.population()).isEqualTo(4 * BLOCKS);
            back.await(update -> generation(update) > generation(restored));
        }
    }

    /** Each edit is a block, which stays as it is, so that a lost one shows. */
    private static TwoPlayerRoom build(ServerProcess server) {
        TwoPlayerRoom world = server.start("'game':'life'");
        String room = world.code();
        world.seat(0).move(room, "{'kind':'run','perSecond':30}");
        for (int block = 0; block < BLOCKS; block++) {
            WireClient builder = world.seat(block % 2);
            String cells = "[[%1$d,1],[%2$d,1],[%1$d,2],[%2$d,2]]".formatted(4 * block, 4 * block + 1);
            JsonNode edited = builder.move(room, "{'kind':'set','alive':true,'cells':%s}", cells);
            builder.await(update -> generation(update) > generation(edited) + 1);
        }
        return world;
    }

    private static long generation(JsonNode update) {
        return update.at("/view/generation").asLong(-1);
    }
}
