package dev.parlour.cli.text;

import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.ServerMessage.Chat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Formats names and ratings, with marks for guests, bots and provisional ratings. */
public final class PlayerLabels {
    /** Explains the mark of {@link #rating}. */
    public static final String PROVISIONAL = "A ? marks a provisional rating, which rests on too few recent games.";

    private static final int MOST_NAMED = 3;

    private PlayerLabels() {}

    /** Joins names as in "Anne, Ben and Cleo". */
    public static String all(List<String> names) {
        int last = names.size() - 1;
        return last < 1
                ? String.join("", names)
                : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }

    /** Joins up to three names, and shortens more to "Anne and 3 others". */
    public static String few(List<String> names) {
        return names.size() <= MOST_NAMED ? all(names) : names.get(0) + " and " + (names.size() - 1) + " others";
    }

    /** Returns the letter by which a team is shown. */
    public static String team(int team) {
        return Character.toString('A' + Math.floorMod(team, 26));
    }

    /** Returns what follows a name: " [bot]", " [guest]" or nothing. A guest may go by anybody's name. */
    public static String kind(boolean guest, boolean bot) {
        return bot ? " [bot]" : guest ? " [guest]" : "";
    }

    public static String name(Occupant player) {
        return player.name() + kind(player.guest(), player.bot());
    }

    public static String name(Participant player) {
        return player.name() + kind(player.guest(), player.bot());
    }

    /** Returns a rating, with a question mark if it is provisional. */
    public static String rating(int rating, @Nullable Boolean provisional) {
        return rating + (Boolean.TRUE.equals(provisional) ? "?" : "");
    }

    /** Says who spoke a line of chat, and whether the players heard it. A seated guest is marked among the players. */
    public static String speaker(Chat line) {
        if (line.seat() != null) {
            return line.from();
        }
        return line.from()
                + kind(Boolean.TRUE.equals(line.guest()), false)
                + (Boolean.TRUE.equals(line.watchersOnly()) ? " (to watchers)" : " (watching)");
    }
}
