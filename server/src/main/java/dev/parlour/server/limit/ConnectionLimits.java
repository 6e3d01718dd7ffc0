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
    private final Runnable hangUp;
    private volatile Address address;
    private @Nullable Address counted;
    private TimeSource.Alarm deadline = () -> {};
    private boolean upgraded;
    private boolean ended;

    ConnectionLimits(Limits limits, Address address, Runnable hangUp) {
        this.limits = limits;
        this.address = address;
        this.hangUp = hangUp;
    }

    /** Counts this connection against its address, once, and says whether that has room for it. */
    public boolean count() {
        if (counted == null && !ended && limits.connections.tryTake(address)) {
            counted = address;
        }
        return counted != null;
    }

    /** Notes a whole HTTP request, which behind a proxy may be from anyone, and says whether it may be served. */
    public boolean request(InetAddress client) {
        address = Address.of(client);
        allow(limits.options().transferSeconds);
        return ledger().requests().tryTake(1);
    }

    /** Gives the address of the latest request. Any thread may ask. */
    public Address address() {
        return address;
    }

    /** Starts the wait for an HTTP request. */
    public void awaitRequest() {
        if (!upgraded) {
            allow(limits.options().handshakeSeconds);
        }
    }

    /** Starts the wait for a hello. */
    public void upgrade() {
        upgraded = true;
        allow(limits.options().helloSeconds);
    }

    /** Gives the pace at which this connection's WebSocket is read. */
    public ReadThrottle throttle() {
        return new ReadThrottle(limits, address, hangUp);
    }

    public void askForGuest() {
        if (limits.counter.isFull()) {
            throw full();
        }
        take(ledger().guests(), "Too many guests have come from your address. Use your token, or try again later.");
        if (!limits.guests.tryTake(1)) {
            throw full();
        }
    }

    /** Asks for a place among the players, which ends the wait for a hello. */
    public void askToStay(boolean returning) {
        if (!limits.counter.admit(this, returning)) {
            throw full();
        }
        deadline.cancel();
    }

    public void askForRoom() {
        take(ledger().rooms(), "Too many games have been started from your address. Try again in a few seconds.");
    }

    public void askForLogin() {
        take(ledger().logins(), "Too many logins have been tried from your address. Try again in a minute.");
    }

    /** Asks to try a room's code, and gives what to run, on any thread, if it proves wrong. */
    public Runnable askToGuess() {
        TokenBucket guesses = ledger().guesses();
        if (guesses.isSpent()) {
            throw new Refusal(
                    ErrorCode.RATE_LIMITED, "Too many wrong codes have come from your address. Try again shortly.");
        }
        return () -> guesses.borrow(1);
    }

    /** The connection has closed. */
    public void end() {
        ended = true;
        deadline.cancel();
        limits.counter.leave(this);
        if (counted != null) {
            limits.connections.giveBack(counted);
            counted = null;
        }
    }

    void hangUp() {
        hangUp.run();
    }

    private void allow(int seconds) {
        deadline.cancel();
        if (!ended) {
            deadline = limits.time.after(seconds * 1000L, hangUp);
        }
    }

    private AddressBudget ledger() {
        return limits.ledger(address);
    }

    private static void take(TokenBucket bucket, String advice) {
        if (!bucket.tryTake(1)) {
            throw new Refusal(ErrorCode.RATE_LIMITED, advice);
        }
    }

    private static Refusal full() {
        return new Refusal(ErrorCode.SERVER_FULL, "The server is full. Try again in a few minutes.");
    }
}
