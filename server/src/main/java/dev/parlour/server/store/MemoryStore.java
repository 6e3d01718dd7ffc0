package dev.parlour.server.store;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.Entry;
import dev.parlour.server.room.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A store that lasts as long as the process, and forgets finished games and players when they become many. */
public final class MemoryStore implements Journal, Players {
    private final Map<String, List<Entry>> journals = new HashMap<>();
    private final Map<String, Summary> summaries = new HashMap<>();
    private final Cache<String, List<Entry>> finished =
            Caffeine.newBuilder().maximumSize(1_000).build();
    private final Cache<String, Player> players =
            Caffeine.newBuilder().maximumSize(100_000).build();

    @Override
    public synchronized CompletableFuture<Void> append(Commit commit) {
        List<Entry> journal = journals.computeIfAbsent(commit.room(), absent -> new ArrayList<>());
        journal.addAll(commit.entries());
        Summary summary = commit.summary();
        if (summary != null && summary.status() == RoomStatus.OVER) {
            journals.remove(commit.room());
            summaries.remove(commit.room());
            if (summary.started()) {
                finished.put(commit.room(), journal);
            }
        } else if (summary != null) {
            summaries.put(commit.room(), summary);
        }
        return completedFuture(null);
    }

    @Override
    public synchronized CompletableFuture<List<Entry>> load(String room) {
        return completedFuture(
                List.copyOf(journals.getOrDefault(room, finished.asMap().getOrDefault(room, List.of()))));
    }

    @Override
    public CompletableFuture<Void> save(Player player, String tokenHash) {
        players.put(tokenHash, player);
        return completedFuture(null);
    }

    @Override
    public CompletableFuture<Optional<Player>> withToken(String tokenHash) {
        return completedFuture(Optional.ofNullable(players.getIfPresent(tokenHash)));
    }

    @Override
    public synchronized CompletableFuture<List<String>> unfinishedRooms(String playerId) {
        return completedFuture(summaries.entrySet().stream()
                .filter(room -> room.getValue().seats().stream()
                        .anyMatch(seat -> seat != null && seat.id().equals(playerId)))
                .map(Map.Entry::getKey)
                .toList());
    }
}
