package dev.parlour.cli.text;

import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.protocol.Tournament.Status;
import java.util.Objects;
import java.util.Optional;

/** Finds and describes the player's own part in a tournament. */
public final class EntrantText {
    private EntrantText() {}

    /** Returns the player's row, also if they have withdrawn since the start. */
    public static Optional<Standing> own(Standings standings) {
        return standings.tournament().standings().stream()
                .filter(row -> Objects.equals(standings.entrant(), row.entrant()))
                .findFirst();
    }

    /** Returns whether the player has entered an unfinished tournament, and is still in it. */
    public static boolean isTakingPart(Standings standings) {
        return standings.tournament().status() != Status.OVER
                && own(standings).filter(row -> !hasWithdrawn(row)).isPresent();
    }

    public static boolean hasWithdrawn(Standing row) {
        return Boolean.TRUE.equals(row.withdrawn());
    }

    /** Returns whether the player sits out the present round. */
    public static boolean hasBye(Standings standings) {
        Integer entrant = standings.entrant();
        Tournament tournament = standings.tournament();
        return entrant != null && tournament.byes().contains(new Tournament.Bye(tournament.round(), entrant));
    }

    /** Says where the player stands and what comes next. It is empty for somebody who has not entered. */
    public static String sentence(Standings standings) {
        return own(standings).map(row -> sentence(standings, row)).orElse("");
    }

    private static String sentence(Standings standings, Standing row) {
        Tournament tournament = standings.tournament();
        if (hasWithdrawn(row)) {
            return "You are no longer in this tournament.";
        }
        if (!StandingsText.hasStarted(tournament)) {
            return tournament.status() == Status.OPEN
                    ? "You have entered. Your games open by themselves after the start."
                    : "";
        }
        String place = "place %d of %d, with %s point%s."
                .formatted(
                        row.place(),
                        tournament.standings().size(),
                        TournamentText.points(row.points()),
                        row.points() == 1 ? "" : "s");
        if (tournament.status() == Status.OVER) {
            return "You finished in " + place;
        }
        return "You are in " + place
                + (standings.room() != null
                        ? " Your game is on."
                        : hasBye(standings) ? " You have a bye this round." : " Waiting for the others.");
    }
}
