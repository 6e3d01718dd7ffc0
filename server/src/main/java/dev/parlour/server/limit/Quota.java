package dev.parlour.server.limit;

import dev.parlour.server.address.Address;
import java.util.HashMap;
import java.util.Map;

/** Counts things that are held and given back, up to a most in all and a most for each address. */
public final class Quota {
    private final int most;
    private final int mostEach;
    private final Map<Address, Integer> held = new HashMap<>();
    private int total;

    public Quota(int most, int mostEach) {
        this.most = most;
        this.mostEach = mostEach;
    }

    public synchronized boolean tryTake(Address address) {
        if (total >= most || held.getOrDefault(address, 0) >= mostEach) {
            return false;
        }
        total++;
        held.merge(address, 1, Integer::sum);
        return true;
    }

    public synchronized void giveBack(Address address) {
        total--;
        held.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
    }
}
