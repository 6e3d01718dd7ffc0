package dev.parlour.cli.tournament;

import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.text.CrossTableText;
import dev.parlour.cli.text.StandingsText;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.client.TournamentAddress;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Game;
import dev.parlour.protocol.Tournament.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines of {@code tournament show}: the whole tournament first and at its end, and in between what has changed. */
final class ShowReport {
    private static final int WIDTH = 79;

    /** What identifies a game while its players' names and ratings may change. */
    private record Pairing(int round, List<Integer> entrants) {
        Pairing(Game game) {
            this(game.round(), game.entrants());
        }
    }

    private final TournamentAddress address;
    private final boolean withFinishedGames;
    private @Nullable Tournament last;

    ShowReport(TournamentAddress address, boolean withFinishedGames) {
        this.address = address;
        this.withFinishedGames = withFinishedGames;
    }

    /** Returns what to print for the tournament as it now stands. */
    List<String> next(Tournament now) {
        Tournament before = last;
        last = now;
        if (before == null) {
            return whole(now);
        }
        List<String> lines = new ArrayList<>();
        missingFrom(before, now).forEach(row -> lines.add(row.name() + " has entered."));
        missingFrom(now, before).forEach(row -> lines.add(row.name() + " has withdrawn."));
        Set<Pairing> known = finished(before).map(Pairing::new).collect(Collectors.toSet());
        finished(now).filter(game -> !known.contains(new Pairing(game))).forEach(game -> lines.add(line(now, game)));
        if (now.status() == Tournament.Status.OVER) {
            lines.add("");
            lines.addAll(whole(now));
        } else if (now.round() != before.round()) {
            lines.add(TournamentText.progress(now));
        }
        return lines;
    }

    private List<String> whole(Tournament tournament) {
        List<String> lines = new ArrayList<>(List.of(
                tournament.name() + "  " + address.link(),
                TournamentText.terms(tournament),
                TournamentText.progress(tournament)));
        if (!tournament.standings().isEmpty()) {
            addSection(lines, StandingsText.lines(tournament, WIDTH));
        }
        if (StandingsText.hasStarted(tournament)) {
            lines.addAll(TextWidth.wrap(StandingsText.legend(tournament), WIDTH));
            addSection(lines, CrossTableText.lines(tournament, WIDTH));
            lines.addAll(TextWidth.wrap(CrossTableText.legend(tournament), WIDTH));
        }
        List<Game> games = withFinishedGames ? tournament.games() : TournamentText.liveGames(tournament);
        if (!games.isEmpty()) {
            addSection(lines, games.stream().map(game -> line(tournament, game)).toList());
            lines.add("Watch one with parlour play --watch CODE, or see a finished one with parlour replay CODE.");
        }
        return lines;
    }

    private static void addSection(List<String> lines, List<String> section) {
        lines.add("");
        lines.addAll(section);
    }

    private static String line(Tournament tournament, Game game) {
        return "%-8s  %s".formatted(game.room() == null ? "" : game.room(), TournamentText.game(tournament, game));
    }

    private static Stream<Game> finished(Tournament tournament) {
        return tournament.games().stream().filter(game -> game.result() != null);
    }

    /** Returns those who take part in the second tournament and not in the first. */
    private static Stream<Standing> missingFrom(Tournament first, Tournament second) {
        Set<Integer> present = active(first).map(Standing::entrant).collect(Collectors.toSet());
        return active(second).filter(row -> !present.contains(row.entrant()));
    }

    private static Stream<Standing> active(Tournament tournament) {
        return tournament.standings().stream().filter(row -> !Boolean.TRUE.equals(row.withdrawn()));
    }
}
