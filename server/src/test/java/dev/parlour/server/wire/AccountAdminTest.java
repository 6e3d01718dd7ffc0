package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.ReplayVerifier;
import dev.parlour.plugin.Plugins;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Replay;
import dev.parlour.server.Server;
import dev.parlour.server.testing.PostgresProcess;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("system")
class AccountAdminTest {
    private static final String LOGIN = "{'type':'login','name':'Annabel','password':'%s'}";

    @TempDir
    private Path folder;

    private Server instance;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatTheOperatorDoesToAnAccountHoldsAcrossARestart(boolean postgres) throws IOException {
        String store = postgres ? "--db=" + PostgresProcess.shared().newDatabase() : "--data=" + folder;
        WireClient anne;
        String room;
        try (TestServer server = serve(store)) {
            anne = server.guest("Annabel");
            anne.expect("welcome", "{'type':'register','name':'Annabel','password':'secret'}");
            room = TestServer.code(anne.expect("room", "{'type':'create','game':'shootout','bot':'easy','seat':0}"));
            anne.expect(
                    "update",
                    "{'type':'move','room':'%s','move':{'kind':'team','name':'Reds','picks':[0,0,0,0,0]}}",
                    room);
            assertThat(post("ban", "wrong").statusCode()).isEqualTo(401);
            order("ban");
            assertHas(anne.last("error"), "{'code':'banned'}");
            assertThat(server.get("/metrics").body())
                    .contains("parlour_refusals_total{code=\"banned\"} 1.0", "parlour_moves_total 1.0")
                    .doesNotContain(room, "Annabel");
        }
        try (TestServer server = serve(store)) {
            String hello = "{'type':'hello','protocol':1,'token':"
                    + anne.last("welcome").path("token") + "}";
            WireClient other = server.guest("Ben");
            assertHas(server.connect().ask(hello), "{'code':'banned'}");
            assertHas(other.ask(LOGIN, "secret"), "{'code':'banned'}");

            order("unban");
            String password = WireClient.json("%s", order("reset-password"))
                    .path("password")
                    .stringValue();
            assertHas(server.connect().ask(hello), "{'code':'bad_token'}");
            other.expect("welcome", LOGIN, password);

            order("delete");
            assertHas(server.guest("Cleo").ask(LOGIN, password), "{'code':'bad_credentials'}");
            String replay = server.get("/api/replays/" + room).body();
            assertThat(replay).contains("Deleted player").doesNotContain("Annabel");
            assertThat(server.get("/api/replays/" + room + "/frames").body())
                    .contains("Deleted player")
                    .doesNotContain("Annabel");
            ReplayVerifier.verify(Codec.read(replay, Replay.class), Plugins.catalog(null));
            WireClient watcher = server.guest("Dora");
            watcher.expect("room", "{'type':'watch','room':'%s'}", room);
            assertThat(watcher.settle().received().toString())
                    .contains("Deleted player")
                    .doesNotContain("Annabel");
        }
    }

    private TestServer serve(String store) {
        instance =
                Server.start("--port=0", "--bot-delay=60000", store, "--admin-token-file=" + folder.resolve("token"));
        return new TestServer(instance);
    }

    private String order(String command) throws IOException {
        HttpResponse<String> answer =
                post(command, Files.readString(folder.resolve("token")).strip());
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return answer.body();
    }

    private HttpResponse<String> post(String command, String token) {
        URI uri = URI.create("http://127.0.0.1:%d/api/admin/%s?target=annabel".formatted(instance.port(), command));
        HttpRequest request = HttpRequest.newBuilder(uri)
                .header("Authorization", "Bearer " + token)
                .POST(HttpRequest.BodyPublishers.noBody())
                .build();
        return WireClient.HTTP
                .sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join();
    }
}
