package dev.parlour.server.director;

/** A connection's following of a tournament. */
public interface Subscription {
    /** Stops the standings. Any thread may call this. */
    void cancel();
}
