package dev.parlour.server.lobby;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The tickets that ask for the same terms, and the rule for grouping them by rating. */
final class TicketPool {
    private static final int FIRST_WINDOW = 150;
    private static final int WIDER_PER_SECOND = 100;
    private static final long ANYONE_AFTER_MILLIS = 8_000;

    /** How long a group that is large enough to play waits for more to fill its table. */
    private static final long FILL_MILLIS = 5_000;

    private final TableLayout layout;
    private final List<Integer> sizes;
    private final List<Ticket> byRating = new ArrayList<>();
    private final BotOffers botOffers = new BotOffers();

    TicketPool(TableLayout layout) {
        this.layout = layout;
        this.sizes = layout.sizes();
    }

    void add(Ticket ticket) {
        botOffers.add(ticket);
        if (!ticket.acceptsBots()) {
            byRating.add(ticket);
            byRating.sort(Comparator.comparingInt(Ticket::rating));
        }
    }

    void remove(Ticket ticket) {
        byRating.remove(ticket);
        botOffers.remove(ticket);
    }

    int size() {
        return byRating.size() + botOffers.acceptedCount();
    }

    /** Says whether time alone can bring a game or an offer of bots. */
    boolean awaitsTime() {
        return byRating.size() >= layout.minSeats() || botOffers.awaitsTime();
    }

    /** Gives the tickets that are to be offered bots now. */
    List<Ticket> takeOffers(long now) {
        return botOffers.takeDue(now);
    }

    /** Removes and returns each group that can play now: the largest first, and of those the closest in rating. */
    List<List<Ticket>> takeGroups(long now) {
        List<List<Ticket>> groups = new ArrayList<>();
        for (int size : sizes) {
            for (List<Ticket> group = closest(size, now); !group.isEmpty(); group = closest(size, now)) {
                groups.add(List.copyOf(group));
                group.forEach(botOffers::remove);
                group.clear();
            }
        }
        List<Ticket> withBots = botOffers.takeGroup(now);
        if (!withBots.isEmpty()) {
            groups.add(withBots);
        }
        return groups;
    }

    private List<Ticket> closest(int size, long now) {
        List<Ticket> best = List.of();
        for (int first = 0; first + size <= byRating.size(); first++) {
            List<Ticket> group = byRating.subList(first, first + size);
            if (isLargeEnough(group, now)
                    && isCloseEnough(group, now)
                    && (best.isEmpty() || spread(group) < spread(best))) {
                best = group;
            }
        }
        return best;
    }

    private boolean isLargeEnough(List<Ticket> group, long now) {
        long waitedForMore = group.stream()
                .filter(ticket -> now - ticket.since() >= FILL_MILLIS)
                .count();
        return group.size() == layout.seats() || waitedForMore >= layout.minSeats();
    }

    /** The longest wait in a group sets the allowed rating gap. A group of only bots never waits. */
    private static boolean isCloseEnough(List<Ticket> group, long now) {
        long waited =
                Math.max(0, now - group.stream().mapToLong(Ticket::since).min().orElse(now));
        return waited >= ANYONE_AFTER_MILLIS
                || spread(group) <= FIRST_WINDOW + WIDER_PER_SECOND * waited / 1000
                || group.stream().allMatch(Ticket::isBot);
    }

    private static int spread(List<Ticket> group) {
        return group.get(group.size() - 1).rating() - group.get(0).rating();
    }
}
