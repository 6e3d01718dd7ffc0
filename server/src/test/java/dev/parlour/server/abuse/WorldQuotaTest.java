package dev.parlour.server.abuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.RawSocket;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** How players and addresses share the memory for worlds, which is set to what a heap of 256 MiB gives. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere 127.0.0.1 may be the only loopback address")
class WorldQuotaTest {
    private static final String GROW = "{'kind':'load','pattern':'x = 1, y = 1, rule = B3/S23:P1024,1024\\no!'}";

    private final ManualTime time = new ManualTime();

    @AutoClose
    private Server server;

    @AutoClose
    private LoopbackAddresses addresses;

    private void serve(String flags) {
        server = Server.start(Catalog.installed(), time, ("--port=0 --world-memory=64 " + flags).split(" "));
        addresses = new LoopbackAddresses(server.port());
    }

    /** Opens worlds until one is refused, and gives their codes. */
    private static List<String> takeAll(RawGuest client, int side) throws IOException {
        List<String> rooms = new ArrayList<>();
        String answer = client.askForWorld(side);
        for (; !RawGuest.isError(answer); answer = client.askForWorld(side)) {
            rooms.add(RawSocket.field(answer, "room"));
        }
        assertThat(answer).contains("server_full");
        return rooms;
    }

    /** Has new guests of one address open worlds until it may have no more, and counts them. */
    private int takeAll(InetAddress address, int side) throws IOException {
        int opened = takeAll(addresses.client(address), side).size();
        return opened == 0 ? 0 : opened + takeAll(address, side);
    }

    /** A room releases its quota just after it has answered, so the next request may have to be repeated. */
    private static void awaitAccepted(Callable<String> request) {
        await().until(request, answer -> !RawGuest.isError(answer));
    }

    /** Opens a world, leaves it, and advances time until it is unloaded. */
    private String storedWorld(RawGuest owner, int side) throws IOException {
        String room = owner.createWorld(side);
        owner.leave(room);
        owner.ask("'type':'chat','room':'%s','text':'The room has dealt with the leaving.'", room);
        time.advance(Duration.ofMinutes(2));
        return room;
    }

    @Test
    void sixtyPeopleBehindOneAddressEachOpenAWorldThoughOneOfThemTakesAllTheyCan() throws IOException {
        serve("--memory");
        InetAddress school = addresses.newAddress();
        assertThat(takeAll(addresses.client(school), 1)).hasSize(64);

        for (int pupil = 0; pupil < 60; pupil++) {
            addresses.client(school).create("life");
        }
    }

    @Test
    void anAddressGetsAQuarterOfTheWorldsThatTheOperatorAllows() throws IOException {
        serve("--memory --max-worlds=32");
        assertThat(takeAll(addresses.newAddress(), 1)).isEqualTo(8);
        addresses.client().create("life");
    }

    @Test
    void largeWorldsCountByTheirSizeAndOneThatIsLeftMakesWayAtOnce() throws IOException {
        serve("--memory");
        RawGuest anne = addresses.client();
        List<String> large = takeAll(anne, 1024);
        assertThat(large).hasSize(3);
        anne.create("life");

        anne.leave(large.get(0));
        awaitAccepted(() -> anne.askForWorld(1024));
    }

    @Test
    void aMoveThatWouldOutgrowTheShareIsRefusedAndChangesNothing() throws IOException {
        serve("--memory");
        RawGuest anne = addresses.client();
        List<String> rooms = takeAll(anne, 8);
        anne.postMove(rooms.get(0), GROW);
        assertThat(anne.answer()).contains("server_full");
        assertThat(anne.move(rooms.get(0), RawGuest.GLIDER)).contains("\"width\":8", "\"turn\":1");

        RawGuest ben = addresses.client().join(rooms.get(0));
        assertThat(ben.move(rooms.get(0), GROW)).contains("\"width\":1024");
        assertThat(takeAll(ben, 1024)).as("the grown world counts against Ben").hasSize(2);
    }

    @Test
    void ownersReturnToAServerThatTakesNoNewWorld() throws IOException {
        serve("--memory");
        InetAddress shared = addresses.newAddress();
        RawGuest neighbour = addresses.client(shared);
        RawGuest stranger = addresses.client();
        String neighbours = storedWorld(neighbour, 1024);
        String strangers = storedWorld(stranger, 1024);

        takeAll(shared, 1024);
        for (int address = 0; address < 4; address++) {
            takeAll(addresses.newAddress(), 1024);
        }
        assertThat(addresses.client().askForWorld(1024)).contains("The server has no room");

        neighbour.join(neighbours);
        stranger.join(strangers);
    }

    @Test
    void storedWorldsAreNoWayRoundTheShare() throws IOException {
        serve("--memory");
        RawGuest anne = addresses.client();
        List<String> rooms = new ArrayList<>();
        while (rooms.size() < 5) {
            rooms.add(storedWorld(anne, 1024));
        }
        for (String room : rooms.subList(0, 4)) {
            anne.join(room);
        }
        assertThat(anne.ask("'type':'join','room':'%s'", rooms.get(4))).contains("server_full", "Leave one");

        anne.leave(rooms.get(0));
        awaitAccepted(() -> anne.ask("'type':'join','room':'%s'", rooms.get(4)));
    }

    @Test
    void emptyWorldsThatComeBackAfterARestartTakeNoMemory(@TempDir Path data) throws IOException {
        serve("--max-worlds=1 --data=" + data);
        String room = addresses.client().create("life");
        addresses.close();
        server.close();

        serve("--max-worlds=1 --data=" + data);
        await().until(() -> server.rooms() == 1);
        RawGuest anne = addresses.client();
        awaitAccepted(() -> anne.askForWorld(8));
        addresses.client().join(room);
    }

    @Test
    void anAddressHasOnlySoManyOpenRooms() throws IOException {
        serve("--memory --address-rooms=2");
        InetAddress address = addresses.newAddress();
        RawGuest anne = addresses.client(address);
        String first = anne.create("chess");
        anne.create("life");
        assertThat(addresses.client(address).ask("'type':'create','game':'chess'"))
                .contains("rate_limited", "open rooms");
        anne.join(addresses.client().create("chess"));

        anne.leave(first);
        awaitAccepted(() -> anne.ask("'type':'create','game':'chess'"));
    }
}
