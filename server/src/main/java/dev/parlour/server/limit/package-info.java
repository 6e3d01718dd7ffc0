/**
 * How much one connection, one address and all of them together may ask of the server. It only counts and decides, on
 * the injected clock; the transport, the session and the hosts act on what it says.
 */
@NullMarked
package dev.parlour.server.limit;

import org.jspecify.annotations.NullMarked;
