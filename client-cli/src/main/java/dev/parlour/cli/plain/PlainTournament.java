package dev.parlour.cli.plain;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.local.ReturnCommand;
import dev.parlour.cli.text.CrossTableText;
import dev.parlour.cli.text.EntrantText;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.StandingsText;
import dev.parlour.cli.text.TournamentText;
import dev.parlour.client.TournamentAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Standing;
import dev.parlour.protocol.Tournament.Status;
import java.time.Duration;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Plays a tournament through in the plain client. Between the player's games it tells how the tournament stands. */
public final class PlainTournament {
    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(2);
    private static final int WIDTH = 80;

    private final PlayerConnection connection;
    private final CommandEventQueue events;
    private final Terminal terminal;
    private final String code;

    /** The rooms that have been played. The standings may name one for a moment after its end. */
    private final Set<String> played = new HashSet<>();

    private Standings standings;
    private String told = "";
    private boolean quit;

    private PlainTournament(PlayerConnection connection, Terminal terminal, String code) {
        this.connection = connection;
        this.terminal = terminal;
        events = connection.events();
        standings = events.standings(new ClientMessage.Follow(code, null));
        this.code = standings.tournament().code();
        connection.muteActivity();
    }

    /** Enters a tournament, unless the player is in it already, and plays it until it ends or they quit. */
    public static void enter(PlayerConnection connection, Terminal terminal, String code) throws InterruptedException {
        var tournament = new PlainTournament(connection, terminal, code);
        RoomText.game(connection.welcome(), tournament.standings.tournament().game())
                .ifPresent(RealTimeGuard::check);
        if (tournament.standings.entrant() == null) {
            tournament.standings = connection.events().standings(new ClientMessage.Enter(code, null));
        }
        if (EntrantText.own(tournament.standings).filter(Standing::bot).isPresent()) {
            throw CommandFailure.failed("A program plays for this account. Follow it with: ./parlour tournament show "
                    + code + " --follow --server " + connection.server());
        }
        tournament.introduce();
        tournament.play();
    }

    /** Goes on with the tournament of a game that the player came to by its own code. */
    public static void resume(PlayerConnection connection, Terminal terminal, AfterGame.NextRound after)
            throws InterruptedException {
        var tournament = new PlainTournament(connection, terminal, after.tournament());
        tournament.played.add(after.room());
        tournament.play();
    }

    static String stillEntered(String code, PlayerConnection connection) {
        return "You are still in the tournament, and lose any game that you miss. Return to it with: "
                + ReturnCommand.toTournament(
                        code, connection.server(), connection.welcome().player());
    }

    private void introduce() {
        terminal.say(standings.tournament().name() + ". " + TournamentText.terms(standings.tournament()));
        terminal.say("Its page is " + new TournamentAddress(connection.server(), code).link());
        if (terminal.interactive()) {
            terminal.say(help());
        }
    }

    private String help() {
        boolean mayStart = standings.creator() && standings.tournament().status() == Status.OPEN;
        return "Between games, type standings, table, games, " + (mayStart ? "start, " : "") + "withdraw or quit.";
    }

    private void play() throws InterruptedException {
        while (EntrantText.isTakingPart(standings) && !quit) {
            String room = standings.room();
            if (room == null) {
                tellProgress();
            }
            if (room == null || !played.add(room)) {
                awaitEvent();
            } else if (new PlainGameLoop(connection, terminal).playRound(code, room) instanceof AfterGame.NextRound) {
                // The game's loop has taken whatever news came meanwhile.
                standings = events.standings(new ClientMessage.Follow(code, null));
                told = "";
            } else {
                return;
            }
        }
        if (quit) {
            terminal.report(stillEntered(code, connection));
            return;
        }
        if (StandingsText.hasStarted(standings.tournament())) {
            printStandings();
        }
        String own =
                standings.entrant() == null ? "You are no longer in this tournament." : EntrantText.sentence(standings);
        terminal.say((TournamentText.progress(standings.tournament()) + " " + own).strip());
    }

    /** Tells of each round and each game of the player's once, and not of every result in a large field. */
    private void tellProgress() {
        Tournament tournament = standings.tournament();
        String stage = tournament.status() + " " + tournament.round();
        if (!stage.equals(told)) {
            told = stage;
            terminal.say(TournamentText.progress(tournament) + " " + EntrantText.sentence(standings));
        }
    }

    private void awaitEvent() throws InterruptedException {
        if (terminal.interactive()) {
            connection.keyboard().request(events);
        }
        CommandEvent next = events.next(IDLE_TIMEOUT);
        if (next instanceof CommandEvent.Received received) {
            onMessage(received.message());
        } else if (next instanceof CommandEvent.Refused refused) {
            terminal.say(ErrorText.of(refused.why()));
        } else if (next instanceof CommandEvent.ConnectionStatus status) {
            terminal.report(status.line());
        } else if (next instanceof CommandEvent.Typed typed) {
            connection.keyboard().taken();
            onLine(typed.line());
        } else if (next instanceof CommandEvent.EndOfInput) {
            quit = true;
        }
    }

    private void onMessage(ServerMessage message) {
        if (message instanceof Standings next
                && next.tournament().version() >= standings.tournament().version()) {
            standings = next;
        } else if (message instanceof Failure failure) {
            throw CommandFailure.failed(ErrorText.of(failure));
        }
    }

    private void onLine(String line) {
        Tournament tournament = standings.tournament();
        switch (line.replaceFirst("^/", "").toLowerCase(Locale.ROOT)) {
            case "" -> {}
            case "standings" -> printStandings();
            case "table" -> {
                terminal.say(CrossTableText.lines(tournament, WIDTH));
                terminal.say(CrossTableText.legend(tournament));
            }
            case "games" -> {
                tournament.games().forEach(game -> terminal.say(TournamentText.game(tournament, game)));
                terminal.say(TournamentText.progress(tournament));
            }
            case "start" -> events.send(new ClientMessage.StartTournament(code));
            case "withdraw" -> events.send(new ClientMessage.Withdraw(code, null));
            case "quit", "exit" -> quit = true;
            default -> terminal.say(help());
        }
    }

    private void printStandings() {
        terminal.say(StandingsText.lines(standings.tournament(), WIDTH));
        terminal.say(StandingsText.legend(standings.tournament()));
    }
}
