package dev.parlour.games.shootout;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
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

    /** Says whether a name reads as this team's, whatever its letter case, spacing and invisible characters. */
    public boolean isCalled(String other) {
        return fielded() && folded(name).equals(folded(other));
    }

    /** Tells the other side why it cannot have this team's name. */
    public String nameTaken() {
        return "The other side is already called " + name + ". Pick another name.";
    }

    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .replaceAll("[\\p{Z}\\p{Cf}\\u034F\\u115F\\u1160\\u2800\\uFE00-\\uFE0F]", "")
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    /** Gives the picks that field this team of legends. */
    public List<Integer> picks() {
        return players.stream()
                .map(player -> Rosters.LEGENDS.get(player.position().ordinal()).indexOf(player))
                .toList();
    }

    /** Gives the footballer in a position of a team that has been picked. */
    public Footballer at(Position position) {
        return players.get(position.ordinal());
    }
}
