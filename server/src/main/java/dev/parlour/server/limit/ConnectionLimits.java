package dev.parlour.server.limit;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.address.Address;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.time.TimeSource;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/**
 * One connection, as the limits see it: its deadlines until it has said hello, and what its address may still do. It
 * keeps to the connection's thread. A method that asks for something throws a {@link Refusal} if the answer is no.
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

    /** Counts this connection against its address, once, and says whether that has room for it. */
    public boolean tryCount() {
        if (counted == null && !ended && limits.connections.tryAcquire(address)) {
            counted = address;
        }
        return counted != null;
    }

    /** Notes a whole HTTP request, which behind a proxy may be from anyone, and says whether it may be served. */
    public boolean tryRequest(InetAddress client) {
        address = Address.of(client);
        resetDeadline(limits.options().transferSeconds);
        return budget().requests().tryTake(1);
    }

    /** Gives the address of the latest request. Any thread may ask. */
    public Address address() {
        return address;
    }

    /** Starts the wait for an HTTP request. */
    public void awaitRequest() {
        if (!upgraded) {
            resetDeadline(limits.options().handshakeSeconds);
        }
    }

    /** Starts the wait for a hello. */
    public void awaitHello() {
        upgraded = true;
        resetDeadline(limits.options().helloSeconds);
    }

    /** Gives the pace at which this connection's WebSocket is read. */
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

    /** Asks for a place among the players, which ends the wait for a hello. */
    public void admitPlayer(boolean returning) {
        if (!limits.counter.admit(this, returning)) {
            throw full();
        }
        deadline.cancel();
    }

    public void admitNewRoom() {
        take(budget().rooms(), "Too many games have been started from your address. Try again in a few seconds.");
    }

    public void admitLogin() {
        take(budget().logins(), "Too many logins have been tried from your address. Try again in a minute.");
    }

    /** Asks to try a room's code, and gives what to run, on any thread, if it proves wrong. */
    public Runnable admitCodeGuess() {
        TokenBucket guesses = budget().guesses();
        if (guesses.isEmpty()) {
            throw new Refusal(
                    ErrorCode.RATE_LIMITED, "Too many wrong codes have come from your address. Try again shortly.");
        }
        return () -> guesses.borrow(1);
    }

    /** The connection has closed. */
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
