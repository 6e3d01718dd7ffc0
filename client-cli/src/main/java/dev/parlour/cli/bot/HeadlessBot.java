package dev.parlour.cli.bot;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.player.AutomaticPlayer;
import dev.parlour.cli.player.ForfeitException;
import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.cli.player.UnstartedPlayer;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes a seat in one room after another, and has a {@link BotGame} play in each. */
final class HeadlessBot {
    private final CommandEventQueue events;
    private final Terminal terminal;
    private final String gameId;
    private final PlayerFactory factory;
    private final BotInbox inbox;
    private final BotGame.Context context;
    private RoomTracker tracker = new RoomTracker(RoomTracker::systemMillis);
    private @Nullable AutomaticPlayer player;
    private boolean forfeited;

    /** The code of the room that was left last. Messages about it may still arrive, and are ignored. */
    private String left = "";

    /** Creates a bot that waits up to {@code wait} for each opponent, or for ever if that is null. */
    HeadlessBot(
            CommandEventQueue events,
            Terminal terminal,
            GameInfo game,
            PlayerFactory factory,
            @Nullable Duration wait) {
        this.events = events;
        this.terminal = terminal;
        this.factory = factory;
        gameId = game.id();
        inbox = new BotInbox(events, terminal, wait, this::giveUp);
        context = new BotGame.Context(events, inbox, terminal, game, factory.name());
    }

    boolean hasForfeited() {
        return forfeited;
    }

    /** Plays the game that this request leads to, with a newly created player. */
    BotOutcome play(ClientMessage entry) throws InterruptedException {
        leave();
        player = factory.create(new SplittableRandom().nextLong());
        return playGame(entry, false);
    }

    /**
     * Plays the last opponent again with the same player, which keeps what it has learnt. If a restart has closed the
     * finished room, a game against the server's bot goes on in a new one.
     */
    BotOutcome playRematch(ClientMessage entry) throws InterruptedException {
        return playGame(entry, true);
    }

    /** Plays a tournament's game with a newly created player. Returns nothing if the game ended without being played. */
    Optional<BotOutcome> playKeptSeat(String code) throws InterruptedException {
        AutomaticPlayer created = factory.create(new SplittableRandom().nextLong());
        try {
            AutomaticPlayer ready = UnstartedPlayer.unlessReady(created);
            events.send(new ClientMessage.Join(code));
            Room room = awaitRoom(code::equals).orElseThrow();
            if (room.status() == RoomStatus.OVER || room.seat() == null) {
                return Optional.empty();
            }
            Occupant opponent = room.players().get(1 - room.seat());
            terminal.report("Room " + code + ": playing" + (opponent == null ? "." : " " + opponent.name() + "."));
            ready.begin(room.options());
            // The seat is kept, for a bot that is started again after Ctrl-C.
            return new BotGame(context, tracker, ready, () -> {}).play();
        } finally {
            created.end();
        }
    }

    /** A clock may run from the moment that a seat is asked for, so the player gets ready first. */
    private BotOutcome playGame(ClientMessage entry, boolean rematch) throws InterruptedException {
        AutomaticPlayer player = Objects.requireNonNull(this.player);
        try {
            player.prepare();
            Room room = rematch ? takeSeatInRematch(entry) : takeSeat(entry);
            player.begin(room.options());
            BotGame game = new BotGame(context, tracker, player, this::leave);
            Optional<BotOutcome> outcome = game.play();
            forfeited |= game.hasForfeited();
            return outcome.orElseThrow(
                    () -> CommandFailure.failed("Room " + room.room() + " closed before the game began."));
        } catch (ForfeitException forfeit) {
            forfeit.reportFailedStart(factory.name()).forEach(terminal::report);
            leave();
            throw CommandFailure.failed("No seat was taken for this game.");
        } finally {
            player.end();
        }
    }

    private Room takeSeat(ClientMessage entry) throws InterruptedException {
        events.send(entry);
        inbox.startWaiting();
        Room first = awaitRoom(code -> !code.equals(left)).orElseThrow();
        try {
            CommandFailure.require(
                    first.game().equals(gameId),
                    "Room " + first.room() + " plays " + first.game() + ", not " + gameId + ".");
            factory.requireCanPlay(gameId, first.options());
        } catch (CommandFailure cannotPlay) {
            leave();
            throw cannotPlay;
        }
        if (first.status() == RoomStatus.WAITING) {
            terminal.report("Waiting in room " + first.room() + " for the other players.");
        } else {
            inbox.stopWaiting();
        }
        return first;
    }

    private Room takeSeatInRematch(ClientMessage entry) throws InterruptedException {
        String code = tracker.code();
        events.send(new ClientMessage.Rematch(code, true));
        Optional<Room> next = awaitRoom(other -> !other.equals(left));
        if (next.isEmpty() && entry instanceof ClientMessage.Create) {
            leave();
            return takeSeat(entry);
        }
        return next.orElseThrow(
                () -> CommandFailure.failed("The opponent in room " + code + " did not stay for a rematch."));
    }

    void leave() {
        if (tracker.hasRoom()) {
            left = tracker.code();
            events.sendLast(new ClientMessage.Leave(left));
            tracker = new RoomTracker(RoomTracker::systemMillis);
        }
    }

    /** Waits for the next room, and returns nothing if it was to be a rematch that does not come about. */
    private Optional<Room> awaitRoom(Predicate<String> wanted) throws InterruptedException {
        String waitingNote = "";
        while (true) {
            ServerMessage message = nextMessage();
            if (message instanceof ServerMessage.Queued queued) {
                waitingNote = "Waiting for an opponent for "
                        + RoomText.terms(queued.game(), queued.options(), queued.clock())
                        + inbox.waitText();
            }
            // The wait is reported before the first game, and after that only if it is long.
            if (!waitingNote.isEmpty() && (left.isEmpty() || message == null)) {
                terminal.report(waitingNote);
                waitingNote = "";
            }
            if (message == null) {
                if (tracker.hasRoom() && tracker.isRematchUnlikely()) {
                    return Optional.empty();
                }
            } else if (message instanceof Room next
                    && wanted.test(next.room())
                    && tracker.accept(next) == RoomTracker.Change.ENTERED) {
                return Optional.of(next);
            }
        }
    }

    /** Returns the server's next message, or null after a long silence or a refused rematch. */
    private @Nullable ServerMessage nextMessage() throws InterruptedException {
        while (true) {
            CommandEvent next = inbox.next(BotInbox.IDLE_TIMEOUT).orElse(null);
            if (next instanceof CommandEvent.Received received) {
                return received.message();
            } else if (next instanceof CommandEvent.Idle) {
                return null;
            }
        }
    }

    private void giveUp() {
        events.sendLast(new ClientMessage.Unqueue());
        leave();
    }
}
