package dev.parlour.games.spades;

import java.util.List;

/**
 * A finished hand, as a line of the score sheet.
 *
 * @param bids by seat
 * @param tricks by seat
 * @param points what each team scored in this hand, with any penalty for bags
 * @param bags what each team took in this hand
 */
public record HandScore(List<Integer> bids, List<Integer> tricks, List<Integer> points, List<Integer> bags) {
    static final int BAG_LIMIT = 10;
    static final int BAG_PENALTY = 100;
    static final int NIL_POINTS = 100;
    static final int TRICK_POINTS = 10;

    /** Scores a hand, given the bags that each team had before it. */
    static HandScore of(List<Integer> bids, List<Integer> tricks, List<Integer> bagsBefore) {
        Integer[] points = {0, 0};
        Integer[] bags = {0, 0};
        for (int team = 0; team < 2; team++) {
            int contract = 0;
            int taken = 0;
            for (int seat = team; seat < Spades.SEATS; seat += 2) {
                if (bids.get(seat) == 0) {
                    points[team] += tricks.get(seat) == 0 ? NIL_POINTS : -NIL_POINTS;
                    bags[team] += tricks.get(seat);
                } else {
                    contract += bids.get(seat);
                    taken += tricks.get(seat);
                }
            }
            bags[team] += Math.max(0, taken - contract);
            points[team] += TRICK_POINTS * (taken >= contract ? contract : -contract) + bags[team];
            points[team] -= BAG_PENALTY * ((bagsBefore.get(team) + bags[team]) / BAG_LIMIT);
        }
        return new HandScore(bids, tricks, List.of(points), List.of(bags));
    }
}
