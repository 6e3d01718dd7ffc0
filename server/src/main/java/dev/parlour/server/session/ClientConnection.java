package dev.parlour.server.session;

import dev.parlour.server.message.OutgoingMessage;
import java.util.concurrent.Executor;

/** What a session needs of its connection. As an executor, it runs tasks on the connection's one thread. */
public interface ClientConnection extends Executor {

    /** Sends a message, from any thread. */
    void send(OutgoingMessage message);

    /** Chooses between patches and whole updates. Call it on the connection's thread, before any room is entered. */
    default void usePatches(boolean wanted) {}

    /** Says, from any thread, that a room's next update must be whole, and that those after it may be patches. */
    default void entered(String room) {}

    /** Frees, from any thread, what is kept to make a room's patches. */
    default void left(String room) {}

    /** Closes the connection, after what has been sent. */
    void close();

    /** Says whether the connection has not closed. Any thread may ask. */
    boolean isOpen();

    /** Stops or resumes reading from the client. */
    void setReading(boolean wanted);

    /** Returns the round trip in milliseconds, or 0 before it is known. */
    long lag();
}
