/** The network address that a client's requests are counted against. Rooms, limits and the cluster all pass it on. */
@NullMarked
package dev.parlour.server.address;

import org.jspecify.annotations.NullMarked;
