package dev.parlour.server.store;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import dev.parlour.server.wire.WireClient;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Ratings, names and seats in a database that began at schema 6. */
@Tag("system")
class StoredAccountsTest extends OnBothDatabases {
    private static final String REGISTER = "{'type':'register','name':'%s','password':'yo ho ho'}";
    private static final String HASH = Password.hash("yo ho ho")
            .with(Argon2Function.getInstance(64, 1, 1, 32, Argon2.ID))
            .getResult();

    @BeforeEach
    void open() {
        store.createSchemaSix();
    }

    @Test
    void provenRatingsComeFirstUntilIdleTimeMakesThemProvisional() {
        addRated("Lucky", 1900, 290, 0);
        addRated("Gone", 1800, 60, 100);
        addRated("Fading", 1700, 60, 79);
        addRated("Steady", 1400, 60, 0);
        store.serve(new NotesGame(""));

        assertThat(board()).containsExactly("Fading 110", "Steady 60", "Lucky 290?", "Gone 120?");

        idle(1);

        assertThat(board()).containsExactly("Steady 61", "Lucky 290?", "Gone 121?", "Fading 111?");
        assertHas(store.get("/api/players/Fading").at("/ratings/0"), "{'deviation':111,'provisional':true}");
        assertHas(store.get("/api/players/Steady").at("/ratings/0"), "{'deviation':61,'provisional':null}");
    }

    @Test
    void aGameIsRatedFromTheGrownDeviationAndCanProveARatingAgain() {
        addRated("Back", 1500, 60, 81);
        addRated("Steady", 1500, 60, 0);
        store.serve(new NotesGame(""));
        assertThat(board()).containsExactly("Steady 60", "Back 111?");
        WireClient back = logIn("Back");
        WireClient steady = logIn("Steady");
        List.of(back, steady).forEach(wire -> wire.expect("queued", "{'type':'queue','game':'notepad'}"));
        String room = code(back.last("room"));
        int seat = back.last("room").path("seat").intValue();
        assertHas(back.last("room").path("players").get(seat), "{'provisional':true}");
        assertHas(back.last("room").path("players").get(1 - seat), "{'provisional':null}");

        (seat == 0 ? List.of(back, steady) : List.of(steady, back))
                .forEach(wire -> StoreUnderTest.write(wire, room, "a move"));
        steady.expect("update", "{'type':'resign','room':'%s'}", room);

        JsonNode players = back.awaitLast("room", where("/status", "over")).path("players");
        assertHas(players.get(seat), "{'ratingChange':32,'provisional':null}");
        assertHas(players.get(1 - seat), "{'ratingChange':-10,'provisional':null}");
        assertThat(board()).containsExactly("Back 107", "Steady 60");
        idle(10);
        assertThat(board()).containsExactly("Steady 69", "Back 112?");
    }

    @Test
    void storedNamesStillLogInAndCannotBeImitated() {
        List<String> stored = List.of("Nora", "N\u043era", "Nora\u200d", "\u3164", "..", "Bill");
        stored.forEach(this::addAccount);
        store.serve(new NotesGame(""));
        WireClient guest = store.clients.guest("Guest");

        assertError(guest.ask(REGISTER, "BiII"), "name_taken");
        assertError(guest.ask(REGISTER, "N0ra"), "name_taken");

        for (String name : stored) {
            JsonNode welcome = logIn(name).last("welcome");
            assertHas(welcome.path("player"), "{'name':'%s'}", name);
            store.clients
                    .connect()
                    .expect(
                            "welcome",
                            "{'type':'hello','protocol':1,'name':'%s','token':%s}",
                            name,
                            welcome.get("token"));
        }
        store.admin("delete", "Bill");
        guest.expect("welcome", REGISTER, "BiII");
    }

    @Test
    void seatsThatWereStoredWithoutTheirNumbersAreReadFromTheJournal() {
        store.serve(new NotesGame(""));
        WireClient namesake = store.clients.guest("Sam");
        WireClient sam = store.clients.guest("Guest 1");
        String finished = code(sam.expect("room", "{'type':'create','game':'notepad','seat':1}"));
        namesake.expect("room", "{'type':'join','room':'%s'}", finished);
        sam.expect("update", "{'type':'resign','room':'%s'}", finished);
        String waiting = code(sam.expect("room", "{'type':'create','game':'notepad','seat':1}"));
        sam.expect("welcome", REGISTER, "Sam");
        sam.awaitLast("room", where("/players/1/name", "Sam").and(where("/room", waiting)));

        store.execute("UPDATE seat SET seat = NULL");
        store.execute("UPDATE game SET players = NULL");

        assertHas(store.clients.sameAs(sam).last("welcome"), "{'seats':{'%s':1}}", waiting);
        JsonNode game = store.get("/api/players/Sam").at("/games/0");
        assertHas(game, "{'room':'%s','seat':1}", finished);
        assertHas(game.at("/players/0"), "{'name':'Sam','guest':true}");
        assertHas(game.at("/players/1"), "{'name':'Sam','guest':false}");
        await().until(() -> store.number("SELECT count(players) FROM game") == 1);
        assertThat(store.get("/api/players/Sam").at("/games/0")).isEqualTo(game);
    }

    private void addAccount(String name) {
        store.execute(
                "INSERT INTO player (id, name, name_key, password, bot, created) VALUES (?, ?, ?, ?, FALSE, 0)",
                "id of " + name,
                name,
                PlayerStore.key(name),
                HASH);
    }

    /** The player has also played an unrated game just now, which must not count as their last rated one. */
    private void addRated(String name, double rating, double deviation, int idleDays) {
        addAccount(name);
        store.execute(
                "INSERT INTO rating VALUES (?, 'notepad', TRUE, ?, ?, 0.06, 9, 0, 9)",
                "id of " + name,
                rating,
                deviation);
        addGame(name, true, store.time.date() - Duration.ofDays(idleDays).toMillis());
        addGame(name, false, store.time.date());
    }

    private void addGame(String name, boolean rated, long ended) {
        String code = name + rated;
        JsonNode listing = WireClient.json(
                "{'room':'%s','game':'notepad','options':{},'rated':%s,'status':'over','date':0,'players':[]}",
                code, rated);
        store.execute("INSERT INTO game VALUES (?, 'notepad', 1, ?, '')", code, listing.toString());
        store.execute("INSERT INTO played VALUES (?, ?, ?)", "id of " + name, ended, code);
    }

    private void idle(int days) {
        store.close();
        store.time.advance(Duration.ofDays(days));
        store.serve(new NotesGame(""));
    }

    private WireClient logIn(String name) {
        WireClient wire = store.clients.guest("Guest");
        wire.expect("welcome", "{'type':'login','name':'%s','password':'yo ho ho'}", name);
        return wire;
    }

    /** Gives each name with its deviation, and a question mark if the rating is provisional. */
    private List<String> board() {
        return store.get("/api/leaderboard/notepad")
                .path("ratings")
                .valueStream()
                .map(row ->
                        row.path("name").asString() + " " + row.path("deviation") + (row.has("provisional") ? "?" : ""))
                .toList();
    }
}
