package dev.parlour.match;

/** A record of a game that does not hold up. The message is a sentence that names the fault. */
public final class BadReplayException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Names the fault. */
    public BadReplayException(String fault) {
        super(fault);
    }
}
