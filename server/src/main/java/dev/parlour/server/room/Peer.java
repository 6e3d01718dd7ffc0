package dev.parlour.server.room;

import dev.parlour.server.address.Address;
import dev.parlour.server.message.OutgoingMessage;

/** A connection or a server-side bot, as a room sees it. Its methods are called from any thread, and never block. */
public interface Peer {

    void send(OutgoingMessage message);

    /** From now on the peer owes this room a {@link RoomCommand.Gone} when it goes away. */
    void entered(String room, boolean seated);

    /** The room has let go of the peer. */
    void left(String room);

    /** Says whether the connection has closed, though requests that it made may still be under way. */
    default boolean hasHungUp() {
        return false;
    }

    /** Gives the address that is charged for what this peer asks. */
    default Address address() {
        return Address.SERVER;
    }
}
