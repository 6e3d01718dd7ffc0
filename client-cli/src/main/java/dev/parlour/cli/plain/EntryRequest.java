package dev.parlour.cli.plain;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import org.jspecify.annotations.Nullable;

/** The request that leads to a room, and any first move that the player chose during the set-up. */
public record EntryRequest(ClientMessage request, @Nullable Payload firstMove) {
    public EntryRequest(ClientMessage request) {
        this(request, null);
    }
}
