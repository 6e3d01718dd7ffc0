/**
 * <b>Public API.</b> The client library: {@link dev.parlour.client.ParlourClient} speaks the protocol in typed
 * messages, and reconnects without losing or repeating a move. It knows no game.
 */
@NullMarked
package dev.parlour.client;

import org.jspecify.annotations.NullMarked;
