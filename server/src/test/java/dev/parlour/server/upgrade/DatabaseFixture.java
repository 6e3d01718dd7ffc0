package dev.parlour.server.upgrade;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.ScanningBattleshipBot;
import dev.parlour.server.wire.WireClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import tools.jackson.databind.JsonNode;

/**
 * What a kept database holds, as its players last saw it. Anne and Ben are registered, and Cleo is a guest.
 *
 * @param finished two rated games between Anne and Ben
 * @param waiting Anne's room, with a free seat
 * @param timed Anne's last update of a rated game against Ben, on a clock
 * @param againstBot Cleo's last update
 * @param standing Anne's, from her page
 */
record DatabaseFixture(
        List<String> finished,
        String waiting,
        JsonNode timed,
        JsonNode againstBot,
        JsonNode standing,
        String cleosToken) {
    static final String PASSWORD = "a fixture keeps no secrets";
    static final String DATABASE = "parlour.db";

    private static final String NOTES = "seen.json";
    private static final String MINI = "'options':{'board':'mini'}";

    static DatabaseFixture read(Path folder) {
        return ServerProcess.JSON.readValue(folder.resolve(NOTES), DatabaseFixture.class);
    }

    /** Has the packaged server write a fixture, into a folder that does not exist yet. */
    static void write(Path folder, Path scratch) throws IOException {
        Files.createDirectory(folder);
        TestStorage storage = TestStorage.Kind.SQLITE.create(scratch);
        try (ServerProcess server = new ServerProcess(storage);
                WireClient anne = new WireClient(server.port());
                WireClient ben = new WireClient(server.port());
                WireClient cleo = new WireClient(server.port())) {
            DatabaseFixture fixture = play(server, anne, ben, cleo);
            server.terminate();
            Files.writeString(folder.resolve(NOTES), ServerProcess.JSON.writeValueAsString(fixture) + "\n");
        }
        try (Handle sql = storage.open()) {
            sql.execute("VACUUM INTO ?", folder.resolve(DATABASE).toString());
        }
    }

    private static DatabaseFixture play(ServerProcess server, WireClient anne, WireClient ben, WireClient cleo) {
        register(anne, "Anne");
        register(ben, "Ben");
        List<WireClient> seats = new ArrayList<>(List.of(anne, ben));
        List<String> finished = new ArrayList<>();
        for (String terms : List.of(MINI, MINI + ",'clock':{'initial':300}")) {
            String code = ScanningBattleshipBot.meet(seats, terms);
            ScanningBattleshipBot.finish(code, seats);
            finished.add(code);
        }
        String timed = ScanningBattleshipBot.meet(seats, MINI + ",'clock':{'initial':600,'increment':2}");
        ScanningBattleshipBot.playTo(7, timed, seats);
        String waiting = code(anne.expect("room", "{'type':'create','game':'battleship',%s,'listed':true}", MINI));

        JsonNode welcome = cleo.expect("welcome", "{'type':'hello','protocol':1,'name':'Cleo'}");
        String againstBot = code(cleo.expect("room", "{'type':'create','game':'battleship',%s,'bot':'hard'}", MINI));
        ScanningBattleshipBot.playTo(7, againstBot, List.of(cleo));
        JsonNode cleosTurn = cleo.awaitLast("update", WireClient.where("/toMove", List.of(0)));

        JsonNode standing = server.json("/api/players/Anne").at("/ratings/0");
        return new DatabaseFixture(
                finished,
                waiting,
                anne.settle().last("update"),
                cleosTurn,
                standing,
                welcome.get("token").stringValue());
    }

    static String code(JsonNode message) {
        return message.get("room").stringValue();
    }

    private static void register(WireClient client, String name) {
        client.expect("welcome", "{'type':'hello','protocol':1}");
        client.expect("welcome", "{'type':'register','name':'%s','password':'%s'}", name, PASSWORD);
    }
}
