package dev.parlour.server.limit;

import dev.parlour.server.address.Address;
import java.util.HashMap;
import java.util.Map;

/** Counts resources that are acquired and released, with a cap on the total and a cap for each address. */
public final class Quota {
    private final int maxTotal;
    private final int maxPerAddress;
    private final Map<Address, Integer> held = new HashMap<>();
    private int total;

    public Quota(int maxTotal, int maxPerAddress) {
        this.maxTotal = maxTotal;
        this.maxPerAddress = maxPerAddress;
    }

    public synchronized boolean tryAcquire(Address address) {
        if (total >= maxTotal || held.getOrDefault(address, 0) >= maxPerAddress) {
            return false;
        }
        total++;
        held.merge(address, 1, Integer::sum);
        return true;
    }

    public synchronized void release(Address address) {
        total--;
        held.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
    }
}
