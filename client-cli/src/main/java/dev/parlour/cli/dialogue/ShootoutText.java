package dev.parlour.cli.dialogue;

import dev.parlour.games.shootout.Footballer;
import dev.parlour.games.shootout.Position;
import dev.parlour.games.shootout.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** How team sheets and paragraphs are laid out, before a match and in it. */
final class ShootoutText {
    private static final Pattern LINE = Pattern.compile("(\\S.{0,77}|\\S+)(?: +|$)");

    private ShootoutText() {}

    static List<String> sheet(Team team) {
        List<String> lines = new ArrayList<>(List.of("", team.name() + " (captain: " + team.captain() + ")"));
        for (Footballer player : team.players()) {
            lines.add(String.format(
                    Locale.ROOT, "  %-10s %2d %s", position(player.position()), player.number(), player.name()));
        }
        return lines;
    }

    static String position(Position position) {
        return position.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static String shirt(Footballer player) {
        return player.name() + " (no. " + player.number() + ")";
    }

    /** Breaks a paragraph between words, to fit 80 columns. */
    static List<String> wrap(String paragraph) {
        return paragraph.isBlank()
                ? List.of("")
                : LINE.matcher(paragraph).results().map(line -> line.group(1)).toList();
    }
}
