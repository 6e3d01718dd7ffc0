package dev.parlour.cli.text;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Describes the seats of a table that is waiting for its game. People count seats from 1. */
public final class TableText {
    private TableText() {}

    /** Returns whether a room is waiting and has seats to arrange, as one for two or with kept seats has not. */
    public static boolean isGathering(Room room) {
        int seats = room.players().size();
        return room.status() == RoomStatus.WAITING && room.reserved() == null && (seats > 2 || fewest(room) < seats);
    }

    /** Returns whether the viewer may add bots and start the game. */
    public static boolean isHost(Room room) {
        return room.seat() != null && room.seat().equals(room.creator());
    }

    public static int taken(Room room) {
        return (int) room.players().stream().filter(Objects::nonNull).count();
    }

    /** Returns whether the game could start with those who are seated. */
    public static boolean hasEnough(Room room) {
        return taken(room) >= fewest(room);
    }

    private static int fewest(Room room) {
        return Objects.requireNonNullElse(room.minSeats(), room.players().size());
    }

    /** Says how far the room has filled, and what its game waits for. */
    public static String progress(Room room) {
        int seats = room.players().size();
        if (taken(room) == seats) {
            return RoomText.absent(room);
        }
        String count = taken(room) + " of " + seats + " seats taken. ";
        if (fewest(room) == seats) {
            return count + "The game starts when all are.";
        }
        Integer host = room.creator();
        return count
                + (isHost(room) || host == null ? "You" : RoomText.name(room, host))
                + (hasEnough(room) ? " can start now." : " can start with " + fewest(room) + ".");
    }

    /** Describes each seat, such as "Team A  Anne [guest] (you, host)" or "Team B  free". */
    public static List<String> seats(Room room) {
        return IntStream.range(0, room.players().size())
                .mapToObj(seat -> team(room, seat)
                                .map(team -> "Team " + PlayerLabels.team(team) + "  ")
                                .orElse("")
                        + occupant(room, seat))
                .toList();
    }

    /** Gives the numbered seats and the progress, as the plain client prints them. */
    public static List<String> lines(Room room) {
        List<String> lines = new ArrayList<>();
        seats(room).forEach(seat -> lines.add("  " + (lines.size() + 1) + ". " + seat));
        lines.add(progress(room));
        return lines;
    }

    /** The server tells the teams of taken seats only, so a free seat's comes from the rules if they are installed. */
    private static Optional<Integer> team(Room room, int seat) {
        Occupant player = room.players().get(seat);
        return player != null
                ? Optional.ofNullable(player.team())
                : Catalog.installed()
                        .find(room.game())
                        .map(rules -> rules.teams(room.options(), room.players().size())
                                .shown(seat));
    }

    private static String occupant(Room room, int seat) {
        Occupant player = room.players().get(seat);
        if (player == null) {
            return "free";
        }
        List<String> notes = new ArrayList<>();
        if (Objects.equals(room.seat(), seat)) {
            notes.add("you");
        }
        if (Objects.equals(room.creator(), seat)) {
            notes.add("host");
        }
        if (!player.connected()) {
            notes.add("away");
        }
        return PlayerLabels.name(player) + (notes.isEmpty() ? "" : " (" + String.join(", ", notes) + ")");
    }
}
