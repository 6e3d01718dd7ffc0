package dev.parlour.server.store;

/** A stored journal is not what was written. */
public final class DamagedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DamagedException(String cause) {
        super(cause);
    }
}
