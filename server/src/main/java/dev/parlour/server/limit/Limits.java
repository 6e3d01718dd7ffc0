package dev.parlour.server.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlour.server.address.Address;
import dev.parlour.server.time.TimeSource;
import java.net.InetAddress;
import java.time.Duration;

/** The counts that all connections share. */
public final class Limits {
    private static final Duration BURST = Duration.ofSeconds(5);
    private static final Duration WORK_BURST = Duration.ofSeconds(20);
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration HOUR = Duration.ofHours(1);
    private static final int ADDRESSES_REMEMBERED = 10_000;
    private static final int SHARES_OF_THE_BYTE_BUDGET = 4;

    final TimeSource time;
    final ConnectionCounter counter;
    final Quota connections;
    final Quota bigMessages;
    final TokenBucket guests;

    private final LimitOptions options;
    private final boolean lifted;
    private final Cache<Address, AddressBudget> ledgers;

    /** Makes the limits. With {@code lifted} only those remain that guard the server as a whole. */
    public Limits(LimitOptions options, boolean lifted, TimeSource time) {
        this.options = options;
        this.lifted = lifted;
        this.time = time;
        counter = new ConnectionCounter(options.connections);
        connections = new Quota(Integer.MAX_VALUE, lifted ? Integer.MAX_VALUE : options.addressConnections);
        int atOnce = (int) Math.max(1, Math.min(Integer.MAX_VALUE, options.byteBudgetMib * 1024L / options.messageKib));
        bigMessages = new Quota(atOnce, lifted ? atOnce : Math.max(1, atOnce / SHARES_OF_THE_BYTE_BUDGET));
        guests = allowance(options.guestRate, HOUR);
        ledgers = byAddress();
    }

    /** Makes a table that forgets the addresses which have long been quiet. */
    <V> Cache<Address, V> byAddress() {
        return Caffeine.newBuilder()
                .expireAfterAccess(HOUR)
                .maximumSize(ADDRESSES_REMEMBERED)
                .ticker(new TokenBucket.Meter(time)::currentTimeNanos)
                .executor(Runnable::run)
                .build();
    }

    public LimitOptions options() {
        return options;
    }

    /** Says whether the rates, and the caps for each address and player, are lifted. */
    public boolean areLifted() {
        return lifted;
    }

    /** Begins to count a connection. Any thread may call {@code hangUp}, which closes it. */
    public ConnectionLimits arrive(InetAddress peer, Runnable hangUp) {
        ConnectionLimits connectionLimits = new ConnectionLimits(this, Address.of(peer), hangUp);
        counter.arrive(connectionLimits).ifPresent(ConnectionLimits::hangUp);
        connectionLimits.awaitRequest();
        return connectionLimits;
    }

    AddressBudget ledger(Address address) {
        return ledgers.get(
                address,
                absent -> new AddressBudget(
                        perSecond(options.addressMessageRate),
                        perSecond(options.addressByteRate()),
                        allowance(options.addressGuestRate, HOUR),
                        allowance(options.addressRoomRate, HOUR),
                        allowance(options.addressLoginRate, MINUTE),
                        allowance(options.addressGuessRate, MINUTE),
                        allowance(options.addressHttpRate, MINUTE),
                        allowance(options.addressWorkRate * WORK_BURST.toSeconds(), WORK_BURST)));
    }

    /** Makes a rate of which a few seconds' worth may be used at once. */
    TokenBucket perSecond(long rate) {
        return allowance(Math.min(rate, 1_000_000_000L) * BURST.toSeconds(), BURST);
    }

    TokenBucket allowance(long capacity, Duration period) {
        return lifted ? TokenBucket.ENDLESS : TokenBucket.of(capacity, period, time);
    }
}
