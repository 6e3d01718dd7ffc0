package dev.parlour.server.store;

/** Another server has taken the database over, so this one must never write again. */
final class ServerReplacedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ServerReplacedException(String location) {
        super("Another server has taken over " + location + ", so this one has stopped. Run one server, or a cluster.");
    }
}
