package dev.parlour.server.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.ManualTime;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ShootoutOverTheWireTest {
    private static final String TEAM = "{'kind':'team','name':'Reds','picks':[0,1,0,1,0]}";

    @TempDir
    private Path folder;

    /** What the seat that chose is told, and all that everyone else can learn. */
    private record Heard(JsonNode byChooser, List<String> byOthers) {}

    @Test
    void othersReceiveTheSameWhicheverChoiceIsPending() throws IOException {
        assertNothingLeaks(1, true);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"4, false", "6, true", "6, false"})
    void aPendingChoiceStaysSecretInDefenceAndInExtraTime(int round, boolean byAttacker) throws IOException {
        assertNothingLeaks(round, byAttacker);
    }

    /** One saved game is continued twice, so that the seed and all else are the same and only the choice differs. */
    private void assertNothingLeaks(int round, boolean byAttacker) throws IOException {
        TwoPlayerRoom game;
        WireClient watcher;
        try (TestServer server = serve(folder.resolve("saved"))) {
            game = goallessUntil(round, server);
            watcher = server.watcher("Wendy", game);
        }
        int attacker = game.update(0).at("/view/attacker").intValue();
        int seat = byAttacker ? attacker : 1 - attacker;

        Heard first = continueWith(game, watcher, seat, 0);
        Heard second = continueWith(game, watcher, seat, 1);

        assertThat(first.byChooser()).as("the comparison finds what is there").isNotEqualTo(second.byChooser());
        assertThat(first.byOthers())
                .anyMatch(text -> text.contains("\"chosen\":[%s,%s]".formatted(seat == 0, seat == 1)))
                .containsExactlyElementsOf(second.byOthers());
    }

    @Test
    void theClubThatIsShownIsTheClubThatIsFaced() {
        try (TestServer server = new TestServer()) {
            String shown =
                    server.get("/api/games/shootout?rosters=9007199254740991").body();
            WireClient anne = server.guest("Anne");
            anne.expect(
                    "room",
                    "{'type':'create','game':'shootout','bot':'easy','seat':0,'options':%s}",
                    "{'club':'foresters','rosters':9007199254740991}");

            JsonNode faced = anne.last("update").at("/view/teams/1");
            assertThat(faced.path("players")).hasSize(5);
            assertThat(faced).isEqualTo(WireClient.json("%s", shown).at("/details/clubs/2"));
            assertThat(server.get("/api/games/shootout?rosters=-1").statusCode())
                    .isEqualTo(400);
        }
    }

    private Heard continueWith(TwoPlayerRoom saved, WireClient earlierWatcher, int seat, int choice)
            throws IOException {
        Path copy = Files.createDirectory(folder.resolve("copy" + choice));
        try (Stream<Path> files = Files.list(folder.resolve("saved"))) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        try (TestServer server = serve(copy)) {
            String room = saved.code();
            TwoPlayerRoom game = server.resume(saved);
            WireClient early = server.sameAs(earlierWatcher).watch(room);

            JsonNode answer = choose(game, seat, choice);
            WireClient opponent = game.seat(1 - seat);
            game.attempt(1 - seat, "{'kind':'choose','choice':'heads'}");
            game.request(1 - seat, "join");
            WireClient late = server.sameAs(earlierWatcher).watch(room);

            List<String> heard = new ArrayList<>();
            Stream.of(opponent, early, late)
                    .forEach(client -> client.settle().received().forEach(message -> heard.add(message.toString())));
            Stream.of("rooms", "replays/" + room, "games/shootout", "leaderboard/shootout", "players/Anne")
                    .forEach(path -> heard.add(server.get("/api/" + path).body()));
            return new Heard(answer.path("view"), heard);
        }
    }

    private static TwoPlayerRoom goallessUntil(int round, TestServer server) {
        TwoPlayerRoom game = server.start("'game':'shootout','listed':true");
        game.move(0, TEAM);
        MessageAssertions.assertHas(game.attempt(1, TEAM), "{'code':'illegal_move','reason':'name_taken'}");
        game.move(1, TEAM.replace("Reds", "Blues"));
        choose(game, 0, 0);
        for (int played = 1; played < round; played++) {
            choose(game, 0, 0);
            choose(game, 1, 0);
        }
        return game;
    }

    private static JsonNode choose(TwoPlayerRoom game, int seat, int index) {
        JsonNode choice = game.update(seat).at("/view/choices/" + index);
        return game.move(seat, "{'kind':'choose','choice':%s}".formatted(choice));
    }

    private static TestServer serve(Path data) {
        return new TestServer(new ManualTime(), "--data=" + data);
    }
}
