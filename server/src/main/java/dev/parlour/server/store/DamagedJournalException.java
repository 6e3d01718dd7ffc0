package dev.parlour.server.store;

/** A stored journal has a gap or an unreadable entry. */
public final class DamagedJournalException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What a player is told. */
    public static final String ADVICE = "This room's record is damaged, and waits for the server's operator.";

    DamagedJournalException(String cause) {
        super(cause);
    }
}
