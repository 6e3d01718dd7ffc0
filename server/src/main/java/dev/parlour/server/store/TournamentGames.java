package dev.parlour.server.store;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Result;
import dev.parlour.server.rating.Rating;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads what a tournament needs to know of its players and its rooms. */
public final class TournamentGames {

    /** What has become of a room. */
    public sealed interface Fate {
        /** It waits or is being played. */
        record Running() implements Fate {}

        /** It cannot be run until the operator mends its game. */
        record Suspended() implements Fate {}

        /** It has ended. */
        record Finished(Result result) implements Fate {}

        /** It is set aside, or has left no record that can be read. */
        record Gone() implements Fate {}
    }

    /** A player who may take a seat, as they are now, with their rating in each game. */
    public record Eligible(Player player, Map<String, Rating> ratings) {}

    private final Database database;

    public TournamentGames(Database database) {
        this.database = database;
    }

    /** Has a brief task run with a tournament's code, whenever this node has finished one of its games. */
    public void onFinished(Consumer<String> task) {
        database.onGameFinished(opened -> {
            if (opened.tournament() != null) {
                task.accept(opened.tournament().code());
            }
        });
    }

    /** Gives the fate of each room, by its code. */
    public CompletableFuture<Map<String, Fate>> fates(List<String> rooms) {
        if (rooms.isEmpty()) {
            return CompletableFuture.completedFuture(Map.of());
        }
        String query = "SELECT code, suspended FROM room WHERE code IN (%s)"
                .formatted(String.join(",", Collections.nCopies(rooms.size(), "?")));
        return database.read(sql -> {
            // The unfinished are read first, so a game that ends between the two reads is not taken for gone.
            Map<String, Fate> fates = new HashMap<>();
            sql.select(query, row -> Map.entry(row.getString(1), unfinished(row.getString(2))), rooms.toArray())
                    .forEach(row -> fates.put(row.getKey(), row.getValue()));
            rooms.forEach(room -> fates.computeIfAbsent(room, ended -> ended(sql, room)));
            return fates;
        });
    }

    /** Finds a player, unless they are banned. */
    public CompletableFuture<Optional<Eligible>> eligible(String playerId) {
        return database.read(sql -> sql.first(
                        "SELECT * FROM player WHERE id = ? AND banned IS NULL", PlayerStore::player, playerId)
                .map(player -> new Eligible(
                        player, RatingReader.of(sql, playerId, database.uptime().date()))));
    }

    private static Fate unfinished(@Nullable String suspended) {
        return suspended == null ? new Fate.Running() : new Fate.Suspended();
    }

    private static Fate ended(Sql sql, String room) {
        try {
            return sql.text("SELECT listing FROM game WHERE code = ?", room)
                    .map(json -> Codec.read(json, Listing.class).result())
                    .<Fate>map(Fate.Finished::new)
                    .orElseGet(Fate.Gone::new);
        } catch (BadJsonException e) {
            return new Fate.Gone();
        }
    }
}
