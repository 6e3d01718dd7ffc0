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
 * What a database in the test resources holds, as its players last saw it. Anne and Ben are registered, and Cleo is a guest.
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
        try (ServerProcess server = new ServerProcess(storage)) {
            DatabaseFixture fixture = play(server);
            server.terminate();
            Files.writeString(folder.resolve(NOTES), ServerProcess.JSON.writeValueAsString(fixture) + "\n");
        }
        try (Handle sql = storage.open()) {
            sql.execute("VACUUM INTO ?", folder.resolve(DATABASE).toString());
        }
    }

    private static DatabaseFixture play(ServerProcess server) {
        WireClient anne = register(server, "Anne");
        WireClient ben = register(server, "Ben");
        List<WireClient> seats = new ArrayList<>(List.of(anne, ben));
        List<String> finished = new ArrayList<>();
        for (String terms : List.of(MINI, MINI + ",'clock':{'initial':300}")) {
            String code = ScanningBattleshipBot.meet(seats, terms);
            ScanningBattleshipBot.finish(code, seats);
            finished.add(code);
        }
        String timed = ScanningBattleshipBot.meet(seats, MINI + ",'clock':{'initial':600,'increment':2}");
        ScanningBattleshipBot.playTo(7, timed, seats);
        String waiting = anne.create("'game':'battleship',%s,'listed':true", MINI);

        WireClient cleo = server.guest("Cleo");
        String againstBot = cleo.create("'game':'battleship',%s,'bot':'hard'", MINI);
        ScanningBattleshipBot.playTo(7, againstBot, List.of(cleo));
        JsonNode cleosTurn = cleo.awaitLast("update", WireClient.where("/toMove", List.of(0)));

        JsonNode standing = server.json("/api/players/Anne").at("/ratings/0");
        return new DatabaseFixture(finished, waiting, anne.settle().last("update"), cleosTurn, standing, cleo.token());
    }

    static WireClient register(ServerProcess server, String name) {
        return identify(server, "register", name);
    }

    static WireClient logIn(ServerProcess server, String name) {
        return identify(server, "login", name);
    }

    private static WireClient identify(ServerProcess server, String type, String name) {
        WireClient client = server.guest("Guest");
        client.expect("welcome", "{'type':'%s','name':'%s','password':'%s'}", type, name, PASSWORD);
        return client;
    }
}
