/** Where rooms and the queue run: on this machine, or on a cluster. The rest of the server is the same either way. */
@NullMarked
package dev.parlour.server.deployment;

import org.jspecify.annotations.NullMarked;
