package dev.parlour.embed;

/** A server could not start, for instance because its port or its store is in use. The message says what to do. */
public final class StartFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StartFailedException(Exception cause) {
        super(cause.getMessage(), cause);
    }
}
