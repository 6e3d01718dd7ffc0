package dev.parlour.server.tournament;

import dev.parlour.protocol.Tournament.Bye;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Pairs one round of a Swiss as a perfect matching of least cost. Nobody meets twice or has a second bye, since such
 * pairs are left out. The costs below rank the other rules. In an odd field the bye is one more player, ranked last.
 */
final class SwissRound {
    /** The same seat three times running, or three times more than the other. JGraphT gives up at sums near 1e10. */
    private static final int BROKEN_SEAT_RULE = 400_000_000;
    /** For each player below the one who gets the bye, up to {@link #MAX_PASSED_OVER}. */
    private static final int PASSED_OVER_FOR_BYE = 10_000_000;
    /** Times the square of the difference in half points, so that two small gaps are better than one large. */
    private static final int SCORE_GAP = 10_000;
    /** The seat that a player has had more often. */
    private static final int UNEVEN_SEAT = 600;
    /** The seat that a player had last. Last of all, each rank away from the ideal opponent costs 1. */
    private static final int REPEATED_SEAT = 300;

    private static final int MAX_PASSED_OVER = 30;

    private final List<SwissPlayer> players;
    private final int round;
    /** By rank and seat. */
    private final int[][] seatCosts;
    /** By rank: the first and the last rank with the same score. */
    private final int[] groupStart;

    private final int[] groupEnd;

    /** Takes the players in the order of their rank. */
    SwissRound(List<SwissPlayer> players, int round) {
        this.players = players;
        this.round = round;
        seatCosts = players.stream()
                .map(player -> new int[] {seatCost(player, 0), seatCost(player, 1)})
                .toArray(int[][]::new);
        List<Integer> scores = players.stream().map(SwissPlayer::score).toList();
        groupStart = scores.stream().mapToInt(scores::indexOf).toArray();
        groupEnd = scores.stream().mapToInt(scores::lastIndexOf).toArray();
    }

    /**
     * Gives the round, or nothing if withdrawals have left no way to pair it.
     *
     * @param roundsLeft with this one
     */
    Optional<TournamentEntry.Paired> pair(int roundsLeft) {
        int count = players.size();
        if (count < 2) {
            return Optional.empty();
        }
        int even = count + count % 2;
        List<PairCost> chosen = new ArrayList<>(
                even <= SmallFieldMatching.MAX_PLAYERS
                        ? SmallFieldMatching.cheapest(even, allowedPairs(), roundsLeft - 1)
                        : LargeFieldMatching.cheapest(even, allowedPairs()));
        chosen.sort(Comparator.comparingInt(PairCost::higher));
        List<TournamentEntry.Pairing> games = new ArrayList<>();
        Bye bye = null;
        for (PairCost pair : chosen) {
            if (pair.lower() == count) {
                bye = new Bye(round, players.get(pair.higher()).number());
            } else {
                games.add(seated(pair, games.size()));
            }
        }
        return games.isEmpty() ? Optional.empty() : Optional.of(new TournamentEntry.Paired(games, bye));
    }

    private List<PairCost> allowedPairs() {
        int count = players.size();
        List<PairCost> pairs = new ArrayList<>();
        int passedOver = 0;
        for (int lower = count - 1; lower >= 0; lower--) {
            SwissPlayer player = players.get(lower);
            if (count % 2 == 1 && !player.hadBye()) {
                pairs.add(new PairCost(lower, count, PASSED_OVER_FOR_BYE * Math.min(passedOver++, MAX_PASSED_OVER)));
            }
            for (int higher = 0; higher < lower; higher++) {
                if (!player.met().contains(players.get(higher).number())) {
                    pairs.add(new PairCost(higher, lower, cost(higher, lower)));
                }
            }
        }
        return pairs;
    }

    private int cost(int higher, int lower) {
        int gap = players.get(higher).score() - players.get(lower).score();
        // A score group's top half meets its bottom half. Between groups, the last of one meets the first of the next.
        int fromIdeal = gap == 0
                ? Math.abs(lower - higher - (groupEnd[higher] - groupStart[higher] + 1) / 2)
                : groupEnd[higher] - higher + lower - groupStart[lower];
        return Math.min(seatCost(higher, lower), seatCost(lower, higher)) + SCORE_GAP * gap * gap + fromIdeal;
    }

    private TournamentEntry.Pairing seated(PairCost pair, int board) {
        int higher = pair.higher();
        int lower = pair.lower();
        // Where both want the same seat as much, the higher gets it. With no wishes, seats alternate down the boards.
        int against = Integer.compare(seatCost(higher, lower), seatCost(lower, higher));
        if (against == 0) {
            against = Integer.compare(seatCosts[higher][0], seatCosts[higher][1]);
        }
        boolean higherFirst = against == 0 ? board % 2 == 0 : against < 0;
        return new TournamentEntry.Pairing(
                round,
                players.get(higherFirst ? higher : lower).number(),
                players.get(higherFirst ? lower : higher).number());
    }

    private int seatCost(int first, int second) {
        return seatCosts[first][0] + seatCosts[second][1];
    }

    private static int seatCost(SwissPlayer player, int seat) {
        if (player.surplus(seat) >= 2 || player.run(seat) >= 2) {
            return BROKEN_SEAT_RULE;
        }
        return (player.surplus(seat) > 0 ? UNEVEN_SEAT : 0) + (player.run(seat) > 0 ? REPEATED_SEAT : 0);
    }
}
