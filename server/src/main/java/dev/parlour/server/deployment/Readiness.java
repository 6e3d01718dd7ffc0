package dev.parlour.server.deployment;

import org.jspecify.annotations.Nullable;

/**
 * Whether a server is fit to serve.
 *
 * @param problem why it is not, in a sentence that anyone may read, or null if it is
 * @param takesPlayers whether it accepts new WebSockets, which it refuses when another node could do better
 */
public record Readiness(@Nullable String problem, boolean takesPlayers) {
    public static final Readiness READY = new Readiness(null, true);
    public static final String STORE_DOWN = "The store is not taking writes.";

    /** The server has a problem, but players should still connect to it. */
    public static Readiness impaired(String problem) {
        return new Readiness(problem, true);
    }

    /** The server has a problem, and players should connect to another node. */
    public static Readiness closed(String problem) {
        return new Readiness(problem, false);
    }
}
