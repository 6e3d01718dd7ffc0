package dev.parlour.cli.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ParlourClient;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A registered player who runs tournaments of Battleship for bots to enter. */
final class Organiser implements AutoCloseable {
    private final ServerAddress server;
    private final ParlourClient client;
    private final ParlourApi api;

    Organiser(String address) {
        server = ServerAddress.parse(address);
        client = ParlourClient.connect(ClientSettings.of(server).withRegistration("Teacher", "open sesame"), e -> {});
        api = new ParlourApi(server);
    }

    String create(Tournament.Format format, String board, @Nullable Integer rounds) {
        Payload options = Payload.parse("{\"board\":\"" + board + "\"}");
        return ask(new ClientMessage.CreateTournament(
                        "battleship", format, "Cup", options, null, true, rounds, null, null))
                .code();
    }

    /** Gives the start of the command that enters a bot. */
    String botCommand(String code) {
        return "bot --tournament " + server + "/t/" + code;
    }

    Tournament ask(ClientMessage request) {
        return ((Standings) client.request(request).join()).tournament();
    }

    void startWith(String code, int entrants) {
        awaitUntil(code, tournament -> tournament.standings().size() == entrants);
        ask(new ClientMessage.StartTournament(code));
    }

    Tournament awaitUntil(String code, Predicate<Tournament> condition) {
        return await().atMost(Duration.ofMinutes(2))
                .ignoreException(ClientException.class)
                .until(() -> api.tournament(code), condition);
    }

    void awaitResults(String code, int count) {
        awaitUntil(
                code,
                tournament -> tournament.games().stream()
                                .filter(game -> game.result() != null)
                                .count()
                        >= count);
    }

    /** Waits for the end, and checks that each entrant has the points of its games, and that each game gave one point. */
    Tournament awaitEnd(String code) {
        Tournament end = awaitUntil(code, tournament -> tournament.status() == Tournament.Status.OVER);
        double[] points = new double[end.standings().size() + 1];
        for (Tournament.Game game : end.games()) {
            Tournament.Outcome result = Objects.requireNonNull(game.result());
            assertThat(result.forfeit()).as("a forfeit in %s", game).isNull();
            assertThat(result.points().get(0) + result.points().get(1)).isEqualTo(1);
            points[game.entrants().get(0)] += result.points().get(0);
            points[game.entrants().get(1)] += result.points().get(1);
        }
        assertThat(end.standings()).allSatisfy(row -> assertThat(row.points()).isEqualTo(points[row.entrant()]));
        assertThat(end.games()).extracting(Tournament.Game::room).doesNotHaveDuplicates();
        return end;
    }

    /** Counts the finished games in an account's profile, which the server keeps apart from any tournament. */
    int gamesOf(String account) throws InterruptedException {
        return api.player(account, 1, 100).games().size();
    }

    @Override
    public void close() {
        client.close();
    }
}
