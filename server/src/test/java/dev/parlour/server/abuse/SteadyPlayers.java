package dev.parlour.server.abuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.testing.RawSocket;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** Two guests who play mini Battleship at a steady pace. Any error or lost connection fails the test. */
final class SteadyPlayers {
    private static final long MEAN_PAUSE_MILLIS = 200;

    private final List<RawSocket> seats;
    private final List<Duration> waits = new ArrayList<>();
    private final CountDownLatch abuseEnded;
    private int games;

    SteadyPlayers(LoopbackAddresses addresses, CountDownLatch abuseEnded) throws IOException {
        this.abuseEnded = abuseEnded;
        seats = List.of(addresses.guest(), addresses.guest());
    }

    /** Plays whole games, one at least, until the siege is lifted. The last then ends with no pauses. */
    SteadyPlayers play() throws IOException, InterruptedException {
        do {
            playGame();
            games++;
        } while (abuseEnded.getCount() > 0);
        return this;
    }

    int games() {
        return games;
    }

    /** Gives the time from each move made under siege to its answer. */
    List<Duration> waits() {
        return List.copyOf(waits);
    }

    private void playGame() throws IOException, InterruptedException {
        seats.get(0).send("{'type':'create','game':'battleship','options':{'board':'mini'}}");
        String room = RawSocket.field(seats.get(0).readUntil("\"waiting\""), "room");
        seats.get(1).send("{'type':'join','room':'%s'}".formatted(room));
        seats.get(1).readUntil("\"placing\"");
        move(0, room, "{'kind':'autoPlace'}");
        JsonNode update = move(1, room, "{'kind':'autoPlace'}");
        int[] shots = new int[2];
        while (!update.hasNonNull("result")) {
            int seat = update.at("/toMove/0").asInt();
            int cell = shots[seat]++;
            update = move(seat, room, "{'kind':'fire','at':'%c%d'}".formatted('A' + cell / 4, 1 + cell % 4));
        }
        assertThat(update.at("/result/reason").asString()).isEqualTo("fleet_sunk");
        for (RawSocket seat : seats) {
            seat.send("{'type':'leave','room':'%s'}".formatted(room));
            seat.readUntil("\"ok\"");
        }
    }

    private JsonNode move(int seat, String room, String move) throws IOException, InterruptedException {
        // The pause is the load's shape. It varies so that the tables do not move in step.
        long pause = ThreadLocalRandom.current().nextLong(MEAN_PAUSE_MILLIS / 2, MEAN_PAUSE_MILLIS * 3 / 2);
        boolean duringAbuse = !abuseEnded.await(pause, TimeUnit.MILLISECONDS);
        String request = "{'type':'move','id':'mine','room':'%s','move':%s}".formatted(room, move);
        long sent = System.nanoTime();
        seats.get(seat).send(request);
        String answer = seats.get(seat).readUntil("\"re\":\"mine\"");
        if (duringAbuse) {
            waits.add(Duration.ofNanos(System.nanoTime() - sent));
        }
        assertThat(RawSocket.field(answer, "type")).as(answer).isEqualTo("update");
        return ServerProcess.JSON.readTree(answer);
    }
}
