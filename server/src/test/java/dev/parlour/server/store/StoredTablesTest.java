package dev.parlour.server.store;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.spades.Spades;
import dev.parlour.server.testing.OpenTableGame;
import dev.parlour.server.wire.SpadesTable;
import dev.parlour.server.wire.WireClient;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the store keeps of games with many seats: ratings, lists and replays. */
@Tag("system")
class StoredTablesTest extends OnBothDatabases {
    /** Glicko-2 moves a new player by this much for one game against another. */
    private static final int POINTS = 162;

    private SpadesTable ratedSpadesAfterTheBids() {
        store.serve(new Spades());
        SpadesTable table = SpadesTable.queue(store.clients, List.of("Anne", "Ben", "Cleo", "Dan"));
        table.playUntil(where("/view/phase", "playing"));
        return table;
    }

    private static String id(WireClient player) {
        return player.last("welcome").at("/player/id").stringValue();
    }

    private List<Integer> ratingChanges(SpadesTable table) {
        return store.get("/api/replays/" + table.room())
                .path("players")
                .valueStream()
                .map(player -> player.path("ratingChange").intValue())
                .toList();
    }

    /** Gives by seat the wins, draws and losses, or nothing for a player with no rated game. */
    private List<String> records(SpadesTable table) {
        String query = "SELECT wins || '-' || draws || '-' || losses FROM rating WHERE player = ?";
        return table.people().stream()
                .map(player -> String.join("", store.column(query, id(player))))
                .toList();
    }

    private static void resign(SpadesTable table, int seat) {
        table.seat(seat).expect("update", "{'type':'resign','room':'%s'}", table.room());
    }

    @Test
    void partnersWinAndLoseTogether() {
        SpadesTable table = ratedSpadesAfterTheBids();
        table.seat(3).expect("welcome", "{'type':'register','name':'Partner','password':'a long password'}");

        assertHas(table.finish(), "{'winner':null,'places':[2,1,2,1]}");

        assertThat(ratingChanges(table)).containsExactly(-POINTS, POINTS, -POINTS, POINTS);
        assertThat(records(table)).containsExactly("0-0-1", "1-0-0", "0-0-1", "1-0-0");
        JsonNode profile = store.get("/api/players/Partner");
        assertHas(profile.at("/ratings/0"), "{'rating':%d,'wins':1,'draws':0,'losses':0}", 1500 + POINTS);
        assertHas(profile.at("/games/0"), "{'seat':3,'rated':true}");
        assertHas(profile.at("/games/0/result"), "{'places':[2,1,2,1]}");
        assertThat(profile.at("/games/0/players").findValuesAsString("team")).containsExactly("0", "1", "0", "1");
        assertHas(store.get("/api/leaderboard/spades").at("/ratings/0"), "{'name':'Partner','games':1}");
    }

    @Test
    void whoResignsLosesWhateverTheStandInDoesAndTheirPartnerLosesNothing() {
        SpadesTable table = ratedSpadesAfterTheBids();
        resign(table, 0);
        resign(table, 1);

        assertHas(table.finish(), "{'places':[2,1,2,1]}");

        assertThat(ratingChanges(table)).containsExactly(-POINTS, -POINTS, 0, POINTS);
        assertThat(records(table)).containsExactly("0-0-1", "0-0-1", "", "1-0-0");
    }

    @Test
    void aGameThatGoesOnIsNoLongerListedForWhoResignedAndLosesTheirNameWhenTheyAreDeleted() {
        SpadesTable table = ratedSpadesAfterTheBids();
        String name = table.seat(1).last("welcome").at("/player/name").stringValue();

        resign(table, 1);

        assertHas(store.clients.sameAs(table.seat(1)).last("welcome"), "{'rooms':[]}");
        assertHas(store.clients.sameAs(table.seat(2)).last("welcome"), "{'rooms':['%s']}", table.room());
        store.admin("delete", id(table.seat(1)));
        assertThat(store.get("/api/rooms").findValuesAsString("name"))
                .containsOnlyOnce(Anonymiser.NAME)
                .doesNotContain(name);
    }

    @Test
    void aDeletedPlayerIsFoundInTheSeatThatTheyHadAfterMovingAndAnEarlyStart() {
        store.serve(new OpenTableGame());
        WireClient anne = store.clients.guest("Anne");
        WireClient ben = store.clients.guest("Ben");
        String room = anne.create("'game':'open-table'");
        ben.join(room);
        ben.expect("room", "{'type':'join','room':'%s','seat':6}", room);
        store.clients.guest("Cleo").expect("room", "{'type':'join','room':'%s','seat':3}", room);
        assertHas(anne.request("start", room), "{'status':'playing'}");
        anne.move(room, "{'kind':'win'}");

        store.admin("delete", id(ben));

        assertThat(store.get("/api/replays/" + room).path("players").findValuesAsString("name"))
                .containsExactly("Anne", "Cleo", Anonymiser.NAME);
    }

    @Test
    void theFrameOfATimerHasNoSeatAndLeavesTheClocks() {
        store.serve(new Spades());
        WireClient anne = store.clients.guest("Anne");
        String room = anne.create("'game':'spades','options':{'turnSeconds':1},'clock':{'initial':3600}");
        List.of("Ben", "Cleo", "Dan").forEach(name -> store.clients.guest(name).join(room));
        int seq = anne.last("update").path("seq").intValue();
        store.time.advanceUntil(
                Duration.ofMillis(100), () -> anne.last("update").path("seq").intValue() > seq);
        store.admin("end", room);

        JsonNode frame = store.get("/api/replays/" + room + "/frames").at("/frames/1");

        assertHas(frame, "{'seat':null,'clocks':[3600000,3600000,3600000,3600000]}");
        assertHas(frame.at("/events/0"), "{'timedOut':true}");
    }
}
