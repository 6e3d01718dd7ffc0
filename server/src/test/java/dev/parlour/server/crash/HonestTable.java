package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.RawSocket;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/** Two guests who play mini Battleship at a steady pace. Any error or lost connection fails the test. */
final class HonestTable {
    private static final long MEAN_PAUSE_MILLIS = 200;

    private final List<RawSocket> seats;
    private final List<Duration> waits = new ArrayList<>();
    private int games;

    HonestTable(Sources sources) throws IOException {
        seats = List.of(sources.guest(), sources.guest());
    }

    /** Plays whole games, one at least, until it has had enough. */
    HonestTable playUntil(BooleanSupplier enough) throws IOException, InterruptedException {
        do {
            playGame();
            games++;
        } while (!enough.getAsBoolean());
        return this;
    }

    int games() {
        return games;
    }

    /** Gives the time from each move to its answer. */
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
        Thread.sleep(ThreadLocalRandom.current().nextLong(MEAN_PAUSE_MILLIS / 2, MEAN_PAUSE_MILLIS * 3 / 2));
        String request = "{'type':'move','id':'mine','room':'%s','move':%s}".formatted(room, move);
        long sent = System.nanoTime();
        seats.get(seat).say(request);
        String answer = seats.get(seat).until("\"re\":\"mine\"");
        waits.add(Duration.ofNanos(System.nanoTime() - sent));
        assertThat(RawSocket.field(answer, "type")).as(answer).isEqualTo("update");
        return ServerProcess.JSON.readTree(answer);
    }
}
