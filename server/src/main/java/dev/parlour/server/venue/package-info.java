/** The seam between a server and where its rooms and its queue run: on this machine, or anywhere in a cluster. */
@NullMarked
package dev.parlour.server.venue;

import org.jspecify.annotations.NullMarked;
