package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the routes under {@code /api/admin} take and answer. Only the holder of the server's admin token sees these. */
public final class Admin {

    /** The name of the token's file in a data folder. */
    public static final String TOKEN_FILE = "admin-token";

    private Admin() {}

    /**
     * A change has been made.
     *
     * @param password the new one, after a reset
     */
    public record Done(String message, @Nullable String password) {}

    /**
     * A backup that the server is making, or holds for download.
     *
     * @param size in bytes, once it is made
     */
    public record Backup(String id, @Nullable Long size) {}

    /**
     * A request for a match whose seats are kept for its players.
     *
     * @param rated false if absent
     * @param key an idempotency key: the same request with the same key gives the same room
     * @param players by seat
     */
    public record NewMatch(
            String game,
            @Nullable Payload options,
            @Nullable TimeControl clock,
            @Nullable Boolean rated,
            @Nullable String key,
            List<MatchPlayer> players) {}

    /**
     * Whom a seat is kept for.
     *
     * @param name alone, a registered name; with {@code sub}, the name for a user who has never connected
     * @param sub a user of the operator's own login
     * @param bot alone, one of the server's bots
     */
    public record MatchPlayer(
            @Nullable String name,
            @Nullable String sub,
            @Nullable Level bot) {
        /** Names a registered player. */
        public static MatchPlayer named(String name) {
            return new MatchPlayer(name, null, null);
        }

        /** Names a user of the operator's own login, who is created under {@code name} if new and if that is given. */
        public static MatchPlayer withSub(String sub, @Nullable String name) {
            return new MatchPlayer(name, sub, null);
        }

        /** Asks for one of the server's bots. */
        public static MatchPlayer ofBot(Level level) {
            return new MatchPlayer(null, null, level);
        }
    }

    /** The room of a {@link NewMatch}. */
    public record CreatedMatch(String room) {}

    /** A room that is waiting or playing, and the people in its seats. */
    public record Room(Listing listing, List<Player> people) {}

    /** A page of rooms, oldest first. */
    public record Rooms(List<Room> rooms, boolean more) {}

    /**
     * A room that cannot be run.
     *
     * @param setAside when its record was found unreadable, in milliseconds since 1970; null if the room only waits for
     *     its game
     */
    public record DamagedRoom(String room, @Nullable Long setAside, String cause) {}

    /** A page of such rooms, by code. */
    public record DamagedRooms(List<DamagedRoom> rooms, boolean more) {}

    /** Those who are connected, or those who are banned. */
    public record Players(List<Player> players) {}
}
