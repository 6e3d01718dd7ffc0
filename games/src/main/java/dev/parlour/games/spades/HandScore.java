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

    private static final int BAG_PENALTY = 100;
    private static final int NIL_POINTS = 100;
    private static final int TRICK_POINTS = 10;

    /** Scores a hand, given the bags that each team had before it. */
    static HandScore of(List<Integer> bids, List<Integer> tricks, List<Integer> bagsBefore) {
        return new HandScore(
                bids,
                tricks,
                Spades.byTeam(team -> points(
                        bids.get(team),
                        tricks.get(team),
                        bids.get(team + 2),
                        tricks.get(team + 2),
                        bagsBefore.get(team))),
                Spades.byTeam(
                        team -> bags(bids.get(team), tricks.get(team), bids.get(team + 2), tricks.get(team + 2))));
    }

    /** Gives what two partners score. */
    static int points(int bid, int tricks, int partnersBid, int partnersTricks, int bagsBefore) {
        int contract = bid + partnersBid;
        boolean made = counted(bid, tricks) + counted(partnersBid, partnersTricks) >= contract;
        int bags = bags(bid, tricks, partnersBid, partnersTricks);
        return TRICK_POINTS * (made ? contract : -contract)
                + nilPoints(bid, tricks)
                + nilPoints(partnersBid, partnersTricks)
                + bags
                - BAG_PENALTY * ((bagsBefore + bags) / BAG_LIMIT);
    }

    /** Counts the tricks of two partners that did not go towards their contract. */
    static int bags(int bid, int tricks, int partnersBid, int partnersTricks) {
        int counted = counted(bid, tricks) + counted(partnersBid, partnersTricks);
        return tricks + partnersTricks - Math.min(counted, bid + partnersBid);
    }

    /** The tricks of a player who bid nil do not help the contract. */
    private static int counted(int bid, int tricks) {
        return bid == 0 ? 0 : tricks;
    }

    private static int nilPoints(int bid, int tricks) {
        return bid != 0 ? 0 : tricks == 0 ? NIL_POINTS : -NIL_POINTS;
    }
}
