/**
 * Many servers as one, on Apache Pekko: rooms are sharded entities, and the queue is a singleton. A server that
 * runs alone loads none of this package.
 */
@NullMarked
package dev.parlour.server.cluster;

import org.jspecify.annotations.NullMarked;
