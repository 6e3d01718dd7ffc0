package dev.parlour.server.host;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.address.Address;
import dev.parlour.server.message.Refusal;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The budget of real-time matches, in updates a second. An address may use a quarter of it, though its first match may
 * cost more. Any thread may use it.
 */
final class TickBudget {
    private static final int ADDRESS_SHARES = 4;

    /** A match's ticks a second times its seats, and who is charged for them. */
    record Claim(Address holder, long updates) {}

    private final long budget;
    private final long share;
    private final Map<Address, Long> byAddress = new HashMap<>();
    private long total;

    /** Makes the budget. With {@code lifted} there are no shares. */
    TickBudget(long budget, boolean lifted) {
        this.budget = budget;
        this.share = lifted ? Long.MAX_VALUE : budget / ADDRESS_SHARES;
    }

    /** Counts a new match, or else refuses it. Those that the operator opens may use the whole budget. */
    synchronized void admit(Claim claim) {
        long own = byAddress.getOrDefault(claim.holder(), 0L);
        if (!claim.holder().equals(Address.SERVER) && own > 0 && own + claim.updates() > share) {
            throw new Refusal(
                    ErrorCode.RATE_LIMITED,
                    "Your address runs too many real-time matches. Finish one, or choose fewer seats or a lower speed.");
        }
        if (total + claim.updates() > budget) {
            throw new Refusal(
                    ErrorCode.SERVER_FULL,
                    "The server has no time for another real-time match. Try later, or with fewer seats or a lower speed.");
        }
        replace(null, claim);
    }

    /** Changes a claim whatever the limits say, for a match that has already been admitted or has ended. */
    synchronized void replace(@Nullable Claim former, @Nullable Claim claim) {
        if (former != null) {
            count(former.holder(), -former.updates());
        }
        if (claim != null) {
            count(claim.holder(), claim.updates());
        }
    }

    private void count(Address holder, long updates) {
        total += updates;
        byAddress.merge(holder, updates, Long::sum);
        byAddress.remove(holder, 0L);
    }
}
