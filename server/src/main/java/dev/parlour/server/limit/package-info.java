/**
 * Rate limits and quotas for a connection, an address and the whole server. This package only counts and decides, on
 * the injected clock. The transport, the sessions and the room hosts enforce its decisions.
 */
@NullMarked
package dev.parlour.server.limit;

import org.jspecify.annotations.NullMarked;
