package dev.parlour.cli.bot;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Tournament;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Prints a bot's way through a tournament: its results and its place on stdout, and all else on stderr. */
final class TournamentReport {
    /** The last line of {@code --json}. */
    record Finish(String tournament, int place, double points, int played) {}

    private final Terminal terminal;
    private final TournamentEntrant entrant;
    private final String link;
    private final boolean json;
    private final Set<String> playedRooms = new HashSet<>();
    private final Set<String> reported = new HashSet<>();

    TournamentReport(Terminal terminal, TournamentEntrant entrant, String link, boolean json) {
        this.terminal = terminal;
        this.entrant = entrant;
        this.link = link;
        this.json = json;
    }

    void entered(boolean returning) {
        Tournament tournament = entrant.tournament();
        terminal.report((returning ? "Already entered in " : "Entered ") + tournament.name() + ": " + link);
        if (tournament.status() == Tournament.Status.OPEN) {
            terminal.report("Waiting for " + tournament.creator() + " to start it.");
        }
    }

    void played(BotOutcome outcome) {
        playedRooms.add(outcome.room());
        terminal.say(json ? Codec.write(outcome) : outcome.sentence());
    }

    void fault(String room, String message) {
        once("Room " + room + ": " + message);
    }

    /** Tells of the points that came with no game in this run: byes, forfeits, and games before a return. */
    void unplayedGames() {
        for (Tournament.Game game : entrant.finishedGames()) {
            if (!playedRooms.contains(game.room())) {
                Tournament.Outcome result = Objects.requireNonNull(game.result());
                int seat = entrant.isOwn(game.entrants().get(0)) ? 0 : 1;
                once("Round " + game.round() + ": " + points(result.points().get(seat)) + " against "
                        + game.players().get(1 - seat).name() + " (" + result.reason() + ").");
            }
        }
        entrant.byes().forEach(bye -> once("Round " + bye.round() + ": 1 point for a bye."));
    }

    /** Prints the bot's place, or stops the command if it has none. */
    void end() {
        Tournament tournament = entrant.tournament();
        if (Boolean.TRUE.equals(tournament.cancelled())) {
            throw CommandFailure.failed(tournament.name() + " was cancelled.");
        }
        if (!entrant.isEntered()) {
            throw CommandFailure.failed(
                    "The bot is out of " + tournament.name() + ": it was withdrawn, or the creator removed it.");
        }
        unplayedGames();
        Tournament.Standing own = entrant.standing().orElseThrow();
        terminal.say(
                json
                        ? Codec.write(new Finish(tournament.code(), own.place(), own.points(), own.played()))
                        : "%s is over. %s finished in place %d with %s: %d won, %d drawn, %d lost."
                                .formatted(
                                        tournament.name(),
                                        own.name(),
                                        own.place(),
                                        points(own.points()),
                                        own.wins(),
                                        own.draws(),
                                        own.losses()));
    }

    private void once(String line) {
        if (reported.add(line)) {
            terminal.report(line);
        }
    }

    private static String points(double points) {
        return TournamentText.points(points) + (points == 1 ? " point" : " points");
    }
}
