package dev.parlour.server.crash;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.rating.Rating;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jdbi.v3.core.Handle;
import tools.jackson.databind.JsonNode;

/** Two guests who play each other in one rated game after another, and reconnect as the protocol says. */
final class RatedPair {
    private final List<ReconnectingGuest> guests;
    private final AtomicInteger connections = new AtomicInteger();
    private final int number;
    private final String queueRequest;

    private final OutcomeCounts counts;
    private final List<TrackedBattleship> games = new ArrayList<>();

    /** A clock of their own makes the queue pair these two and nobody else. */
    RatedPair(int number, String board, OutcomeCounts counts) {
        this.number = number;

        this.counts = counts;
        guests = List.of(
                new ReconnectingGuest("Anne " + number, counts), new ReconnectingGuest("Ben " + number, counts));
        queueRequest = "{'type':'queue','game':'battleship','options':{'board':'%s'},'clock':{'initial':%d}}"
                .formatted(board, 1800 + number);
    }

    /** Connects, to two servers if there are two, and rejoins the current game, even one whose start neither saw. */
    void connect(List<Integer> ports) {
        int attempt = connections.incrementAndGet();
        List<String> unfinished = guests.stream()
                .flatMap(guest -> guest
                        .connect(
                                ports.get((number + guests.indexOf(guest)) % ports.size()),
                                () -> wakeIfCurrent(attempt))
                        .stream())
                .distinct()
                .toList();
        assertThat(unfinished).as("the unfinished games of one pair").hasSizeLessThan(2);
        if (current().isPresent()) {
            assertThat(unfinished).isSubsetOf(current().get().code());
            current().get().rejoin(counts);
        } else if (!unfinished.isEmpty()) {
            guests.forEach(guest -> guest.expect("room", "{'type':'join','room':'%s'}", unfinished.get(0)));
            begin();
        }
    }

    /** One thread plays both guests. When one is disconnected, it must stop waiting on the other's connection too. */
    private void wakeIfCurrent(int attempt) {
        if (connections.get() == attempt) {
            guests.forEach(ReconnectingGuest::interrupt);
        }
    }

    void disconnect() {
        guests.forEach(ReconnectingGuest::disconnect);
    }

    Optional<TrackedBattleship> current() {
        return games.stream()
                .skip(Math.max(0, games.size() - 1))
                .filter(game -> !game.isOver())
                .findAny();
    }

    TrackedBattleship queue() {
        if (!games.isEmpty()) {
            // The answer may be an error: after a restart, nobody is in a finished room.
            guests.forEach(guest -> guest.ask(
                    "{'type':'leave','room':'%s'}", games.get(games.size() - 1).code()));
        }
        guests.forEach(guest -> guest.expect("queued", queueRequest));
        return begin();
    }

    private TrackedBattleship begin() {
        List<String> old = games.stream().map(TrackedBattleship::code).toList();
        JsonNode first = guests.stream()
                .map(guest -> guest.awaitUpdate(code -> !old.contains(code)))
                .toList()
                .get(0);
        assertHas(first, "{'turn':0,'toMove':[0,1]}");
        TrackedBattleship game = new TrackedBattleship(
                guests.stream()
                        .sorted(Comparator.comparing(
                                guest -> guest.seat(first.get("room").stringValue())))
                        .toList(),
                first);
        games.add(game);
        return game;
    }

    int games() {
        return games.size();
    }

    /** Compares each game with its replay, and the stored ratings with the result of rating each game exactly once. */
    void audit(ServerProcess server, Handle sql) {
        Map<ReconnectingGuest, Rating> ratings = Map.of(guests.get(0), Rating.INITIAL, guests.get(1), Rating.INITIAL);
        for (TrackedBattleship game : games) {
            JsonNode replay = server.json("/api/replays/" + game.code());
            game.assertIs(replay);
            Map<ReconnectingGuest, Rating> before = ratings;
            ReconnectingGuest winner = game.winner();
            ReconnectingGuest loser = guests.get(1 - guests.indexOf(winner));
            ratings = Map.of(
                    winner, before.get(winner).after(List.of(new Rating.Outcome(before.get(loser), 1))),
                    loser, before.get(loser).after(List.of(new Rating.Outcome(before.get(winner), 0))));
            for (ReconnectingGuest guest : guests) {
                int rating = ratings.get(guest).shown();
                assertHas(
                        replay.get("players").get(game.seats().indexOf(guest)),
                        "{'name':'%s','rating':%d,'ratingChange':%d}",
                        guest.name(),
                        rating,
                        rating - before.get(guest).shown());
            }
        }
        for (ReconnectingGuest guest : guests) {
            int wins = (int)
                    games.stream().filter(game -> game.winner().equals(guest)).count();
            assertThat(sql.select("SELECT rating, wins, draws, losses FROM rating WHERE player = ?", guest.id())
                            .mapToMap()
                            .one()
                            .values())
                    .as("the standing of %s", guest.name())
                    .containsExactly(ratings.get(guest).rating(), wins, 0, games.size() - wins);
        }
    }
}
