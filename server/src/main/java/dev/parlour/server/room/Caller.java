package dev.parlour.server.room;

import dev.parlour.protocol.Player;
import dev.parlour.protocol.RequestId;
import org.jspecify.annotations.Nullable;

/**
 * Who made a request.
 *
 * @param lag the round trip to this peer in milliseconds, as last measured
 */
public record Caller(Peer peer, Player player, @Nullable RequestId re, long lag) {}
