package dev.parlour.server.abuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.wire.ScanningBattleshipBot;
import dev.parlour.server.wire.TestServer;
import dev.parlour.server.wire.WireClient;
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

    private final List<RawGuest> seats;
    private final List<Duration> waits = new ArrayList<>();
    private final CountDownLatch abuseEnded;
    private int games;

    SteadyPlayers(LoopbackAddresses addresses, CountDownLatch abuseEnded) throws IOException {
        this.abuseEnded = abuseEnded;
        seats = List.of(addresses.client(), addresses.client());
    }

    /** Plays whole games, one at least, until the abuse has ended. The last then ends with no pauses. */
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

    /** Gives the time from each move made during the abuse to its answer. */
    List<Duration> waits() {
        return List.copyOf(waits);
    }

    private void playGame() throws IOException, InterruptedException {
        String room = seats.get(0).createWith(TestServer.MINI);
        seats.get(1).join(room);
        JsonNode update = WireClient.json("%s", seats.get(1).nextUpdate());
        int[] turns = new int[2];
        while (!update.hasNonNull("result")) {
            int seat = update.at("/toMove/0").asInt();
            update = move(seat, room, ScanningBattleshipBot.move(turns[seat]++, update));
        }
        assertThat(update.at("/result/reason").asString()).isEqualTo("fleet_sunk");
        for (RawGuest seat : seats) {
            seat.leave(room);
        }
    }

    private JsonNode move(int seat, String room, String move) throws IOException, InterruptedException {
        // The pause sets the rate of moves. It varies so that the pairs do not move in step.
        long pause = ThreadLocalRandom.current().nextLong(MEAN_PAUSE_MILLIS / 2, MEAN_PAUSE_MILLIS * 3 / 2);
        boolean duringAbuse = !abuseEnded.await(pause, TimeUnit.MILLISECONDS);

        long sent = System.nanoTime();
        String answer = seats.get(seat).move(room, move);
        if (duringAbuse) {
            waits.add(Duration.ofNanos(System.nanoTime() - sent));
        }

        return ServerProcess.JSON.readTree(answer);
    }
}
