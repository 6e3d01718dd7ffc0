package dev.parlour.cli;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import org.jspecify.annotations.Nullable;

/** The request that leads to a room, and any move that the player has settled on beforehand. */
record Opening(ClientMessage request, @Nullable Payload firstMove) {
    Opening(ClientMessage request) {
        this(request, null);
    }
}
