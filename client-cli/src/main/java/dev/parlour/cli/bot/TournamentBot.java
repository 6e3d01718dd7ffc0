package dev.parlour.cli.bot;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.player.AutomaticPlayer;
import dev.parlour.cli.player.ForfeitException;
import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.client.ClientException;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.client.TournamentAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.Tournament;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Enters a tournament and plays all its games. A fault costs only the game in which it happens. */
final class TournamentBot {
    /** The pause before a room that failed is tried again, in which the standings can tell that its game is over. */
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(2);

    private final CommandEventQueue events;
    private final Terminal terminal;
    private final ServerAddress server;
    private final TournamentEntrant entrant;
    private final TournamentReport report;

    /** Follows a tournament, or stops the command if there is none with this code. */
    TournamentBot(CommandEventQueue events, Terminal terminal, TournamentAddress address, boolean json) {
        this.events = events;
        this.terminal = terminal;
        server = address.server();
        entrant = new TournamentEntrant(events.standings(new ClientMessage.Follow(address.code(), true)));
        report = new TournamentReport(terminal, entrant, address.link(), json);
    }

    Tournament tournament() {
        return entrant.tournament();
    }

    /**
     * Plays until the tournament ends, and stops the command if it is cancelled or the bot is removed.
     *
     * @param canReturn whether the same command would be the same player again
     */
    void play(GameInfo game, PlayerFactory factory, boolean canReturn) throws InterruptedException {
        events.observe(entrant::observe);
        factory.requireCanPlay(game.id(), tournament().options());
        if (tournament().status() != Tournament.Status.OVER) {
            tryToStart(factory);
        }
        try (var exit = new EarlyExit(events, terminal, entrant, canReturn)) {
            enter();
            var bot = new HeadlessBot(events, terminal, game, factory, null);
            while (entrant.isEntered() && tournament().status() != Tournament.Status.OVER) {
                entrant.requireReachable();
                report.unplayedGames();
                Optional<String> room = entrant.nextRoom();
                // What is left of the last game is read first, so that the next does not take it for its own.
                if (room.isPresent() && events.isEmpty()) {
                    playGame(bot, room.get(), exit);
                } else {
                    awaitEvent();
                }
            }
        }
        // After Ctrl-C, a guest's withdrawal has been reported already.
        if (!EarlyExit.isUnderWay()) {
            report.end();
        }
    }

    /** Shows a mistake in the command now, while there is time to mend it. */
    private void tryToStart(PlayerFactory factory) throws InterruptedException {
        AutomaticPlayer trial = factory.create(0);
        try {
            trial.prepare();
        } catch (ForfeitException forfeit) {
            forfeit.reportFailedStart(factory.name()).forEach(terminal::report);
            terminal.report("It is started again for each game, and loses those in which it fails.");
        } finally {
            trial.end();
        }
    }

    private void enter() {
        String code = tournament().code();
        // The standings may have changed before they were observed.
        entrant.accept(events.standings(new ClientMessage.Follow(code, true)));
        boolean returning = entrant.standing().isPresent();
        if (!returning) {
            entrant.accept(events.standings(new ClientMessage.Enter(code, null)));
        }
        if (entrant.isEntered()) {
            report.entered(returning);
        }
    }

    private void playGame(HeadlessBot bot, String room, EarlyExit exit) throws InterruptedException {
        try {
            bot.playKeptSeat(room).ifPresent(report::played);
            entrant.finished(room);
            bot.leave();
        } catch (CommandFailure fault) {
            entrant.requireReachable();
            if (EarlyExit.isUnderWay()) {
                throw fault;
            }
            if (isTakenOver(room)) {
                exit.keepEntry();
                throw CommandFailure.failed(
                        "This player's game is being played from another connection, such as a second copy of the bot, so this one stops.");
            }
            report.fault(room, fault.getMessage());
            bot.leave();
            long retryAt = RoomTracker.systemMillis() + RETRY_PAUSE.toMillis();
            while (entrant.nextRoom().equals(Optional.of(room)) && RoomTracker.systemMillis() < retryAt) {
                awaitEvent();
            }
        }
    }

    /** Returns whether the bot has lost a room whose game goes on, as when a second copy of it has been started. */
    private boolean isTakenOver(String room) throws InterruptedException {
        try {
            return entrant.hasLost(room)
                    && new ParlourApi(server)
                            .listings(List.of(room)).stream().anyMatch(found -> found.status() != RoomStatus.OVER);
        } catch (ClientException cannotTell) {
            return false;
        }
    }

    private void awaitEvent() throws InterruptedException {
        try {
            if (events.next(RETRY_PAUSE) instanceof CommandEvent.ConnectionStatus status) {
                terminal.report(status.line());
            }
        } catch (CommandFailure lost) {
            // Between games, a room that is lost is one that the bot has finished with.
            entrant.requireReachable();
        }
    }
}
