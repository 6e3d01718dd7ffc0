package dev.parlour.server.session;

import dev.parlour.protocol.Player;
import dev.parlour.server.address.Address;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomChangeNotification;
import dev.parlour.server.room.RoomCommand;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One player on one connection, as rooms see it. When it ends, it notifies every room that it entered. */
final class SessionPeer implements Peer {
    private final ClientConnection connection;
    private final Supplier<Address> address;
    private final Rooms rooms;
    private final Set<String> entered = new HashSet<>(2);
    private final Set<String> watched = new HashSet<>(0);
    private final Set<String> offeredRematch = new HashSet<>(0);
    private @Nullable FollowedTournaments followed;
    private @Nullable Player renamed;
    private volatile boolean ended;

    SessionPeer(ClientConnection connection, Supplier<Address> address, Rooms rooms) {
        this.address = address;
        this.connection = connection;
        this.rooms = rooms;
    }

    @Override
    public void send(OutgoingMessage message) {
        if (!ended) {
            connection.send(message);
        }
    }

    @Override
    public synchronized void entered(String room, boolean seated) {
        if (ended) {
            rooms.tell(room, new RoomCommand.Gone(this));
            return;
        }
        connection.entered(room);
        if (seated) {
            watched.remove(room);
        } else {
            watched.add(room);
        }
        if (entered.add(room) && seated && renamed != null) {
            // The queue or a rematch may have seated the player under the name that they had before.
            rooms.tell(room, new RoomCommand.Rename(renamed));
        }
    }

    @Override
    public synchronized void left(String room) {
        if (entered.remove(room)) {
            connection.left(room);
        }
        watched.remove(room);
        offeredRematch.remove(room);
    }

    @Override
    public boolean hasHungUp() {
        return !connection.isOpen();
    }

    @Override
    public Address address() {
        return address.get();
    }

    synchronized void offeredRematch(String room) {
        if (entered.contains(room)) {
            offeredRematch.add(room);
        }
    }

    synchronized void tell(RoomChangeNotification event) {
        if (event.startsLiveGame()) {
            offeredRematch.forEach(room -> rooms.tell(room, new RoomCommand.LapseRematch(event.playerId())));
            offeredRematch.clear();
        }
        if (!equals(event.informed()) && !isIn(event.activity().room())) {
            send(OutgoingMessage.of(event.activity(), null));
            if (event.invitation() != null) {
                send(OutgoingMessage.of(event.invitation(), null));
            }
        }
    }

    synchronized void rename(Player player) {
        renamed = player;
        entered.forEach(room -> rooms.tell(room, new RoomCommand.Rename(player)));
    }

    /** Few connections follow a tournament, so this is made when it is first needed. */
    synchronized FollowedTournaments followed() {
        if (followed == null) {
            followed = new FollowedTournaments();
        }
        return followed;
    }

    synchronized boolean watches(String room) {
        return watched.contains(room);
    }

    synchronized boolean isIn(String room) {
        return entered.contains(room);
    }

    synchronized void end() {
        ended = true;
        entered.forEach(room -> rooms.tell(room, new RoomCommand.Gone(this)));
        entered.forEach(connection::left);
        entered.clear();
        if (followed != null) {
            followed.clear();
        }
    }
}
