package dev.parlour.server.store;

import static dev.parlour.server.store.StoreUnderTest.write;
import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.wire.WireClient;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What becomes of a room that cannot be run, and how the operator brings it back. */
@Tag("system")
class DamagedRoomsTest extends OnBothDatabases {
    private static final String JOIN = "{'type':'join','room':'%s'}";

    private WireClient anne;
    private String room;

    @BeforeEach
    void playFourMoves() {
        store.serve(new NotesGame(""));
        anne = store.clients.guest("Anne");
        WireClient ben = store.clients.guest("Ben");
        room = code(anne.expect("room", "{'type':'create','game':'notepad','clock':{'initial':30}}"));
        ben.expect("room", JOIN, room);
        write(anne, room, "first");
        write(ben, room, "second");
        store.time.advance(Duration.ofSeconds(5));
        write(anne, room, "third");
        write(ben, room, "fourth");
    }

    @ParameterizedTest
    @ValueSource(strings = {"play", "view", "the whole game"})
    void aRoomWaitsOutABrokenJarAndNoClockRunsMeanwhile(String missing) {
        store.serve(missing.equals("the whole game") ? new CountingGame() : new NotesGame(missing));

        assertError(store.clients.sameAs(anne).ask(JOIN, room), "unknown_game");
        assertHas(awaitDamaged(), "{'room':'%s','setAside':null}", room);
        store.time.advance(Duration.ofHours(2));
        store.serve(new NotesGame(""));

        assertPlaysOn();
    }

    @Test
    void aBotThatLacksAClassDoesNotEndItsGame() {
        String solo = code(anne.expect("room", "{'type':'create','game':'notepad','bot':'easy'}"));
        store.serve(new NotesGame("bot"));
        WireClient back = store.rejoin(anne, solo);

        write(back, solo, "hello");

        assertError(back.last("error"), "unknown_game");
        assertThat(awaitDamaged().path("cause").stringValue()).contains("com/example/Helper");
        store.serve(new NotesGame(""));
        store.rejoin(anne, solo).awaitLast("update", where("/view/notes", 2));
    }

    @Test
    void watchingAFinishedGameUnderABrokenJarLeavesItsReplay() {
        anne.expect("update", "{'type':'resign','room':'%s'}", room);
        JsonNode replay = store.get("/api/replays/" + room);
        store.serve(new NotesGame("play"));

        assertError(store.clients.guest("Cleo").ask("{'type':'watch','room':'%s'}", room), "unknown_game");

        store.serve(new NotesGame(""));
        assertThat(store.get("/api/replays/" + room)).isEqualTo(replay);
        assertThat(store.admin("damaged", "").path("rooms")).isEmpty();
    }

    @Test
    void aFinishedGameWithAnUnreadableEntryIsNotedAndKept() {
        anne.expect("update", "{'type':'resign','room':'%s'}", room);
        edit("UPDATE game SET journal = replace(journal, '\"second\"', 'second')");

        assertError(store.clients.sameAs(anne).ask(JOIN, room), "no_such_room");

        assertThat(awaitDamaged().path("cause").stringValue()).contains("entry 4");
        assertHas(store.get("/api/rooms/" + room), "{'status':'over'}");
        edit("UPDATE game SET journal = replace(journal, 'second', '\"second\"')");
        assertThat(store.admin("restore", room).path("message").stringValue()).contains("with its replay");
        assertThat(store.get("/api/replays/" + room).path("moves")).hasSize(4);
    }

    @Test
    void anUnreadableRoomIsSetAsideUntilItIsMendedAndRestored() {
        edit("UPDATE journal SET entry = replace(entry, '\"second\"', 'second')");

        assertThat(awaitDamaged().path("setAside").isNumber()).isTrue();
        assertError(store.clients.sameAs(anne).ask(JOIN, room), "no_such_room");
        assertThat(store.admin("restore", room).path("message").stringValue())
                .contains("stays set aside, because entry 4");
        store.time.advance(Duration.ofHours(2));
        edit("UPDATE journal SET entry = replace(entry, 'second', '\"second\"')");

        assertThat(store.admin("restore", room).path("message").stringValue()).startsWith("Restored room " + room);
        assertPlaysOn();
        assertHas(store.admin("restore", room), "{'code':'no_such_room'}");
    }

    @Test
    void theOperatorCanEndAWaitingRoomAndStillRestoreIt() {
        store.serve(new NotesGame("play"));

        assertThat(store.admin("end", room).path("message").stringValue()).contains("set aside");

        assertHas(store.clients.sameAs(anne).last("welcome"), "{'rooms':[]}");
        assertThat(store.admin("restore", room).path("message").stringValue()).contains("com/example/Helper");
        store.serve(new NotesGame(""));
        store.admin("restore", room);
        assertPlaysOn();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatSchemaSixSetAsideCanBeRestored(boolean finished) {
        if (finished) {
            anne.expect("update", "{'type':'resign','room':'%s'}", room);
        }
        store.close();
        List<String> lines =
                store.column(finished ? "SELECT journal FROM game" : "SELECT entry FROM journal ORDER BY n");
        store.execute("INSERT INTO damaged VALUES (?, 1, 'NoClassDefFoundError', ?)", room, String.join("\n", lines));
        List.of("game", "journal", "seat", "room").forEach(table -> store.execute("DELETE FROM " + table));
        store.serve(new NotesGame(""));
        store.time.advance(Duration.ofHours(2));

        store.admin("restore", room);

        if (finished) {
            JsonNode replay = store.get("/api/replays/" + room);
            assertHas(replay.path("result"), "{'winner':1,'reason':'resigned'}");
            assertThat(replay.path("moves").findValuesAsString("text"))
                    .containsExactly("first", "second", "third", "fourth");
        } else {
            assertPlaysOn();
        }
    }

    /** Stops the server meanwhile, since SQLite fails a transaction that another writer has overtaken. */
    private void edit(String statement) {
        store.close();
        store.execute(statement);
        store.serve(new NotesGame(""));
    }

    private JsonNode awaitDamaged() {
        return await().pollDelay(Duration.ZERO)
                .until(() -> store.admin("damaged", "").path("rooms"), rooms -> rooms.size() == 1)
                .get(0);
    }

    private void assertPlaysOn() {
        WireClient back = store.rejoin(anne, room);
        assertHas(back.last("welcome"), "{'rooms':['%s']}", room);
        assertHas(back.last("update"), "{'clocks':[25000,30000],'result':null}");
        assertHas(write(back, room, "fifth"), "{'view':{'notes':5,'letters':27}}");
        assertThat(store.admin("damaged", "").path("rooms")).isEmpty();
    }
}
