/** What the server counts and times, in the Prometheus format. Every label comes from a fixed list, never from a user. */
@NullMarked
package dev.parlour.server.metrics;

import org.jspecify.annotations.NullMarked;
