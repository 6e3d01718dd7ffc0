package dev.parlour.server.tournament;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the pairing of a Swiss needs to know of an entrant. A game counts here whether or not it was played.
 *
 * @param score in half points
 * @param met the numbers of the opponents so far
 * @param seats the seat in each game so far
 */
record SwissPlayer(int number, int score, Set<Integer> met, List<Integer> seats, boolean hadBye) {

    /** Gives those who have not withdrawn, by score and then by seeding. */
    static List<SwissPlayer> ranked(TournamentState state) {
        List<Integer> seeding = state.seeding();
        return ScoreCard.of(state).stream()
                .filter(card -> !card.entrant().withdrawn())
                .map(SwissPlayer::of)
                .sorted(Comparator.comparingInt(SwissPlayer::score)
                        .reversed()
                        .thenComparingInt(player -> seeding.indexOf(player.number())))
                .toList();
    }

    private static SwissPlayer of(ScoreCard card) {
        return new SwissPlayer(
                card.entrant().number(),
                (int) (2 * card.points()),
                card.lines().stream()
                        .map(line -> line.opponent().entrant().number())
                        .collect(Collectors.toSet()),
                card.lines().stream().map(ScoreCard.Line::seat).toList(),
                card.byes() > 0);
    }

    /** Gives by how many games the player has had this seat more than the other. */
    int surplus(int seat) {
        return 2 * Collections.frequency(seats, seat) - seats.size();
    }

    /** Gives how many of the latest games in a row the player has had this seat. */
    int run(int seat) {
        return seats.size() - 1 - seats.lastIndexOf(1 - seat);
    }
}
