package dev.parlour.server.crash;

import dev.parlour.server.wire.Wire;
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
record Fixture(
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

    static Fixture read(Path folder) {
        return ServerProcess.JSON.readValue(folder.resolve(NOTES), Fixture.class);
    }

    /** Has the packaged server write a fixture, into a folder that does not exist yet. */
    static void write(Path folder, Path scratch) throws IOException {
        Files.createDirectory(folder);
        Storage storage = Storage.Kind.SQLITE.create(scratch);
        try (ServerProcess server = new ServerProcess(storage);
                Wire anne = new Wire(server.port());
                Wire ben = new Wire(server.port());
                Wire cleo = new Wire(server.port())) {
            Fixture fixture = play(server, anne, ben, cleo);
            server.terminate();
            Files.writeString(folder.resolve(NOTES), ServerProcess.JSON.writeValueAsString(fixture) + "\n");
        }
        try (Handle sql = storage.open()) {
            sql.execute("VACUUM INTO ?", folder.resolve(DATABASE).toString());
        }
    }

    private static Fixture play(ServerProcess server, Wire anne, Wire ben, Wire cleo) {
        register(anne, "Anne");
        register(ben, "Ben");
        List<Wire> seats = new ArrayList<>(List.of(anne, ben));
        List<String> finished = new ArrayList<>();
        for (String terms : List.of(MINI, MINI + ",'clock':{'initial':300}")) {
            String code = Sweeper.meet(seats, terms);
            Sweeper.finish(code, seats);
            finished.add(code);
        }
        String timed = Sweeper.meet(seats, MINI + ",'clock':{'initial':600,'increment':2}");
        Sweeper.playTo(7, timed, seats);
        String waiting = code(anne.expect("room", "{'type':'create','game':'battleship',%s,'listed':true}", MINI));

        JsonNode welcome = cleo.expect("welcome", "{'type':'hello','protocol':1,'name':'Cleo'}");
        String againstBot = code(cleo.expect("room", "{'type':'create','game':'battleship',%s,'bot':'hard'}", MINI));
        Sweeper.playTo(7, againstBot, List.of(cleo));
        JsonNode cleosTurn = cleo.awaitLast("update", Wire.where("/toMove", List.of(0)));

        JsonNode standing = server.json("/api/players/Anne").at("/ratings/0");
        return new Fixture(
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

    private static void register(Wire wire, String name) {
        wire.expect("welcome", "{'type':'hello','protocol':1}");
        wire.expect("welcome", "{'type':'register','name':'%s','password':'%s'}", name, PASSWORD);
    }
}
