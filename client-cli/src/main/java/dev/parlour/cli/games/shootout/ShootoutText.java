package dev.parlour.cli.games.shootout;

import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.text.GameTextResource;
import dev.parlour.games.shootout.Choice;
import dev.parlour.games.shootout.Footballer;
import dev.parlour.games.shootout.Position;
import dev.parlour.games.shootout.ShootoutView;
import dev.parlour.games.shootout.Team;
import dev.parlour.protocol.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The words for teams and matches, in both clients. */
final class ShootoutText {
    static final String BLANK_NAME = "A team's name cannot be blank.";
    static final String WHICH_CLUB = "Which club will you face?";
    static final String COUNTERS = "A slide tackle stops a pass or a dribble, and a block tackle stops a shot.";

    static final String LEGENDS = "The legends, of whom you pick five";
    private static final Shared SHARED = GameTextResource.read("shootout", Shared.class);

    /** The text that the web page also uses. */
    private record Shared(Map<String, String> endings, String otherEnding) {}

    private ShootoutText() {}

    static List<String> sheet(Team team) {
        List<String> lines = new ArrayList<>(List.of("", team.name() + " (captain: " + team.captain() + ")"));
        for (Footballer player : team.players()) {
            lines.add(String.format(
                    Locale.ROOT, "  %-10s %2d %s", position(player.position()), player.number(), player.name()));
        }
        return lines;
    }

    /** Welcomes a player to the front menu. */
    static String greeting(String player) {
        return "Good to see you, " + player + ".";
    }

    /** Names a round, of which the toss is 0. */
    static String round(int round) {
        return switch (round) {
            case 0 -> "The toss";
            case ShootoutView.EXTRA_ROUND -> "Extra time";
            default -> "Phase " + round + " of " + ShootoutView.ROUNDS;
        };
    }

    /** Labels the score of a match that is over. */
    static String ending(Result result) {
        return SHARED.endings().getOrDefault(result.reason(), SHARED.otherEnding());
    }

    /** Gives a choice in lower-case words. */
    static String choice(Choice choice) {
        return choice.word().replace('_', ' ');
    }

    /** Gives a position in lower case. */
    static String position(Position position) {
        return position.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Gives a name with its number. */
    static String shirt(Footballer player) {
        return player.name() + " (no. " + player.number() + ")";
    }

    /** Breaks a paragraph between words, to fit 80 columns. */
    static List<String> wrap(String paragraph) {
        return TextWidth.wrap(paragraph.strip(), 78);
    }

    static String askForPick(List<Footballer> pair) {
        return "Pick your " + position(pair.get(0).position()) + ".";
    }
}
