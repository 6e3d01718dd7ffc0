package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the routes under {@code /api/admin} answer. Only the holder of the server's admin token sees these. */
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
