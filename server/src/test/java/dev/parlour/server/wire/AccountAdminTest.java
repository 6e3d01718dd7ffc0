package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.testing.PostgresProcess;
import java.io.IOException;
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

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatTheOperatorDoesToAnAccountHoldsAcrossARestart(boolean postgres) throws IOException {
        String store = postgres ? "--db=" + PostgresProcess.shared().newDatabase() : "--data=" + folder;
        WireClient anne;
        String room;
        try (TestServer server = serve(store)) {
            anne = server.guest("Annabel");
            anne.expect("welcome", "{'type':'register','name':'Annabel','password':'secret'}");
            room = anne.create("'game':'shootout','bot':'easy','seat':0");
            anne.move(room, "{'kind':'team','name':'Reds','picks':[0,0,0,0,0]}");
            var refused = server.fetch("POST", "/api/admin/ban?target=annabel", "Authorization", "Bearer wrong");
            assertThat(refused.statusCode()).isEqualTo(401);
            admin(server, "ban");
            assertHas(anne.last("error"), "{'code':'banned'}");
            assertThat(server.get("/metrics").body())
                    .contains("parlour_refusals_total{code=\"banned\"} 1.0", "parlour_moves_total 1.0")
                    .doesNotContain(room, "Annabel");
        }
        try (TestServer server = serve(store)) {

            WireClient other = server.guest("Ben");
            assertHas(server.connect().hello(anne.token()), "{'code':'banned'}");
            assertHas(other.ask(LOGIN, "secret"), "{'code':'banned'}");

            admin(server, "unban");
            String password = WireClient.STRICT
                    .readTree(admin(server, "reset-password"))
                    .path("password")
                    .stringValue();
            assertHas(server.connect().hello(anne.token()), "{'code':'bad_token'}");
            other.expect("welcome", LOGIN, password);

            admin(server, "delete");
            assertHas(server.guest("Cleo").ask(LOGIN, password), "{'code':'bad_credentials'}");
            String replay = server.get("/api/replays/" + room).body();
            assertThat(replay).contains("Deleted player").doesNotContain("Annabel");
            assertThat(server.get("/api/replays/" + room + "/frames").body())
                    .contains("Deleted player")
                    .doesNotContain("Annabel");
            server.verifiedReplay(room, Catalog.installed());
            WireClient watcher = server.guest("Dora");
            watcher.expect("room", "{'type':'watch','room':'%s'}", room);
            assertThat(watcher.settle().received().toString())
                    .contains("Deleted player")
                    .doesNotContain("Annabel");
        }
    }

    private TestServer serve(String store) {
        return new TestServer(
                Server.start("--port=0", "--bot-delay=60000", store, "--admin-token-file=" + folder.resolve("token")));
    }

    private byte[] admin(TestServer server, String command) throws IOException {
        return server.admin("POST", command + "?target=annabel", folder.resolve("token"));
    }
}
