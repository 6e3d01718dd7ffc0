package dev.parlour.server.limit;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.address.Address;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.time.TimeSource;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/**
 * Applies the limits to one connection: its deadlines until it has said hello, and its address's rate limits. It is
 * confined to the connection's thread. The {@code admit} methods throw a {@link Refusal} when a limit is reached.
 */
public final class ConnectionLimits {
    private final Limits limits;
    private final Runnable disconnect;
    private volatile Address address;
    private @Nullable Address counted;
    private TimeSource.Alarm deadline = () -> {};
    private boolean upgraded;
    private boolean ended;

    ConnectionLimits(Limits limits, Address address, Runnable disconnect) {
        this.limits = limits;
        this.address = address;
        this.disconnect = disconnect;
    }

    /** Counts this connection against its address, once. Returns false if the address has too many. */
    public boolean tryCount() {
        if (counted == null && !ended && limits.connections.tryAcquire(address)) {
            counted = address;
        }
        return counted != null;
    }

    /** Charges an HTTP request to its client's address. Returns false if that is over its rate limit. */
    public boolean tryRequest(InetAddress client) {
        address = Address.of(client);
        resetDeadline(limits.options.transferSeconds);
        return budget().requests().tryTake(1);
    }

    /** Returns the address of the latest request. Any thread may ask. */
    public Address address() {
        return address;
    }

    /** Starts the timeout for the next HTTP request. */
    public void awaitRequest() {
        if (!upgraded) {
            resetDeadline(limits.options.handshakeSeconds);
        }
    }

    /** Starts the timeout for a hello, after the WebSocket upgrade. */
    public void awaitHello() {
        upgraded = true;
        resetDeadline(limits.options.helloSeconds);
    }

    /** Makes the throttle for reading this connection's WebSocket. */
    public ReadThrottle newThrottle() {
        return new ReadThrottle(limits, address, disconnect);
    }

    public void admitGuest() {
        if (limits.counter.isFull()) {
            throw full();
        }
        take(budget().guests(), "Too many guests have come from your address. Use your token, or try again later.");
        if (!limits.guests.tryTake(1)) {
            throw full();
        }
    }

    /** Counts this connection as a player, and cancels the timeout for a hello. */
    public void admitPlayer(boolean returning) {
        if (!limits.counter.admit(this, returning)) {
            throw full();
        }
        deadline.cancel();
    }

    public void admitNewRoom() {
        take(budget().rooms(), "Too many games have been started from your address. Try again in a few seconds.");
    }

    /** A whole tournament is as costly an answer here as over HTTP, so the two share one rate. */
    public void admitTournamentRequest() {
        take(budget().requests(), "Too many requests have come from your address. Try again in a few seconds.");
    }

    public void admitLogin() {
        take(budget().logins(), "Too many logins have been tried from your address. Try again in a minute.");
    }

    /** Admits a try of a room code. Returns a task to run, on any thread, if the code proves wrong. */
    public Runnable admitCodeGuess() {
        TokenBucket guesses = budget().guesses();
        if (guesses.isEmpty()) {
            throw new Refusal(
                    ErrorCode.RATE_LIMITED, "Too many wrong codes have come from your address. Try again shortly.");
        }
        return () -> guesses.borrow(1);
    }

    /** Stops counting this connection. */
    public void onClosed() {
        ended = true;
        deadline.cancel();
        limits.counter.remove(this);
        if (counted != null) {
            limits.connections.release(counted);
            counted = null;
        }
    }

    void disconnect() {
        disconnect.run();
    }

    private void resetDeadline(int seconds) {
        deadline.cancel();
        if (!ended) {
            deadline = limits.time.after(seconds * 1000L, disconnect);
        }
    }

    private AddressBudget budget() {
        return limits.budgetOf(address);
    }

    private static void take(TokenBucket bucket, String message) {
        if (!bucket.tryTake(1)) {
            throw new Refusal(ErrorCode.RATE_LIMITED, message);
        }
    }

    private static Refusal full() {
        return new Refusal(ErrorCode.SERVER_FULL, "The server is full. Try again in a few minutes.");
    }
}
