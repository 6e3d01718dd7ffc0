package dev.parlour.server.upgrade;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.MessageAssertions.assertKept;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.match.Catalog;
import dev.parlour.plugin.Plugins;
import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.ScanningBattleshipBot;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
import dev.parlour.testing.Release;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/**
 * Each release's own server is killed with every game in play, its plugins included. Today's server must open what it
 * left, show all that the players last saw, and play on. Anne has an account, and Ben is a guest with a saved token.
 */
@Tag("system")
@ParameterizedClass
@MethodSource("releasesOnEachStore")
class UpgradeIT {
    private static final String MINI = "'options':{'board':'mini'}";
    private static final int MOVES = 5;

    private final Release release;
    private final TestStorage.Kind kind;
    private final Catalog catalog;
    private final List<RunningGame> games = new ArrayList<>();
    private final Map<String, JsonNode> pages = new HashMap<>();
    private String bensToken;
    private String finished;
    private String waiting;
    private JsonNode listing;
    private JsonNode againstBot;

    UpgradeIT(Release release, TestStorage.Kind kind) {
        this.release = release;
        this.kind = kind;
        catalog = Plugins.catalog(release.plugins());
    }

    static Stream<Arguments> releasesOnEachStore() {
        return Release.all().stream()
                .flatMap(release -> Stream.of(TestStorage.Kind.values()).map(kind -> Arguments.of(release, kind)));
    }

    @Test
    void whatAKilledReleaseStoredOpensWholeAndPlaysOn(@TempDir Path scratch) {
        TestStorage storage = kind.create(scratch);
        try (ServerProcess old = start(release.serverJar(), storage)) {
            WireClient anne = DatabaseFixture.register(old, "Anne");
            WireClient ben = old.guest("Ben");
            storeHistory(old, anne, ben);
            assertTheListOfReleasesIsRight(old, storage);
            startEveryGame(old, List.of(anne, ben));
            old.signal("KILL");
        }
        List<List<JsonNode>> lastSeen = games.stream().map(RunningGame::updates).toList();

        try (ServerProcess server = start(ServerProcess.JAR, storage)) {
            pages.forEach((path, page) -> assertKept(path, page, server.json(path)));
            server.verifiedReplay(finished, catalog);
            WireClient anne = DatabaseFixture.logIn(server, "Anne");
            WireClient ben = server.withToken(bensToken);
            assertRoomsAreListed(anne.last("welcome"), ben.last("welcome"));
            for (int i = 0; i < games.size(); i++) {
                games.get(i).rejoin(List.of(anne, ben));
                assertResumed(games.get(i), lastSeen.get(i));
                playOn(server, games.get(i));
            }
            finishTheOtherRooms(server, anne, ben);
            server.assertNoErrorLogged();
        }
    }

    private ServerProcess start(Path jar, TestStorage storage) {
        List<String> flags =
                List.of("--no-rate-limits", "--bot-delay=0", "--grace=600", "--plugins=" + release.plugins());
        return new ServerProcess(jar, storage, ServerProcess.QUICK_START, flags);
    }

    /**
     * Leaves an account, a token, a finished rated game, a room with a free seat and a game against the server's bot.
     */
    private void storeHistory(ServerProcess old, WireClient anne, WireClient ben) {
        bensToken = ben.token();
        List<WireClient> seats = new ArrayList<>(List.of(anne, ben));
        finished = ScanningBattleshipBot.meet(seats, MINI);
        ScanningBattleshipBot.finish(finished, seats);
        waiting = anne.create("'game':'battleship',%s,'listed':true", MINI);
        String code = ben.create("'game':'battleship','bot':'easy'");
        ScanningBattleshipBot.playTo(7, code, List.of(ben));
        againstBot =
                ben.awaitLast("update", WireClient.where("/room", code).and(WireClient.where("/toMove", List.of(0))));
        await().until(() -> old.json("/api/players/Anne").get("ratings").size() == 1);
        listing = old.json("/api/rooms").at("/rooms/0");
        Stream.of("players/Anne", "leaderboard/battleship", "replays/" + finished)
                .forEach(route -> pages.put("/api/" + route, old.json("/api/" + route)));
    }

    /** This looks while the server runs, because opening a killed server's SQLite file would recover it. */
    private void assertTheListOfReleasesIsRight(ServerProcess old, TestStorage storage) {
        assertHas(old.json("/api/replays/" + finished), "{'format':%d}", release.replayFormat());
        try (Handle sql = storage.open()) {
            assertThat(sql.select("SELECT max(CAST(version AS INTEGER)) FROM flyway_schema_history")
                            .mapTo(Integer.class)
                            .one())
                    .isEqualTo(release.schema());
        }
    }

    private void startEveryGame(ServerProcess old, List<WireClient> seats) {
        for (JsonNode info : old.json("/api/games")) {
            String id = info.get("id").stringValue();
            if (id.equals("life")) {
                startWorld(seats, "{'kind':'step','generations':7}");
                startWorld(seats, "{'kind':'run','perSecond':10}");
            } else {
                RunningGame game = new RunningGame(catalog.find(id).orElseThrow(), seats);
                game.play(MOVES);
                games.add(game);
            }
        }
        assertThat(games).extracting(game -> game.rules().id()).contains("chess", "connect-four", "stopwatch");
        for (RunningGame game : games) {
            game.updates().forEach(update -> assertHas(update, "{'result':null}"));
            if (game.rules().ticks()) {
                await().until(() -> generation(game.update(0)) > 2);
            }
        }
    }

    /** The pattern is a blinker and a block, so every generation has a population of 7. */
    private void startWorld(List<WireClient> seats, String lastMove) {
        RunningGame world = new RunningGame(catalog.find("life").orElseThrow(), seats);
        world.move(0, WireClient.json("{'kind':'load','pattern':'x = 3, y = 1\\n3o!'}"));
        world.move(1, WireClient.json("{'kind':'set','cells':[[1,1],[1,2],[2,1],[2,2]],'alive':true}"));
        world.move(0, WireClient.json(lastMove));
        games.add(world);
    }

    private void assertRoomsAreListed(JsonNode annes, JsonNode bens) {
        List<String> shared = games.stream().map(RunningGame::code).toList();
        assertThat(annes.get("rooms").valueStream().map(JsonNode::stringValue))
                .containsAll(shared)
                .contains(waiting);
        assertThat(bens.get("rooms").valueStream().map(JsonNode::stringValue))
                .containsAll(shared)
                .contains(TestServer.code(againstBot));
    }

    private static void assertResumed(RunningGame game, List<JsonNode> lastSeen) {
        String id = game.rules().id();
        for (int seat = 0; seat < lastSeen.size(); seat++) {
            JsonNode before = lastSeen.get(seat);
            JsonNode after = game.update(seat);
            assertHas(after, "{'turn':%s,'toMove':%s}", before.get("turn"), before.get("toMove"));
            if (isTicking(game, before)) {
                assertThat(generation(after)).as(id).isGreaterThanOrEqualTo(generation(before));
                assertKept(
                        id,
                        before.get("view").asObject().deepCopy().without(List.of("generation", "rle")),
                        after.get("view"));
                await().until(() -> generation(game.update(0)) > generation(after));
            } else {
                assertKept(id, before.get("view"), after.get("view"));
            }
            if (before.hasNonNull("clocks") && before.get("toMove").size() == 1) {
                String stoppedClock = "/clocks/" + (1 - before.at("/toMove/0").intValue());
                assertKept(id + stoppedClock, before.at(stoppedClock), after.at(stoppedClock));
            }
        }
    }

    private void playOn(ServerProcess server, RunningGame game) {
        game.resendLastMove();
        if (game.rules().id().equals("life")) {
            // A reset needs the world as it was before its first step, which no view shows.
            game.move(1, WireClient.json("{'kind':'reset'}"));
            assertHas(game.update(0).get("view"), "{'generation':0,'population':7,'running':false}");
        } else {
            game.play(MOVES);
            game.resign();
            assertThat(server.verifiedReplay(game.code(), catalog).moves())
                    .hasSize(game.moves())
                    .hasSizeGreaterThan(MOVES);
        }
    }

    private void finishTheOtherRooms(ServerProcess server, WireClient anne, WireClient ben) {
        String code = TestServer.code(againstBot);
        ben.join(code);
        JsonNode update = ben.update(code, 0);
        assertKept("the game against the bot", againstBot.get("view"), update.get("view"));
        assertHas(ScanningBattleshipBot.finish(code, List.of(ben)).get("result"), "{'reason':'fleet_sunk'}");
        server.verifiedReplay(code, catalog);

        anne.join(waiting);
        await("the room's being offered once its host is back")
                .untilAsserted(() -> assertKept(
                        "the listing", listing, server.json("/api/rooms").at("/rooms/0")));
        ben.join(waiting);
        assertHas(ScanningBattleshipBot.finish(waiting, List.of(anne, ben)).get("result"), "{'reason':'fleet_sunk'}");
    }

    private static boolean isTicking(RunningGame game, JsonNode update) {
        return game.rules().ticks() && update.at("/view/running").asBoolean(true);
    }

    private static long generation(JsonNode update) {
        return update.at("/view/generation").longValue();
    }
}
