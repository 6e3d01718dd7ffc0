package dev.parlour.cli.tournamentpage;

import dev.parlour.cli.text.CrossTableText;
import dev.parlour.cli.text.StandingsText;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.cli.tournamentpage.ScrollingTable.Content;
import dev.parlour.cli.tournamentpage.ScrollingTable.Row;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Game;
import dev.parlour.protocol.Tournament.Standing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Makes the content of a tournament's tables, for one state of it and one width. */
final class TournamentTables {
    private final Standings standings;
    private final Tournament tournament;
    private final TournamentActions actions;
    private final int width;

    TournamentTables(Standings standings, TournamentActions actions, int width) {
        this.standings = standings;
        tournament = standings.tournament();
        this.actions = actions;
        this.width = width - ScrollingTable.MARGIN;
    }

    Content standings() {
        String note = StandingsText.hasStarted(tournament) ? StandingsText.legend(tournament) : "";
        return byEntrant(StandingsText.lines(tournament, width), note);
    }

    Content crossTable() {
        return StandingsText.hasStarted(tournament)
                ? byEntrant(CrossTableText.lines(tournament, width), CrossTableText.legend(tournament))
                : empty("The cross-table appears at the start.");
    }

    /** Takes blocks of a heading and a line for each entrant, with an empty line between two blocks. */
    private Content byEntrant(List<String> lines, String note) {
        List<Standing> entrants = tournament.standings();
        if (entrants.isEmpty()) {
            return empty("Nobody has entered.");
        }
        int blockLines = entrants.size() + 2;
        List<Row> rows = new ArrayList<>();
        for (Standing entrant : entrants) {
            rows.add(new Row(
                    Integer.toString(entrant.entrant()),
                    everyNth(lines, rows.size() + 1, blockLines),
                    Objects.equals(standings.entrant(), entrant.entrant()),
                    actions.entrantHint(entrant),
                    () -> actions.openEntrant(entrant)));
        }
        return new Content(everyNth(lines, 0, blockLines), rows, note);
    }

    private static List<String> everyNth(List<String> lines, int first, int step) {
        return IntStream.iterate(first, index -> index < lines.size(), index -> index + step)
                .mapToObj(lines::get)
                .toList();
    }

    /** Lists the games in play, and then the finished ones from the latest round back. */
    Content games() {
        List<Row> rows = tournament.games().stream()
                .sorted(Comparator.comparing((Game game) -> game.result() != null)
                        .thenComparing(Game::round, Comparator.reverseOrder()))
                .map(this::row)
                .toList();
        int live = TournamentText.liveGames(tournament).size();
        String heading = "%d in play, %d finished".formatted(live, rows.size() - live);
        return rows.isEmpty() ? empty("No game has begun.") : new Content(List.of(heading), rows, "");
    }

    private Row row(Game game) {
        return new Row(
                game.round() + " " + game.entrants(),
                List.of(TournamentText.game(tournament, game)),
                standings.entrant() != null && game.entrants().contains(standings.entrant()),
                actions.gameHint(game),
                () -> actions.openGame(game));
    }

    private static Content empty(String note) {
        return new Content(List.of(""), List.of(), note);
    }
}
