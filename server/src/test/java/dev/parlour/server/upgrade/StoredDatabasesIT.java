package dev.parlour.server.upgrade;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.MessageAssertions.assertKept;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.match.Catalog;
import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.ScanningBattleshipBot;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Databases that releases have written still open. A failure here needs a migration, never a new fixture. */
@Tag("system")
class StoredDatabasesIT {
    @TempDir
    private Path scratch;

    static List<Path> kept() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("src/test/resources/databases"))) {
            return folders.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("kept")
    void aKeptDatabaseResumesItsGamesAndVerifiesItsReplays(Path folder) throws IOException {
        DatabaseFixture fixture = DatabaseFixture.read(folder);
        Path data = Files.createDirectory(scratch.resolve("copy"));
        Files.copy(folder.resolve(DatabaseFixture.DATABASE), data.resolve(DatabaseFixture.DATABASE));
        String timed = TestServer.code(fixture.timed());
        String againstBot = TestServer.code(fixture.againstBot());

        try (ServerProcess server = new ServerProcess(TestStorage.folder(scratch, data))) {
            assertStandingKept(server.json("/api/players/Anne"), fixture.standing());
            assertHas(server.json("/api/rooms/" + fixture.waiting()), "{'status':'waiting'}");
            WireClient anne = DatabaseFixture.logIn(server, "Anne");
            WireClient ben = DatabaseFixture.logIn(server, "Ben");
            WireClient cleo = server.withToken(fixture.cleosToken());
            assertHas(anne.last("welcome"), "{'rooms':['%s','%s']}", timed, fixture.waiting());
            assertHas(ben.last("welcome"), "{'rooms':['%s']}", timed);
            assertHas(cleo.last("welcome"), "{'rooms':['%s']}", againstBot);

            int annesSeat = resume(anne, fixture.timed());
            assertHas(anne.last("welcome"), "{'seats':{'%s':%d,'%s':0}}", timed, annesSeat, fixture.waiting());
            assertError(cleo.ask("{'type':'register','name':'\u0410nne','password':'yo ho ho'}"), "name_taken");
            String idleClock = "/clocks/" + (1 - fixture.timed().at("/toMove/0").intValue());
            assertThat(anne.last("update").at(idleClock).longValue())
                    .isEqualTo(fixture.timed().at(idleClock).longValue());
            ben.join(timed);
            ScanningBattleshipBot.finish(timed, annesSeat == 0 ? List.of(anne, ben) : List.of(ben, anne));

            resume(cleo, fixture.againstBot());
            ScanningBattleshipBot.finish(againstBot, List.of(cleo));

            anne.join(fixture.waiting());
            await().untilAsserted(() ->
                    assertHas(server.json("/api/rooms").at("/rooms/0"), "{'room':'%s'}", fixture.waiting()));
            ben.join(fixture.waiting());
            ScanningBattleshipBot.finish(fixture.waiting(), List.of(anne, ben));

            Stream.concat(fixture.finished().stream(), Stream.of(timed, againstBot, fixture.waiting()))
                    .map(code ->
                            server.verifiedReplay(code, Catalog.installed()).result())
                    .forEach(result -> assertThat(result.reason()).isEqualTo("fleet_sunk"));
            assertHas(server.json("/api/leaderboard/battleship").at("/ratings/0"), "{'games':3}");
        }
    }

    /** To add a fixture for a new schema, copy the folder that this writes. */
    @Test
    @Tag("slow")
    void aDatabaseThatThisBuildWritesWouldServeAsAFixture() throws IOException {
        Path folder = Path.of("target", "fixture-" + System.currentTimeMillis());
        DatabaseFixture.write(folder, scratch);
        aKeptDatabaseResumesItsGamesAndVerifiesItsReplays(folder);
    }

    /** The deviation has grown with each day since the fixture was written, and all else is as it was. */
    private static void assertStandingKept(JsonNode profile, JsonNode stored) {
        assertThat(profile.path("ratings")).hasSize(1);
        JsonNode standing = profile.at("/ratings/0");
        assertHas(standing, "%s", ((ObjectNode) stored.deepCopy()).without("deviation"));
        assertThat(standing.path("deviation").intValue())
                .isBetween(stored.path("deviation").intValue(), 350);
        assertHas(standing, "{'provisional':true}");
        for (JsonNode game : profile.path("games")) {
            assertHas(game.path("players").path(game.path("seat").intValue()), "{'name':'Anne'}");
        }
    }

    private static int resume(WireClient client, JsonNode seen) {
        int seat = client.join(TestServer.code(seen)).get("seat").intValue();
        assertHas(
                client.last("update"),
                "{'seq':%s,'turn':%s,'toMove':%s}",
                seen.get("seq"),
                seen.get("turn"),
                seen.get("toMove"));
        assertKept("the view", seen.get("view"), client.last("update").get("view"));
        return seat;
    }
}
