package dev.parlour.cli.bot;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.connection.Rematches;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.player.AutomaticPlayer;
import dev.parlour.cli.player.ForfeitException;
import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Seats a player on a server, one game at a time. A program's failure in a game costs that game, and any other stops the run. */
public final class HeadlessBot {
    /** How long a rematch may look hopeless, which is time enough for an opponent to reconnect. */
    private static final Duration LULL = Duration.ofSeconds(10);

    /** A finished game; {@code turns} counts the bot's own moves. */
    public record Outcome(String room, int seat, int turns, Result result) {
        String sentence() {
            String verdict = result.winner() == null ? "no winner" : result.winner() == seat ? "won" : "lost";
            return "Room " + room + ": " + verdict + " (" + result.reason() + ") after " + turns + " turns.";
        }
    }

    private final CommandEventQueue events;
    private final Terminal terminal;
    private final String game;
    private final PlayerFactory factory;
    private final @Nullable Duration wait;
    /** When the wait for an opponent began, by {@link System#nanoTime}, or null while the bot has one. */
    private @Nullable Long waitingSince;

    private @Nullable Room room;
    private @Nullable AutomaticPlayer player;
    private boolean forfeited;
    private boolean resigned;
    /** The last room left, whose news may still be on its way. */
    private String left = "";

    /** Makes a bot that waits so long for each opponent, or with null for ever. */
    HeadlessBot(
            CommandEventQueue events, Terminal terminal, String game, PlayerFactory factory, @Nullable Duration wait) {
        this.wait = wait;
        this.events = events;
        this.terminal = terminal;
        this.game = game;
        this.factory = factory;
    }

    boolean hasForfeited() {
        return forfeited;
    }

    /** Plays the game that this request leads to, with a fresh mind. */
    Outcome play(ClientMessage opening) throws InterruptedException {
        leave();
        player = factory.create(new SplittableRandom().nextLong());
        return withPlayerReady(() -> takeSeat(opening));
    }

    /**
     * Plays the last opponent again, remembering what it has learnt. A restart closes a finished game's room, but the
     * server's own bot can always be had in a new one.
     */
    Outcome playRematch(ClientMessage opening) throws InterruptedException {
        return withPlayerReady(() -> takeSeatInRematch(opening));
    }

    private interface Seating {
        Room takeSeat() throws InterruptedException;
    }

    /** A clock may run from the moment that a seat is asked for, so the player gets ready first. */
    private Outcome withPlayerReady(Seating seating) throws InterruptedException {
        AutomaticPlayer mind = Objects.requireNonNull(player);
        try {
            mind.prepare();
            Room table = seating.takeSeat();
            mind.begin(table.options());
            return follow(table, mind);
        } catch (ForfeitException forfeit) {
            forfeit.reportFailedStart(factory.name()).forEach(terminal::report);
            leave();
            throw CommandFailure.failed("No seat was taken for this game.");
        } finally {
            mind.end();
        }
    }

    private Room takeSeat(ClientMessage opening) throws InterruptedException {
        events.send(opening);
        waitingSince = System.nanoTime();
        Room first = awaitRoom().orElseThrow();
        try {
            CommandFailure.require(
                    first.game().equals(game),
                    "Room " + first.room() + " plays " + first.game() + ", not " + game + ".");
            factory.requireCanPlay(game, first.options());
        } catch (CommandFailure unfit) {
            leave();
            throw unfit;
        }
        if (first.status() == RoomStatus.WAITING) {
            terminal.report("Waiting in room " + first.room() + " for the other players.");
        } else {
            waitingSince = null;
        }
        return first;
    }

    private Room takeSeatInRematch(ClientMessage opening) throws InterruptedException {
        String code = Objects.requireNonNull(room).room();
        events.send(new ClientMessage.Rematch(code, true));
        Optional<Room> next = awaitRoom();
        if (next.isEmpty() && opening instanceof ClientMessage.Create) {
            leave();
            return takeSeat(opening);
        }
        return next.orElseThrow(
                () -> CommandFailure.failed("The opponent in room " + code + " did not stay for a rematch."));
    }

    void leave() {
        if (room != null) {
            events.sendLast(new ClientMessage.Leave(room.room()));
            left = room.room();
            room = null;
        }
    }

    /** Gives the next room, or nothing if that was to be a rematch and there is none. */
    private Optional<Room> awaitRoom() throws InterruptedException {
        String unsaid = "";
        while (true) {
            ServerMessage message = hear();
            if (message instanceof ServerMessage.Queued queued) {
                unsaid = "Waiting for an opponent for "
                        + RoomText.terms(queued.game(), queued.options(), queued.clock())
                        + (wait == null ? ". --wait SECONDS sets a limit." : ", for up to " + wait.toSeconds() + " s.");
            }
            // A run of many games says so before its first, and then only when it is kept waiting.
            if (!unsaid.isEmpty() && (left.isEmpty() || message == null)) {
                terminal.report(unsaid);
                unsaid = "";
            }
            if (message instanceof Room next
                    && Rematches.opens(next, room)
                    && !next.room().equals(left)) {
                room = next;
                return Optional.of(next);
            }
            if (message instanceof Room same && room != null && same.room().equals(room.room())) {
                room = same;
            } else if (message == null && room != null && Rematches.hopeless(room)) {
                return Optional.empty();
            }
        }
    }

    private Outcome follow(Room table, AutomaticPlayer mind) throws InterruptedException {
        resigned = false;
        int seat = Objects.requireNonNull(table.seat());
        Update last = null;
        int movedAt = -1;
        while (true) {
            ServerMessage message = hear();
            if (message instanceof Room news && news.room().equals(table.room())) {
                note(news, seat, last != null);
            } else if (message instanceof Update update && update.room().equals(table.room())) {
                if (last != null && (update.seq() < last.seq() || update.turn() < last.turn())) {
                    throw CommandFailure.failed(
                            "Room " + table.room() + " has lost moves that the server had confirmed.");
                }
                last = update;
                waitingSince = null;
                if (update.result() != null) {
                    mind.gameOver(update.view(), seat);
                    return new Outcome(table.room(), seat, update.turn(), update.result());
                }
                if (!resigned && update.toMove().contains(seat) && update.turn() > movedAt) {
                    movedAt = update.turn();
                    move(mind, update);
                }
            }
        }
    }

    private void move(AutomaticPlayer mind, Update update) throws InterruptedException {
        try {
            events.send(new ClientMessage.Move(
                    update.room(), mind.move(Objects.requireNonNull(room), update), update.turn()));
        } catch (ForfeitException forfeit) {
            resign(update.room(), forfeit);
        } catch (CommandFailure unableToPlay) {
            leave();
            throw unableToPlay;
        }
    }

    private void resign(String code, ForfeitException forfeit) {
        forfeit.report("Room " + code + ": " + factory.name()).forEach(terminal::report);
        forfeited = true;
        resigned = true;
        events.send(new ClientMessage.Resign(code));
    }

    private void note(Room news, int seat, boolean started) {
        room = news;
        if (news.status() == RoomStatus.OVER && !started) {
            throw CommandFailure.failed("Room " + news.room() + " closed before the game began.");
        }
        if (!news.offers().draw().isEmpty() && !news.offers().draw().contains(seat)) {
            events.send(new ClientMessage.Draw(news.room(), false));
        }
    }

    /** Gives the server's next message, or null after a lull or a refused rematch. */
    private @Nullable ServerMessage hear() throws InterruptedException {
        while (true) {
            Duration patience = patience();
            CommandEvent next = events.next(patience);
            if (next instanceof CommandEvent.Idle && patience.isZero()) {
                throw giveUp();
            }
            if (next instanceof CommandEvent.Received received) {
                return received.message();
            } else if ((next instanceof CommandEvent.Idle && !events.serverUnavailable())
                    || (next instanceof CommandEvent.Refused no && no.request() instanceof ClientMessage.Rematch)) {
                return null;
            } else if (next instanceof CommandEvent.ConnectionStatus connectionStatus) {
                terminal.report(connectionStatus.line());
            } else if (next instanceof CommandEvent.Refused refused && !lostRaceWithTheEnd(refused)) {
                if (!(refused.request() instanceof ClientMessage.Move move)) {
                    throw CommandFailure.because(refused.why());
                }
                resign(
                        move.room(),
                        Objects.requireNonNull(player)
                                .refused(move.move(), refused.why().getMessage()));
            }
        }
    }

    /** Gives how long to wait for the next message, which is nothing once the wait for an opponent has run out. */
    private Duration patience() {
        if (wait == null || waitingSince == null) {
            return LULL;
        }
        Duration remaining = wait.minusNanos(System.nanoTime() - waitingSince);
        return remaining.isNegative() ? Duration.ZERO : Collections.min(List.of(remaining, LULL));
    }

    private CommandFailure giveUp() {
        events.sendLast(new ClientMessage.Unqueue());
        leave();
        return CommandFailure.failed(
                "No opponent came within " + Objects.requireNonNull(wait).toSeconds() + " s.");
    }

    /** An opponent may resign, or a flag fall, while the bot thinks. That is nobody's fault. */
    private static boolean lostRaceWithTheEnd(CommandEvent.Refused refused) {
        boolean inPlay = refused.request() instanceof ClientMessage.Move
                || refused.request() instanceof ClientMessage.Draw
                || refused.request() instanceof ClientMessage.Resign;
        return inPlay
                && refused.why()
                        .refusal()
                        .filter(why -> why.code() == ErrorCode.GAME_OVER)
                        .isPresent();
    }
}
