package dev.parlour.server.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds a perfect matching by trying them all. In a small field the cheapest may leave a later round with no pairing,
 * as when six players have met in such a way that two triangles remain, so this looks ahead.
 */
final class SmallFieldMatching {
    /** Ten players have 945 matchings, and their 45 pairs fit the bits of a long. */
    static final int MAX_PLAYERS = 10;

    static final int MAX_ROUNDS = 7;

    /** A set of pairs, as one bit for each index in the list of those allowed. */
    private record Matching(long pairs, long cost) {}

    private SmallFieldMatching() {}

    /** Gives the cheapest of the matchings that leave the most of the later rounds possible, or none if there is none. */
    static List<PairCost> cheapest(int players, List<PairCost> allowed, int laterRounds) {
        List<Matching> all = new ArrayList<>();
        collect(allowed, (1 << players) - 1, new Matching(0, 0), all);
        List<Matching> byCost =
                all.stream().sorted(Comparator.comparingLong(Matching::cost)).toList();
        int fewestOpponents = IntStream.range(0, players)
                .map(player -> (int) allowed.stream()
                        .filter(pair -> pair.higher() == player || pair.lower() == player)
                        .count())
                .min()
                .orElseThrow();
        for (int later = Math.min(laterRounds, Math.min(fewestOpponents, MAX_ROUNDS) - 1); later >= 0; later--) {
            for (Matching matching : byCost) {
                if (canPlay(later, without(matching, all))) {
                    return IntStream.range(0, allowed.size())
                            .filter(i -> (matching.pairs() & (1L << i)) != 0)
                            .mapToObj(allowed::get)
                            .toList();
                }
            }
        }
        return List.of();
    }

    /** Adds every way to complete a matching. {@code unpaired} has a bit for each player who is not in it. */
    private static void collect(List<PairCost> allowed, int unpaired, Matching partial, List<Matching> found) {
        if (unpaired == 0) {
            found.add(partial);
            return;
        }
        int next = Integer.numberOfTrailingZeros(unpaired);
        for (int i = 0; i < allowed.size(); i++) {
            PairCost pair = allowed.get(i);
            int both = (1 << pair.higher()) | (1 << pair.lower());
            if (pair.higher() == next && (unpaired & both) == both) {
                collect(
                        allowed,
                        unpaired & ~both,
                        new Matching(partial.pairs() | (1L << i), partial.cost() + pair.cost()),
                        found);
            }
        }
    }

    /** Says whether so many of the matchings have no pair in common. */
    private static boolean canPlay(int rounds, List<Matching> matchings) {
        if (rounds == 0) {
            return true;
        }
        for (int i = 0; i + rounds <= matchings.size(); i++) {
            if (canPlay(rounds - 1, without(matchings.get(i), matchings.subList(i + 1, matchings.size())))) {
                return true;
            }
        }
        return false;
    }

    private static List<Matching> without(Matching played, List<Matching> matchings) {
        return matchings.stream()
                .filter(other -> (other.pairs() & played.pairs()) == 0)
                .toList();
    }
}
