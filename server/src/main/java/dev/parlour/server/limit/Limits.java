package dev.parlour.server.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlour.server.address.Address;
import dev.parlour.server.time.Time;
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

    final Time time;
    final Door door;
    final Quota connections;
    final Quota bigMessages;
    final Allowance guests;

    private final LimitOptions options;
    private final boolean lifted;
    private final Cache<Address, Ledger> ledgers;

    /** Makes the limits. With {@code lifted} only those remain that guard the server as a whole. */
    public Limits(LimitOptions options, boolean lifted, Time time) {
        this.options = options;
        this.lifted = lifted;
        this.time = time;
        door = new Door(options.connections);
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
                .ticker(new Allowance.Meter(time)::currentTimeNanos)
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
    public Visit arrive(InetAddress peer, Runnable hangUp) {
        Visit visit = new Visit(this, Address.of(peer), hangUp);
        door.arrive(visit).ifPresent(Visit::hangUp);
        visit.awaitRequest();
        return visit;
    }

    Ledger ledger(Address address) {
        return ledgers.get(
                address,
                absent -> new Ledger(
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
    Allowance perSecond(long rate) {
        return allowance(Math.min(rate, 1_000_000_000L) * BURST.toSeconds(), BURST);
    }

    Allowance allowance(long capacity, Duration period) {
        return lifted ? Allowance.ENDLESS : Allowance.of(capacity, period, time);
    }
}
