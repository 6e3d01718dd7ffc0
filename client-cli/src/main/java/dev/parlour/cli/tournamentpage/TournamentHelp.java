package dev.parlour.cli.tournamentpage;

import dev.parlour.cli.text.StandingsText;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.client.ServerAddress;
import dev.parlour.client.TournamentAddress;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes the page with a tournament's links, its rules and its keys. */
final class TournamentHelp {
    private static final String KEYS = """
            Tab or 1, 2 and 3 choose the standings, the cross-table and the games. The arrows, PgUp, PgDn, Home and \
            End scroll. Enter shows an entrant's games, or lets the creator remove them, and watches or replays a \
            game. / has everything else, such as withdrawing.""";

    private static final String SONNEBORN_BERGER = """
            Sonneborn-Berger adds up the points of the opponents that one has beaten, and half of those drawn with.""";

    private TournamentHelp() {}

    static String text(Tournament tournament, ServerAddress server) {
        String link = new TournamentAddress(server, tournament.code()).link();
        String files = server + "/api/tournaments/" + tournament.code() + ".";
        List<String> downloads = new ArrayList<>(List.of("The standings as CSV:", files + "csv"));
        Catalog.installed()
                .find(tournament.game())
                .flatMap(Rules::export)
                .ifPresent(export -> downloads.addAll(List.of(
                        "The games as " + export.extension().toUpperCase(Locale.ROOT) + ":",
                        files + export.extension())));
        String pairing = tournament.format() == Format.SWISS
                ? "Each round pairs those with like scores who have not met. A bye is worth 1 point."
                : "Everyone meets everyone, from both seats.";
        String firstTieBreak = tournament.format() == Format.SWISS
                ? "Buchholz adds up the points of all one's opponents, with one's own for a bye or a forfeit."
                : "Direct encounter counts the points won against those on equal points.";
        return String.join(
                "\n\n",
                String.join(
                        "\n",
                        "The code is " + tournament.code() + ". Enter in a browser, at a terminal, or with a program:",
                        link,
                        "./parlour play --tournament " + link,
                        "./parlour bot --tournament " + link),
                TournamentText.terms(tournament) + " " + pairing + " A win is 1 point and a draw a half. "
                        + StandingsText.legend(tournament) + " " + firstTieBreak + " " + SONNEBORN_BERGER,
                "Whoever does not come to a game in time loses it.",
                KEYS,
                String.join("\n", downloads));
    }
}
