package dev.parlour.cli.bot;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.client.ClientEvent;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.ServerMessage.Notice;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a bot knows of its part in a tournament. The client's thread keeps it up to date, also during a game. */
final class TournamentEntrant {
    private final Set<String> finishedRooms = new HashSet<>();
    private Standings standings;

    /** The room of the latest invitation, which comes sooner than the standings that name it. */
    private @Nullable String invitedTo;

    private @Nullable String lostRoom;

    /** Why the bot cannot go on: its connection has ended for good, or the server has lost the tournament. */
    private @Nullable String fatal;

    TournamentEntrant(Standings first) {
        standings = first;
        accept(first);
    }

    synchronized void observe(ClientEvent event) {
        if (event instanceof ClientEvent.Ended ended) {
            fatal = ended.message();
        } else if (event instanceof ClientEvent.PlaceLost lost) {
            lostRoom = lost.room();
        } else if (event instanceof ClientEvent.Received received) {
            if (received.message() instanceof Standings next) {
                accept(next);
            } else if (received.message() instanceof Failure gone && gone.code() == ErrorCode.NO_SUCH_TOURNAMENT) {
                fatal = gone.message();
            } else if (received.message() instanceof Notice notice
                    && notice.code().equals(Notice.INVITED)
                    && tournament().code().equals(notice.tournament())) {
                invitedTo = notice.room();
            }
        }
    }

    synchronized void accept(Standings next) {
        if (next.tournament().code().equals(tournament().code())
                && next.tournament().version() >= tournament().version()) {
            standings = next;
            finishedGames().stream()
                    .map(Tournament.Game::room)
                    .filter(Objects::nonNull)
                    .forEach(finishedRooms::add);
        }
    }

    synchronized Tournament tournament() {
        return standings.tournament();
    }

    /** Returns the bot's row of the standings, if it is entered or has withdrawn since the start. */
    synchronized Optional<Tournament.Standing> standing() {
        return tournament().standings().stream()
                .filter(row -> Objects.equals(row.entrant(), standings.entrant()))
                .findFirst();
    }

    synchronized boolean isEntered() {
        return standing().filter(row -> !Boolean.TRUE.equals(row.withdrawn())).isPresent();
    }

    synchronized List<Tournament.Game> finishedGames() {
        return tournament().games().stream()
                .filter(game ->
                        game.result() != null && game.entrants().stream().anyMatch(this::isOwn))
                .toList();
    }

    synchronized List<Tournament.Bye> byes() {
        return tournament().byes().stream().filter(bye -> isOwn(bye.entrant())).toList();
    }

    synchronized boolean isOwn(int entrant) {
        return Objects.equals(entrant, standings.entrant());
    }

    /** Returns the room in which the bot has a game to play. */
    synchronized Optional<String> nextRoom() {
        return Stream.of(invitedTo, standings.room())
                .filter(Objects::nonNull)
                .filter(room -> !finishedRooms.contains(room))
                .findFirst();
    }

    /** Notes the end of a game, which the standings show only later. */
    synchronized void finished(String room) {
        finishedRooms.add(room);
    }

    synchronized boolean hasLost(String room) {
        return room.equals(lostRoom);
    }

    /** Stops the command if nothing more can be heard of the tournament. */
    synchronized void requireReachable() {
        if (fatal != null) {
            throw CommandFailure.failed(fatal);
        }
    }
}
