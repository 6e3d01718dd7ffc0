package dev.parlour.server.host;

import dev.parlour.server.address.Address;
import dev.parlour.server.room.Caller;

/** The address and the player that are charged for a job's work, and for the memory that it takes. */
record Requester(Address address, String playerId) {
    static final Requester SERVER = new Requester(Address.SERVER, "");

    static Requester of(Caller caller) {
        return new Requester(caller.peer().address(), caller.player().id());
    }
}
