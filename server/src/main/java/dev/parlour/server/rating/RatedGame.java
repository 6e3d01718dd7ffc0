package dev.parlour.server.rating;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A finished game, as one rating period. Each player has one result against each other team, whose rating is the mean
 * of its members'. In a game without teams, each player is a team of one.
 */
public record RatedGame(List<Seat> seats) {
    private static final double WIN = 1;
    private static final double DRAW = 0.5;
    private static final double LOSS = 0;

    /**
     * One player, with their rating before the game.
     *
     * @param place lower for better
     * @param forfeited whether they dropped out, which makes them last whatever their seat went on to achieve
     */
    public record Seat(Rating rating, int team, int place, boolean forfeited) {}

    /** How a game counts in a player's record: a win is a first place that not everyone shares. */
    public enum Verdict {
        WIN,
        DRAW,
        LOSS
    }

    /** What the game does to one player. */
    public record Change(Rating rating, Verdict verdict) {}

    /** Rates a seat. It gives nothing if the game would cost points to a player whose partner forfeited. */
    public Optional<Change> rate(int seat) {
        Seat own = seats.get(seat);
        List<Rating.Outcome> outcomes = seats.stream()
                .filter(other -> other.team() != own.team())
                .collect(Collectors.groupingBy(Seat::team, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(team -> new Rating.Outcome(
                        Rating.mean(team.stream().map(Seat::rating).toList()), score(own, team)))
                .toList();
        Rating after = own.rating().after(outcomes);
        boolean deserted =
                !own.forfeited() && seats.stream().anyMatch(other -> other.team() == own.team() && other.forfeited());
        return deserted && after.rating() < own.rating().rating()
                ? Optional.empty()
                : Optional.of(new Change(after, verdict(outcomes)));
    }

    private static double score(Seat own, List<Seat> opponents) {
        if (own.forfeited()) {
            return LOSS;
        }
        int theirs = opponents.stream()
                .filter(opponent -> !opponent.forfeited())
                .mapToInt(Seat::place)
                .min()
                .orElse(Integer.MAX_VALUE);
        if (own.place() == theirs) {
            return DRAW;
        }
        return own.place() < theirs ? WIN : LOSS;
    }

    private static Verdict verdict(List<Rating.Outcome> outcomes) {
        if (outcomes.stream().anyMatch(outcome -> outcome.score() == LOSS)) {
            return Verdict.LOSS;
        }
        return outcomes.stream().anyMatch(outcome -> outcome.score() == WIN) ? Verdict.WIN : Verdict.DRAW;
    }
}
