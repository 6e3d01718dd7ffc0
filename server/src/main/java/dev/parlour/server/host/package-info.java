/**
 * Runs rooms: feeds each one its commands on one thread, commits its entries before anything is sent, and wakes it at
 * its deadlines. {@link dev.parlour.server.host.Rooms} is the seam behind which that happens.
 */
@NullMarked
package dev.parlour.server.host;

import org.jspecify.annotations.NullMarked;
