package dev.parlour.server.tournament;

import java.util.ArrayList;
import java.util.List;

/** A double round robin by the circle method. Seats alternate, and the second half repeats the first with them swapped. */
final class RoundRobinSchedule {

    private RoundRobinSchedule() {}

    static int rounds(int entrants) {
        return 2 * circle(entrants);
    }

    static TournamentEntry.Paired of(List<Integer> entrants) {
        int circle = circle(entrants.size());
        List<TournamentEntry.Pairing> games = new ArrayList<>();
        for (int round = 0; round < circle; round++) {
            // One place has no opposite in the circle. It meets the entrant outside it or, in an odd field, rests.
            if (circle < entrants.size()) {
                games.add(pairing(round + 1, entrants.get(round), entrants.get(circle), round % 2 == 1));
            }
            for (int step = 1; step <= circle / 2; step++) {
                int ahead = entrants.get((round + step) % circle);
                int behind = entrants.get((round - step + circle) % circle);
                games.add(pairing(round + 1, ahead, behind, step % 2 == 0));
            }
        }
        for (TournamentEntry.Pairing game : List.copyOf(games)) {
            games.add(pairing(game.round() + circle, game.first(), game.second(), true));
        }
        return new TournamentEntry.Paired(games, null);
    }

    private static int circle(int entrants) {
        return entrants % 2 == 0 ? entrants - 1 : entrants;
    }

    private static TournamentEntry.Pairing pairing(int round, int one, int other, boolean swapped) {
        return swapped
                ? new TournamentEntry.Pairing(round, other, one)
                : new TournamentEntry.Pairing(round, one, other);
    }
}
