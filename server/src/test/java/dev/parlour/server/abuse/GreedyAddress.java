package dev.parlour.server.abuse;

import dev.parlour.server.testing.RawSocket;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One address that asks for all the memory and work that it can get. Each connection repeats its request with no pause.
 */
final class GreedyAddress {
    private static final int CONNECTIONS = 6;
    private static final int MIDDLING_WORLDS = 32;
    private static final int CELLS = 45_000;

    private final LoopbackAddresses addresses;
    private final InetAddress address;
    private final ExecutorService threads;
    private final Map<String, Integer> answers = new TreeMap<>();

    GreedyAddress(LoopbackAddresses addresses, ExecutorService threads) throws IOException {
        this.addresses = addresses;
        this.address = addresses.newAddress();
        this.threads = threads;
    }

    /** Opens a world of the largest size that does not settle down. */
    static String chaoticWorld(RawGuest owner) throws IOException {
        String room = owner.createWorld(1024);
        owner.move(room, "{'kind':'load','pattern':'x = 1, y = 1, rule = B2/S\\no!'}");
        owner.move(room, "{'kind':'randomize'}");
        return room;
    }

    /** Seats connections in a chaotic world, and returns a task that has each ask for 10^12 generations. */
    Runnable endlessSteps() throws IOException {
        String room = chaoticWorld(addresses.client(address));
        RawGuest[] seats = new RawGuest[CONNECTIONS];
        for (int seat = 0; seat < seats.length; seat++) {
            seats[seat] = addresses.client(address).join(room);
        }
        return () -> {
            for (RawGuest seat : seats) {
                repeatMove("step", seat, room, "{'kind':'step','generations':1000000000000}");
            }
        };
    }

    /** Loads a pattern of 1 MiB into a world of the largest size. */
    void bigLoads() throws IOException {
        RawGuest owner = addresses.client(address);
        Random random = new Random(1);
        String rows = IntStream.range(0, 1024)
                .mapToObj(row -> random.ints(1024, 0, 2)
                        .mapToObj(cell -> cell == 0 ? "b" : "o")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("$"));
        repeatMove(
                "load",
                owner,
                owner.createWorld(1024),
                "{'kind':'load','pattern':'x = 1024, y = 1024\\n" + rows + "!'}");
    }

    /** Opens as many worlds of 512 by 512 as it may, and sets many cells in each from two seats. */
    void bigStrokes() throws IOException {
        String stroke = IntStream.range(0, CELLS)
                .mapToObj(cell -> "[%d,%d]".formatted(cell % 512, cell / 512))
                .collect(Collectors.joining(",", "{'kind':'set','alive':true,'cells':[", "]}"));
        for (int world = 0; world < MIDDLING_WORLDS; world++) {
            RawGuest owner = addresses.client(address);
            String answer = count("512x512", owner.askForWorld(512));
            if (!RawGuest.isError(answer)) {
                String room = RawSocket.field(answer, "room");
                repeatMove("set", addresses.client(address).join(room), room, stroke);
                repeatMove("set", owner, room, stroke);
            }
        }
    }

    void tinyWorlds() throws IOException {
        RawGuest owner = addresses.client(address);
        repeat("1x1", () -> owner.askForWorld(1));
    }

    /** Asks for the last frame of a finished world. */
    void frames(String room, int last) {
        for (int each = 0; each < CONNECTIONS; each++) {
            repeat("frames", () -> addresses.get(address, "/api/replays/" + room + "/frames?from=" + last));
        }
    }

    /** Counts the answers so far, by request and by error code. */
    synchronized Map<String, Integer> answers() {
        return new TreeMap<>(answers);
    }

    private void repeatMove(String name, RawGuest seat, String room, String move) {
        repeat(name, () -> {
            seat.postMove(room, move);
            return seat.answer();
        });
    }

    private void repeat(String name, Callable<String> request) {
        threads.submit(() -> {
            while (true) {
                count(name, request.call()); // Throws once the test has closed the connection.
            }
        });
    }

    private synchronized String count(String name, String answer) {
        answers.merge(
                answer.contains("\"code\"") ? name + " " + RawSocket.field(answer, "code") : name, 1, Integer::sum);
        return answer;
    }
}
