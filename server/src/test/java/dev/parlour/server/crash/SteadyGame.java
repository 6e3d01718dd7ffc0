package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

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
final class SteadyGame {
    private static final long MEAN_PAUSE_MILLIS = 200;

    private final List<RawSocket> seats;
    private final List<Duration> waits = new ArrayList<>();
    private final CountDownLatch lifted;
    private int games;

    SteadyGame(LoopbackAddresses addresses, CountDownLatch lifted) throws IOException {
        this.lifted = lifted;
        seats = List.of(addresses.guest(), addresses.guest());
    }

    /** Plays whole games, one at least, until the siege is lifted. The last then ends with no pauses. */
    SteadyGame play() throws IOException, InterruptedException {
        do {
            playGame();
            games++;
        } while (lifted.getCount() > 0);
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
        seats.get(0).say("{'type':'create','game':'battleship','options':{'board':'mini'}}");
        String room = RawSocket.field(seats.get(0).until("\"waiting\""), "room");
        seats.get(1).say("{'type':'join','room':'%s'}".formatted(room));
        seats.get(1).until("\"placing\"");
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
            seat.say("{'type':'leave','room':'%s'}".formatted(room));
            seat.until("\"ok\"");
        }
    }

    private JsonNode move(int seat, String room, String move) throws IOException, InterruptedException {
        // The pause is the load's shape. It varies so that the tables do not move in step.
        long pause = ThreadLocalRandom.current().nextLong(MEAN_PAUSE_MILLIS / 2, MEAN_PAUSE_MILLIS * 3 / 2);
        boolean besieged = !lifted.await(pause, TimeUnit.MILLISECONDS);
        String request = "{'type':'move','id':'mine','room':'%s','move':%s}".formatted(room, move);
        long sent = System.nanoTime();
        seats.get(seat).say(request);
        String answer = seats.get(seat).until("\"re\":\"mine\"");
        if (besieged) {
            waits.add(Duration.ofNanos(System.nanoTime() - sent));
        }
        assertThat(RawSocket.field(answer, "type")).as(answer).isEqualTo("update");
        return ServerProcess.JSON.readTree(answer);
    }
}
