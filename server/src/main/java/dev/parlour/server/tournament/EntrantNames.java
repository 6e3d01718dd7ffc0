package dev.parlour.server.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Tells namesakes apart. One keeps the name, and the others get their entrant's number after it. That one is the owner
 * of an account by the name, which leads to their profile, or else the first to enter.
 */
final class EntrantNames {
    private final Map<Integer, String> changed = new HashMap<>();

    EntrantNames(List<Entrant> entrants) {
        Set<String> taken = new HashSet<>();
        List<Entrant> namesakes = new ArrayList<>();
        for (Entrant entrant : entrants.stream()
                .sorted(Comparator.comparing(one -> !ownsName(one)))
                .toList()) {
            if (!taken.add(key(entrant.player().name()))) {
                namesakes.add(entrant);
            }
        }
        for (Entrant entrant : namesakes) {
            String name = entrant.player().name();
            do {
                name += " #" + entrant.number();
            } while (!taken.add(key(name)));
            changed.put(entrant.number(), name);
        }
    }

    String of(Entrant entrant) {
        return changed.getOrDefault(entrant.number(), entrant.player().name());
    }

    private static boolean ownsName(Entrant entrant) {
        return !entrant.player().guest() && entrant.player().profile() == null;
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
