/**
 * <b>Public API.</b> The messages that clients and the server exchange, as records, and the one JSON codec that both
 * sides use. Options, moves, views and events pass through as {@link dev.parlour.protocol.Payload}s, so nothing here
 * knows a game.
 */
@NullMarked
package dev.parlour.protocol;

import org.jspecify.annotations.NullMarked;
