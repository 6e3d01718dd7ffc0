package dev.parlour.client;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rooms and the place in the queue that a client holds, which it must restore after a reconnection. */
final class HeldRooms {
    private final Map<String, Room> rooms = new LinkedHashMap<>();
    private final Map<String, Update> updates = new HashMap<>();
    /** The player's games that this client must not join: older ones, and those that another connection took over. */
    private final Set<String> elsewhere = new HashSet<>();

    /** The rooms in which the player had a seat, and now watches. */
    private final Set<String> resigned = new HashSet<>();

    private ClientMessage.@Nullable Queue queueRequest;

    /** Learns from a message, and from the request that it answers, if any. */
    void note(ServerMessage message, @Nullable ClientMessage request) {
        if (request instanceof ClientMessage.Queue queue) {
            queueRequest = queue;
        } else if (request instanceof ClientMessage.Unqueue) {
            queueRequest = null;
        } else if (request instanceof ClientMessage.Leave leave) {
            forget(leave.room());
        }
        if (message instanceof Room room) {
            enter(room, request);
        } else if (message instanceof Update update && rooms.containsKey(update.room())) {
            updates.put(update.room(), update);
        }
    }

    private void enter(Room room, @Nullable ClientMessage request) {
        if (hasSeat(room.room()) && room.seat() == null) {
            resigned.add(room.room());
        }
        boolean isNew = rooms.put(room.room(), room) == null;
        boolean askedFor = request instanceof ClientMessage.Create
                || request instanceof ClientMessage.Challenge
                || request instanceof ClientMessage.Join;
        if (isNew && room.seat() != null && !askedFor) {
            queueRequest = null;
        }
        if (room.rematchOf() != null) {
            forget(room.rematchOf());
        }
    }

    /** Gives up a room, or with null the place in the queue, for good. */
    void giveUp(@Nullable String room) {
        if (room == null) {
            queueRequest = null;
        } else {
            forget(room);
            elsewhere.add(room);
        }
    }

    void forget(String room) {
        rooms.remove(canonical(room));
        updates.remove(canonical(room));
        resigned.remove(canonical(room));
    }

    @Nullable
    Integer turn(String room) {
        Update last = updates.get(canonical(room));
        return last == null ? null : last.turn();
    }

    @Nullable
    Long seq(String room) {
        Update last = updates.get(canonical(room));
        return last == null ? null : last.seq();
    }

    boolean hasSeat(String code) {
        Room room = rooms.get(canonical(code));
        return room != null && room.seat() != null;
    }

    /**
     * Returns a request's room if it shows that the request has been carried out. The server refuses the repeat of a
     * {@code seatBot} that started the game, and of a {@code resign} that gave the seat to a stand-in.
     */
    Optional<Room> showingEffectOf(ClientMessage request) {
        if (request instanceof ClientMessage.SeatBot wanted) {
            return Optional.ofNullable(rooms.get(canonical(wanted.room()))).filter(room -> hasBot(room, wanted));
        }
        if (request instanceof ClientMessage.Resign resign && resigned.contains(canonical(resign.room()))) {
            return Optional.ofNullable(rooms.get(canonical(resign.room())));
        }
        return Optional.empty();
    }

    private static boolean hasBot(Room room, ClientMessage.SeatBot wanted) {
        int seat = wanted.seat();
        Occupant player =
                seat >= 0 && seat < room.players().size() ? room.players().get(seat) : null;
        return player != null && wanted.bot() != null && player.level() == wanted.bot();
    }

    /** Returns whether the client holds this room and has yet to hear how its game ends. */
    boolean isUnfinished(String room) {
        Update last = updates.get(room);
        return rooms.containsKey(room) && (last == null || last.result() == null);
    }

    /**
     * Returns the games that began while the client was away, and if there are any, drops what led to them.
     *
     * @param expecting whether an unanswered request could have begun a game
     */
    List<String> missed(Welcome welcome, boolean expecting) {
        List<String> unknown = welcome.rooms().stream()
                .filter(code -> !rooms.containsKey(code) && !elsewhere.contains(code))
                .toList();
        if (!expecting && queueRequest == null && rooms.values().stream().noneMatch(HeldRooms::awaitsRematch)) {
            elsewhere.addAll(unknown);
            return List.of();
        }
        if (!unknown.isEmpty()) {
            queueRequest = null;
            rooms.values().stream()
                    .filter(HeldRooms::awaitsRematch)
                    .map(Room::room)
                    .toList()
                    .forEach(this::forget);
        }
        return unknown;
    }

    /** Returns the requests that restore every room and the place in the queue. */
    List<ClientMessage> claims() {
        List<ClientMessage> claims = new ArrayList<>();
        rooms.forEach((code, room) -> {
            claims.add(entry(room));
            if (awaitsRematch(room)) {
                claims.add(new ClientMessage.Rematch(code, true));
            }
        });
        if (queueRequest != null) {
            claims.add(queueRequest);
        }
        return claims;
    }

    /** Returns the request that enters a room again as before, if the client holds it. */
    Optional<ClientMessage> claim(String room) {
        return Optional.ofNullable(rooms.get(room)).map(HeldRooms::entry);
    }

    private static ClientMessage entry(Room room) {
        return room.seat() == null ? new ClientMessage.Watch(room.room()) : new ClientMessage.Join(room.room());
    }

    private static boolean awaitsRematch(Room room) {
        return room.seat() != null && room.offers().rematch().contains(room.seat());
    }

    static String canonical(String code) {
        return PastedText.trim(code).replaceAll("[\\s-]", "").toUpperCase(Locale.ROOT);
    }
}
