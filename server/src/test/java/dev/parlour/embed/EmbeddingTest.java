package dev.parlour.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.server.plugin.SealedBidsGame;
import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.wire.WireClient;
import dev.parlour.testing.Programs;
import java.io.File;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingTest {
    private static final String COUNTING = new CountingGame().about().id();

    @TempDir
    private Path folder;

    @Test
    void anAddedGameIsTheOnlyOneAndOutlastsARestartInItsFolder() {
        ParlourBuilder builder = Parlour.builder().game(new CountingGame()).dataFolder(folder.resolve("my games"));
        String room;
        String token;
        String adminToken;
        try (Parlour parlour = builder.start();
                WireClient anne = new WireClient(parlour.port())) {
            assertThat(games(anne)).containsExactly(COUNTING);
            assertThat(anne.ask("{'type':'create','game':'chess'}").path("code").stringValue())
                    .isEqualTo("unknown_game");
            room = anne.create("'game':'%s'", COUNTING);
            token = anne.token();
            adminToken = parlour.adminToken();
        }
        try (Parlour parlour = builder.start();
                WireClient anne = new WireClient(parlour.port())) {
            assertThat(anne.hello(token).at("/rooms/0").stringValue()).isEqualTo(room);
            assertThat(parlour.adminToken()).isEqualTo(adminToken);
        }
    }

    @Test
    void theOfferPicksAndOrdersAddedAndBuiltInGames() {
        try (Parlour parlour = Parlour.builder()
                        .game(new CountingGame())
                        .game(new SealedBidsGame())
                        .offer(" Chess", COUNTING, "", "chess")
                        .start();
                WireClient anne = new WireClient(parlour.port())) {
            assertThat(games(anne)).containsExactly("chess", COUNTING);
        }
    }

    @Test
    void twoServersRunAtOnceEachWithItsOwnAdminToken() throws Exception {
        try (Parlour first = Parlour.builder().start();
                Parlour second = Parlour.builder().start();
                WireClient anne = new WireClient(first.port())) {
            assertThat(games(anne)).contains("chess", "battleship");
            assertThat(adminStatus(first, first.adminToken())).isEqualTo(200);
            assertThat(adminStatus(first, second.adminToken())).isEqualTo(401);
            assertThatThrownBy(Parlour.builder().port(first.port())::start)
                    .isInstanceOf(StartFailedException.class)
                    .hasMessageContaining("Port " + first.port() + " is in use");
        }
    }

    @Test
    void aWrongSettingIsNamed() {
        assertThatThrownBy(Parlour.builder().offer("chess", "chees")::start)
                .isInstanceOf(StartFailedException.class)
                .hasMessageContainingAll("--games names chees", "battleship");
        assertThatThrownBy(Parlour.builder().options("--bot-dealy=0")::start)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("--bot-dealy");
        assertThatThrownBy(Parlour.builder().dataFolder(folder).postgres("jdbc:postgresql:games")::start)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("only one of --data, --db");
    }

    @Test
    void aProgramNeedsNoLogbackAndEndsOnceItHasClosedItsServer() {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.contains("logback-"))
                .collect(Collectors.joining(File.pathSeparator));

        assertThat(Programs.run(new ProcessBuilder(
                        Programs.JAVA, "-XX:TieredStopAtLevel=1", "-cp", classPath, Host.class.getName())))
                .contains("Play at http://127.0.0.1:");
    }

    private static List<String> games(WireClient client) {
        return client.ask("{'type':'hello','protocol':1}")
                .path("games")
                .valueStream()
                .map(game -> game.path("id").stringValue())
                .toList();
    }

    private static int adminStatus(Parlour parlour, String token) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(parlour.uri().resolve("/api/admin/rooms"))
                .header("authorization", "Bearer " + token)
                .build();
        return HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    /** A program that embeds a server. */
    static final class Host {
        private Host() {}

        public static void main(String[] args) {
            try (Parlour parlour = Parlour.builder().game(new CountingGame()).start()) {
                System.out.println("Play at " + parlour.uri());
            }
        }
    }
}
