package dev.parlour.match;

/** Thrown for a replay that is invalid. The message is a sentence that names the fault. */
public final class BadReplayException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Names the fault. */
    public BadReplayException(String fault) {
        super(fault);
    }
}
