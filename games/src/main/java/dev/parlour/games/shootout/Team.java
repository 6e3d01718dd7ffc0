package dev.parlour.games.shootout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A team sheet. Until its player has picked, the name is empty and there are no footballers.
 *
 * @param captain the player's name, or in a club one of its footballers
 * @param players one for each {@link Position}, in that order
 * @param club null for a team of legends
 */
public record Team(
        String name,
        String captain,
        List<Footballer> players,
        @Nullable Club club) {
    static Team unpicked(String captain) {
        return new Team("", captain, List.of(), null);
    }

    /** Says whether the team has been picked. */
    public boolean fielded() {
        return !players.isEmpty();
    }

    /** Gives the footballer in a position of a team that has been picked. */
    public Footballer at(Position position) {
        return players.get(position.ordinal());
    }
}
