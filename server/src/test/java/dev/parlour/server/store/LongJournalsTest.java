package dev.parlour.server.store;

import static dev.parlour.server.store.NotesGame.MEBIBYTE;
import static dev.parlour.server.store.StoreUnderTest.write;
import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.code;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Audit;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Replay;
import dev.parlour.server.wire.WireClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Journals of more than a page: how they are loaded, capped and replayed. */
@Tag("system")
class LongJournalsTest extends OnBothDatabases {
    private static final String CREATE = "{'type':'create','game':'notepad'}";
    private static final String OLD_ROOM = "K7QM2XPD";
    private static final String SEED = "ab".repeat(32);

    @Test
    void aWorldComesBackFromItsCheckpointWithoutItsOlderEntriesBeingRead() {
        store.serve(new NotesGame.Shared());
        WireClient anne = store.clients.guest("Anne");
        String room = code(anne.expect("room", CREATE));
        IntStream.range(0, 104).forEach(count -> write(anne, room, "n" + count));
        JsonNode seen = anne.last("update");
        store.close();
        store.execute("UPDATE journal SET entry = 'unreadable' WHERE n BETWEEN 1 AND 99");

        NotesGame again = new NotesGame.Shared();
        store.serve(again);
        JsonNode resent = store.rejoin(anne, room)
                .ask("{'type':'move','room':'%s','turn':103,'move':{'kind':'note','text':'n103'}}", room);

        assertHas(resent, "{'seq':%s,'turn':104,'view':%s}", seen.path("seq"), seen.path("view"));
        assertThat(again.played).containsExactlyInAnyOrder(98, 99, 100, 101, 102, 103);
    }

    @Test
    void aWorldGoesOnPastTheCapOfItsHistoryAndItsReplaySaysSo() {
        store.serve(new NotesGame.Shared());
        WireClient anne = store.clients.guest("Anne");
        String room = code(anne.expect("room", CREATE));
        IntStream.range(0, 20).forEach(count -> write(anne, room, MEBIBYTE));
        WireClient ben = store.clients.guest("Benedict");
        ben.expect("room", "{'type':'join','room':'%s'}", room);
        write(ben, room, MEBIBYTE);

        store.serve(new NotesGame.Shared());
        JsonNode resent = store.rejoin(anne, room)
                .ask("{'type':'move','room':'%s','turn':19,'move':{'kind':'note','text':'%s'}}", room, MEBIBYTE);
        assertHas(resent, "{'turn':20,'view':{'notes':21,'letters':%d}}", 21 << 20);
        assertThat(store.number("SELECT sum(length(entry)) FROM journal") >> 20).isEqualTo(17);

        store.admin("end", room);
        store.admin("delete", ben.last("welcome").at("/player/id").stringValue());
        Replay replay = Codec.read(store.clients.get("/api/replays/" + room).body(), Replay.class);
        assertThat(replay.truncated()).isTrue();
        assertThat(replay.moves()).hasSize(16);
        assertThat(replay.players().get(1).name()).isEqualTo("Deleted player");
        assertThat(store.column("SELECT entry FROM checkpoint").get(0)).doesNotContain("Benedict");
        Audit.verify(replay, new Catalog(List.of(new NotesGame.Shared())));
        assertHas(store.rejoin(anne, room).last("update").path("view"), "{'notes':21}");
    }

    @Test
    void aGameWithoutSnapshotsKeepsEveryMoveUpToACapForEachSeat() throws IOException {
        store.serve(new NotesGame(""));
        WireClient anne = store.clients.guest("Anne");
        WireClient ben = store.clients.guest("Ben");
        String room = code(anne.expect("room", CREATE));
        ben.expect("room", "{'type':'join','room':'%s'}", room);
        for (int round = 0; round < 16; round++) {
            write(anne, room, MEBIBYTE);
            write(ben, room, "round " + round);
        }

        store.serve(new NotesGame(""));
        WireClient back = store.rejoin(anne, room);
        JsonNode refusal = back.ask("{'type':'move','room':'%s','move':{'kind':'note','text':''}}", room);
        assertError(refusal, "bad_message");
        assertThat(refusal.path("message").stringValue()).contains("16 MiB");
        back.expect("update", "{'type':'resign','room':'%s'}", room);

        JsonNode replay = store.get("/api/replays/" + room);
        assertHas(replay, "{'truncated':null,'room':'%s'}", room);
        assertThat(replay.path("moves")).hasSize(32);
        assertHas(replay.at("/moves/31"), "{'seat':1,'move':{'kind':'note','text':'round 15'}}");
        assertHas(store.get("/api/replays/" + room + "/frames?from=32").at("/frames/0/view"), "{'notes':32}");
        assertThat(bodyOverHttp10("/api/replays/" + room)).hasSameHashCodeAs(replay.toString());
    }

    @Test
    void aReplayLeavesOutWhatWasTakenBackOnAnotherPage() {
        store.serve(new NotesGame(""));
        WireClient anne = store.clients.guest("Anne");
        WireClient ben = store.clients.guest("Ben");
        String room = code(anne.expect("room", CREATE));
        ben.join(room);
        write(anne, room, "first");
        write(ben, room, MEBIBYTE);
        write(anne, room, "regretted");
        ben.request("takeback", room);
        anne.request("takeback", room);
        write(ben, room, "second");
        ben.request("resign", room);

        assertThat(store.get("/api/replays/" + room).path("moves").findValuesAsString("text"))
                .containsExactly("first", "second");
    }

    @Test
    void aLongWorldOfSchemaSixOpensWholeAndIsQuickToLoadFromThenOn() {
        List<String> entries = schemaSixWorld(18, "x".repeat(1 << 20));
        for (int n = 0; n < entries.size(); n++) {
            store.execute("INSERT INTO journal VALUES (?, ?, ?)", OLD_ROOM, n, entries.get(n));
        }
        store.execute("INSERT INTO checkpoint VALUES (?, ?)", OLD_ROOM, schemaSixCheckpoint(19, 17));
        store.execute(
                "INSERT INTO room (code, game, listed, opened, listing) VALUES (?, 'notepad', FALSE, 0, '{}')",
                OLD_ROOM);

        store.serve(new NotesGame.Shared());
        WireClient ben = store.clients.guest("Ben");
        ben.expect("room", "{'type':'join','room':'%s'}", OLD_ROOM);
        assertHas(ben.last("update"), "{'seq':20,'view':{'notes':18,'letters':%d}}", 1 << 20);

        NotesGame again = new NotesGame.Shared();
        store.serve(again);
        assertHas(store.rejoin(ben, OLD_ROOM).last("update"), "{'seq':20}");
        assertThat(again.played).isEmpty();
        store.admin("end", OLD_ROOM);
        assertThat(store.get("/api/replays/" + OLD_ROOM).path("moves")).hasSize(18);
    }

    @Test
    void aLongFinishedGameOfSchemaSixKeepsItsReplay() {
        String text = "é🙂".repeat(150_000);
        List<String> entries = schemaSixWorld(8, text);
        entries.add("{\"kind\":\"ended\",\"at\":9,\"reason\":\"expired\"}");
        entries.add(schemaSixCheckpoint(11, 8));
        JsonNode listing = WireClient.json(
                "{'room':'%s','game':'notepad','options':{},'rated':false,'status':'over','date':0,'players':[null,null],"
                        + "'result':{'winner':null,'reason':'expired','seed':'%s'}}",
                OLD_ROOM, SEED);
        store.execute(
                "INSERT INTO game VALUES (?, 'notepad', 1, ?, ?)",
                OLD_ROOM,
                listing.toString(),
                String.join("\n", entries));

        store.serve(new NotesGame.Shared());

        JsonNode replay = store.get("/api/replays/" + OLD_ROOM);
        assertHas(replay, "{'truncated':null}");
        assertThat(replay.path("moves").findValuesAsString("text")).hasSize(8).allMatch(text::equals);
        assertThat(store.number("SELECT max(length(journal)) FROM game")).isZero();
        WireClient watcher = store.clients.guest("Ben");
        watcher.expect("room", "{'type':'watch','room':'%s'}", OLD_ROOM);
        assertHas(watcher.last("update").path("view"), "{'notes':8}");
    }

    /** Makes an empty database of schema 6, and gives the entries of a world as that release wrote them. */
    private List<String> schemaSixWorld(int moves, String text) {
        store.createSchemaSix();
        List<JsonNode> entries = new ArrayList<>();
        entries.add(WireClient.json(
                "{'kind':'opened','at':0,'date':0,'origin':'o','terms':{'game':'notepad','version':1,'options':{},"
                        + "'rated':false},'listed':false,'seed':'%s'}",
                SEED));
        entries.add(
                WireClient.json(
                        "{'kind':'sat','at':0,'seat':0,'entrant':{'player':{'id':'a','name':'Anne','guest':true,'bot':false}}}"));
        for (int count = 0; count < moves; count++) {
            entries.add(WireClient.json("{'kind':'moved','at':0,'seat':0,'move':{'kind':'note','text':'%s'}}", text));
        }
        return new ArrayList<>(entries.stream().map(JsonNode::toString).toList());
    }

    private static String schemaSixCheckpoint(int covers, int notes) {
        return WireClient.json(
                        "{'kind':'checkpoint','covers':%d,'snapshot':{'moves':%d,'ticks':0,"
                                + "'state':'{\"notes\":%2$d,\"letters\":0}'},'limit':0}",
                        covers, notes)
                .toString();
    }

    /** Asks as nginx does by default, in a version of HTTP that has no chunks. */
    private String bodyOverHttp10(String path) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), store.server.port())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream().write(("GET " + path + " HTTP/1.0\r\n\r\n").getBytes(UTF_8));
            String response = new String(socket.getInputStream().readAllBytes(), UTF_8);
            return response.substring(response.indexOf("\r\n\r\n") + 4);
        }
    }
}
