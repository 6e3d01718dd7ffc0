package dev.parlour.server.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlour.server.address.Address;
import dev.parlour.server.options.LimitOptions;
import dev.parlour.server.time.TimeSource;
import java.net.InetAddress;
import java.time.Duration;

/** The rate limits and quotas that all connections share. */
public final class Limits {
    private static final Duration BURST = Duration.ofSeconds(5);
    private static final Duration WORK_BURST = Duration.ofSeconds(20);
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration HOUR = Duration.ofHours(1);
    private static final int ADDRESSES_REMEMBERED = 10_000;
    private static final int SHARES_OF_THE_BYTE_BUDGET = 4;

    final LimitOptions options;
    final boolean lifted;
    final TimeSource time;
    final ConnectionCounter counter;
    final Quota connections;
    final Quota bigMessages;
    final TokenBucket guests;

    private final Cache<Address, AddressBudget> addressBudgets;

    /** Makes the limits. If {@code lifted}, there are no rate limits and no caps for an address. */
    public Limits(LimitOptions options, boolean lifted, TimeSource time) {
        this.options = options;
        this.lifted = lifted;
        this.time = time;
        counter = new ConnectionCounter(options.connections);
        connections = new Quota(Integer.MAX_VALUE, lifted ? Integer.MAX_VALUE : options.addressConnections);
        int atOnce = (int) Math.max(1, Math.min(Integer.MAX_VALUE, options.byteBudgetMib * 1024L / options.messageKib));
        bigMessages = new Quota(atOnce, lifted ? atOnce : Math.max(1, atOnce / SHARES_OF_THE_BYTE_BUDGET));
        guests = bucket(options.guestRate, HOUR);
        addressBudgets = newAddressCache();
    }

    /** Gives the clock of the rate limits, which unlike that of the games runs on while the store is down. */
    public TimeSource time() {
        return time;
    }

    /** Makes a cache that evicts addresses which have been idle for an hour. */
    <V> Cache<Address, V> newAddressCache() {
        return Caffeine.newBuilder()
                .expireAfterAccess(HOUR)
                .maximumSize(ADDRESSES_REMEMBERED)
                .ticker(new TokenBucket.Meter(time)::currentTimeNanos)
                .executor(Runnable::run)
                .build();
    }

    /** Starts counting a connection. Any thread may call {@code disconnect}, which closes it. */
    public ConnectionLimits newConnection(InetAddress peer, Runnable disconnect) {
        ConnectionLimits connectionLimits = new ConnectionLimits(this, Address.of(peer), disconnect);
        counter.add(connectionLimits).ifPresent(ConnectionLimits::disconnect);
        connectionLimits.awaitRequest();
        return connectionLimits;
    }

    AddressBudget budgetOf(Address address) {
        return addressBudgets.get(
                address,
                absent -> new AddressBudget(
                        perSecond(options.addressMessageRate),
                        perSecond(options.addressByteRate()),
                        bucket(options.addressGuestRate, HOUR),
                        bucket(options.addressRoomRate, HOUR),
                        bucket(options.addressLoginRate, MINUTE),
                        bucket(options.addressGuessRate, MINUTE),
                        bucket(options.addressHttpRate, MINUTE),
                        bucket(options.addressWorkRate * WORK_BURST.toSeconds(), WORK_BURST)));
    }

    /** Makes a token bucket that allows a burst of a few seconds' worth. */
    TokenBucket perSecond(long rate) {
        return bucket(Math.min(rate, 1_000_000_000L) * BURST.toSeconds(), BURST);
    }

    TokenBucket bucket(long capacity, Duration period) {
        return lifted ? TokenBucket.UNLIMITED : TokenBucket.of(capacity, period, time);
    }
}
