package dev.parlour.server.host;

/** Another room has the code that a {@link CreateRoom} tried, so the next code is tried. No client is told of it. */
public final class RoomCodeTakenException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public RoomCodeTakenException() {
        super("Another room has this code.", null, false, false);
    }
}
