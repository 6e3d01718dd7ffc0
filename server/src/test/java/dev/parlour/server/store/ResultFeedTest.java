package dev.parlour.server.store;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.wire.TwoPlayerRoom;
import dev.parlour.server.wire.WireClient;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ResultFeedTest extends OnBothDatabases {
    private static final String TERMS = "'game':'notepad'";

    @Test
    void aReaderWhoFollowsNextGetsEachGameOnceAndInOrder() {
        store.serve(new NotesGame(""));
        JsonNode empty = feed("");
        assertThat(empty.get("results")).isEmpty();
        List<String> rooms = List.of(finish().code(), finish().code(), finish().code());

        JsonNode first = feed("size=2&after=" + next(empty));
        assertThat(rooms(first)).isEqualTo(rooms.subList(0, 2));
        assertHas(first.at("/results/0"), "{'game':'notepad','rated':false}");
        assertThat(first.at("/results/1/ended").longValue()).isEqualTo(store.time.date() - 1);
        assertThat(first.at("/results/0/players").findValuesAsString("name")).containsExactlyInAnyOrder("Anne", "Ben");

        store.serve(new NotesGame(""));
        JsonNode second = feed("after=" + next(first));
        assertThat(rooms(second)).containsExactly(rooms.get(2));
        JsonNode end = feed("after=" + next(second));
        assertThat(rooms(end)).isEmpty();
        assertThat(next(end)).isEqualTo(next(second));

        assertHas(feed("after=yesterday"), "{'code':'bad_message'}");
        assertHas(feed("size=101"), "{'code':'bad_message'}");
        assertHas(feed("after=4-0"), "{'code':'unknown_cursor'}");

        // This is the store of a backup that was taken before anyone had read the feed.
        store.execute("UPDATE result SET n = NULL, tag = NULL");
        store.execute("UPDATE feed SET numbered = 0");
        assertThat(rooms(feed(""))).isEqualTo(rooms);
        assertHas(feed("after=" + next(second)), "{'code':'unknown_cursor'}");

        store.execute("UPDATE game SET listing = 'torn' WHERE code = ?", rooms.get(0));
        assertThat(rooms(feed("size=1"))).containsExactly(rooms.get(1));
    }

    @Test
    void aPlayerHasTheirSubUntilTheyAreDeleted() {
        store.serve(new NotesGame(""));
        WireClient anne = store.clients.guest("Annabel");
        String id = anne.expect("welcome", "{'type':'register','name':'Annabel','password':'secret'}")
                .at("/player/id")
                .stringValue();
        store.execute("UPDATE player SET sub = 'user|17' WHERE id = ?", id);
        TwoPlayerRoom.create(anne, store.clients.guest("Ben"), TERMS + ",'seat':0")
                .request(1, "resign");

        JsonNode players = feed("").at("/results/0/players");
        assertHas(players.get(0), "{'name':'Annabel','sub':'user|17','guest':false}");
        assertThat(players.get(1).has("sub")).isFalse();

        store.admin("delete", id);
        assertThat(feed("").toString()).contains("Deleted player").doesNotContain("Annabel", "user|17");
    }

    @Test
    void gamesFromBeforeTheUpgradeComeFirstInTheOrderOfTheirEnds() {
        store.createSchemaSix();
        for (String code : List.of("BBBBBB", "AAAAAA")) {
            store.execute("INSERT INTO game VALUES (?, 'notepad', 1, ?, '')", code, listing(code));
        }
        store.execute("INSERT INTO played VALUES ('a', 20, 'AAAAAA'), ('b', 20, 'AAAAAA'), ('a', 10, 'BBBBBB')");
        store.serve(new NotesGame(""));
        String newer = finish().code();

        assertThat(rooms(feed(""))).containsExactly("BBBBBB", "AAAAAA", newer);
        assertHas(feed("").at("/results/0"), "{'ended':10}");

        if (store.url.startsWith("jdbc:postgresql")) {
            anOlderNodesSlowCommitIsNotMissed();
        }
    }

    private void anOlderNodesSlowCommitIsNotMissed() {
        String cursor;
        try (Connection olderNode = DriverManager.getConnection(store.url)) {
            olderNode.setAutoCommit(false);
            Sql sql = Sql.on(olderNode);
            sql.execute(
                    "INSERT INTO game (code, game, version, listing, journal, players) VALUES (?, 'notepad', 1, ?, '', 'a')",
                    "CCCCCC",
                    listing("CCCCCC"));
            sql.execute("INSERT INTO played VALUES ('a', 30, 'CCCCCC')");
            String overtaking = finish().code();
            JsonNode page = feed("");
            assertThat(rooms(page)).endsWith(overtaking);
            cursor = next(page);
            olderNode.commit();
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
        JsonNode late = feed("after=" + cursor);
        assertThat(rooms(late)).containsExactly("CCCCCC");
        assertHas(late.at("/results/0"), "{'ended':30}");
    }

    static String listing(String code) {
        return WireClient.json("""
                        {'room':'%s','game':'notepad','options':{},'rated':false,'status':'over','date':1,'players':[],
                         'result':{'winner':0,'reason':'resigned','seed':'ab'}}""", code).toString();
    }

    private TwoPlayerRoom finish() {
        store.time.advance(Duration.ofMillis(1));
        TwoPlayerRoom game = store.clients.start(TERMS);
        game.request(0, "resign");
        game.seat(0).awaitResult();
        return game;
    }

    private JsonNode feed(String query) {
        return store.admin("results?" + query + "&", "");
    }

    private static List<String> rooms(JsonNode page) {
        return page.required("results").findValuesAsString("room");
    }

    private static String next(JsonNode page) {
        return page.get("next").stringValue();
    }
}
