package dev.parlour.server.lobby;

import dev.parlour.match.Rules;
import dev.parlour.match.Teams;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What the queue needs to know of a game. Its components' names are wire format between nodes.
 *
 * @param teams by seat, at a full table
 * @param minSeats the fewest with whom the queue starts a game
 */
public record TableLayout(List<Integer> teams, int minSeats, boolean hasBots) {
    /** A shared world starts with its first player. In any other game, whoever queues wants at least one opponent. */
    public static TableLayout of(Rules rules, Payload options) {
        if (rules.info().dropIn()) {
            return fixed(1);
        }
        int seats = rules.seats(options);
        return new TableLayout(
                rules.teams(options, seats).bySeat(),
                Math.min(seats, Math.max(2, rules.minSeats(options))),
                !rules.info().bots().isEmpty());
    }

    /** Makes the layout of a game for exactly so many, with no teams and no bots. */
    public static TableLayout fixed(int seats) {
        return new TableLayout(Teams.none(seats).bySeat(), seats, false);
    }

    public int seats() {
        return teams.size();
    }

    /** Gives the sizes of table to try, the largest first. Sizes between the extremes must make equal teams. */
    List<Integer> sizes() {
        return IntStream.iterate(seats(), size -> size >= minSeats, size -> size - 1)
                .filter(size -> size == seats() || size == minSeats || hasEqualTeams(size))
                .boxed()
                .toList();
    }

    private boolean hasEqualTeams(int size) {
        return teams.stream()
                        .limit(size)
                        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                        .values()
                        .stream()
                        .distinct()
                        .count()
                == 1;
    }
}
