/**
 * Many servers as one, on Apache Pekko: rooms are sharded entities, and the queue is a singleton. Only
 * {@link dev.parlour.server.cluster.ClusterOptions} is loaded by a server that runs alone.
 */
@NullMarked
package dev.parlour.server.cluster;

import org.jspecify.annotations.NullMarked;
