package dev.parlour.server.store;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.wire.WireClient;
import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A request meets another node's transaction that has not yet committed. The test plays that node. */
@Tag("system")
class AccountRacesTest {
    private static final String BLOCKED =
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";

    @AutoClose
    private StoreUnderTest store;

    @BeforeEach
    void serve(@TempDir Path folder) {
        store = new StoreUnderTest(true, folder);
        store.serve(new NotesGame(""));
    }

    @Test
    void aLoginWithTheOldPasswordGetsNoTokenWhileThePasswordIsBeingChanged() {
        store.clients.guest("Anne").expect("welcome", "{'type':'register','name':'Anne','password':'yo ho ho'}");

        JsonNode answer = askDuring(
                List.of("UPDATE player SET password = 'new' WHERE name_key = 'anne'", "DELETE FROM token"),
                "{'type':'login','name':'Anne','password':'yo ho ho'}");

        assertError(answer, "bad_credentials");
    }

    @Test
    void aLookAlikeIsRefusedWhileItsOriginalIsBeingRegistered() {
        JsonNode answer = askDuring(
                List.of("UPDATE registration_lock SET id = id", """
                        INSERT INTO player (id, name, name_key, skeleton, folded_skeleton, bot, created)
                        VALUES ('1', 'Nora', 'nora', 'Nora', 'nora', FALSE, 0)"""),
                "{'type':'register','name':'N0ra','password':'yo ho ho'}");

        assertError(answer, "name_taken");
    }

    private JsonNode askDuring(List<String> statements, String request) {
        WireClient wire = store.clients.guest("Guest");
        int id = Jdbi.create(store.url).inTransaction(otherNode -> {
            statements.forEach(otherNode::execute);
            int posted = wire.post(request);
            await().until(() -> store.number(BLOCKED) > 0);
            return posted;
        });
        return wire.answer(id);
    }
}
