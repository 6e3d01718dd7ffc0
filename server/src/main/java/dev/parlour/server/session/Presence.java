package dev.parlour.server.session;

import dev.parlour.protocol.Player;
import dev.parlour.server.address.Address;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.room.Command;
import dev.parlour.server.room.Outgoing;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomNews;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One player on one connection, as rooms see it. It makes sure that each room it entered hears when it ends. */
final class Presence implements Peer {
    private final Link link;
    private final Supplier<Address> address;
    private final Rooms rooms;
    private final Set<String> entered = new HashSet<>(2);
    private final Set<String> offeredRematch = new HashSet<>(0);
    private @Nullable Player renamed;
    private volatile boolean ended;

    Presence(Link link, Supplier<Address> address, Rooms rooms) {
        this.address = address;
        this.link = link;
        this.rooms = rooms;
    }

    @Override
    public void send(Outgoing message) {
        if (!ended) {
            link.send(message);
        }
    }

    @Override
    public synchronized void entered(String room, boolean seated) {
        if (ended) {
            rooms.tell(room, new Command.Gone(this));
        } else if (entered.add(room) && seated && renamed != null) {
            // The queue or a rematch may have seated the player under the name that they had before.
            rooms.tell(room, new Command.Rename(renamed));
        }
    }

    @Override
    public synchronized void left(String room) {
        entered.remove(room);
        offeredRematch.remove(room);
    }

    @Override
    public boolean hasHungUp() {
        return !link.isOpen();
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

    synchronized void tell(RoomNews news) {
        if (news.startsLiveGame()) {
            offeredRematch.forEach(room -> rooms.tell(room, new Command.LapseRematch(news.playerId())));
            offeredRematch.clear();
        }
        if (!equals(news.informed()) && !isIn(news.activity().room())) {
            send(Outgoing.of(news.activity(), null));
        }
    }

    synchronized void rename(Player player) {
        renamed = player;
        entered.forEach(room -> rooms.tell(room, new Command.Rename(player)));
    }

    synchronized boolean isIn(String room) {
        return entered.contains(room);
    }

    synchronized void end() {
        ended = true;
        entered.forEach(room -> rooms.tell(room, new Command.Gone(this)));
        entered.clear();
    }
}
