package dev.parlour.cli.bot;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.player.AutomaticPlayer;
import dev.parlour.cli.player.ForfeitException;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Update;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays one game in a room that the bot has entered. A failing program forfeits it; any other fault is thrown. */
final class BotGame {
    /** The reason for which a real-time game refuses a move. */
    private static final String SEND_INPUT = "send_input";

    /** The reason for which a game at rest refuses an input. */
    private static final String SEND_MOVE = "send_move";

    /**
     * What all of a bot's games have in common.
     *
     * @param playerName what reports call the bot's program
     */
    record Context(CommandEventQueue events, BotInbox inbox, Terminal terminal, GameInfo game, String playerName) {}

    private final CommandEventQueue events;
    private final BotInbox inbox;
    private final Terminal terminal;
    private final boolean dropIn;
    private final String playerName;
    private final RoomTracker tracker;
    private final AutomaticPlayer player;
    private final Runnable abandon;
    private final Steering steering;
    private @Nullable Payload lastInput;
    private boolean resigned;

    /** The update in which the bot last moved, unless the game moved on first and that move was refused. */
    private @Nullable Update answered;

    /** A move that is sent once all that came during its search has been read, since it would decline a takeback. */
    private ClientMessage.@Nullable Move chosen;

    /** {@code abandon} runs if the player cannot go on through no fault of its own, as after Ctrl-C. */
    BotGame(Context context, RoomTracker tracker, AutomaticPlayer player, Runnable abandon) {
        events = context.events();
        inbox = context.inbox();
        terminal = context.terminal();
        dropIn = context.game().dropIn();
        playerName = context.playerName();
        this.tracker = tracker;
        this.player = player;
        this.abandon = abandon;
        steering = new Steering(tracker, RoomTracker::systemMillis);
    }

    boolean hasForfeited() {
        return resigned;
    }

    /** Returns nothing if the room closes before its game begins. */
    Optional<BotOutcome> play() throws InterruptedException {
        int seat = Objects.requireNonNull(tracker.room().seat());
        int turns = 0;
        while (true) {
            RoomView last = tracker.view();
            ServerMessage message = nextMessage();
            RoomTracker.Change change = message == null ? RoomTracker.Change.NONE : tracker.accept(message);
            // A seat's number can change at the start, and who resigns to a stand-in sees the rest as a watcher.
            seat = Objects.requireNonNullElse(tracker.room().seat(), seat);
            if (!dropIn) {
                steering.observe(events.serverUnavailable());
            }
            if (change == RoomTracker.Change.ROOM) {
                if (tracker.isOver() && last == null) {
                    return Optional.empty();
                }
                answerOffers(seat);
            } else if (change == RoomTracker.Change.UPDATE && message instanceof Update update) {
                if ((last != null && update.seq() < last.update().seq())
                        || (tracker.isSeated() && update.turn() < turns)) {
                    throw CommandFailure.failed(
                            "Room " + update.room() + " has lost moves that the server had confirmed.");
                }
                inbox.stopWaiting();
                turns = Math.max(turns, update.turn());
                if (update.result() != null) {
                    player.gameOver(update.view(), seat);
                    return Optional.of(new BotOutcome(update.room(), seat, turns, update.result(), update.tick()));
                }
            } else if (message instanceof ServerMessage.Failure refusal) {
                inputRefused(refusal);
            }
            if (steering.isTicking()) {
                steerIfDue();
            } else if (change == RoomTracker.Change.UPDATE
                    || message == null
                    || message instanceof ServerMessage.Failure) {
                moveIfDue();
            }
        }
    }

    /** Declines a draw and grants a takeback. A grant that crosses a withdrawal asks for one, and is withdrawn too. */
    private void answerOffers(int seat) {
        if (tracker.isDrawOffered()) {
            events.send(new ClientMessage.Draw(tracker.code(), false));
        }
        List<Integer> takeback = tracker.room().offers().takeback();
        RoomView now = tracker.view();
        if (takeback != null && takeback.indexOf(seat) <= 0) {
            Long seq = now == null ? null : now.update().seq();
            events.send(new ClientMessage.Takeback(tracker.code(), !takeback.contains(seat), seq));
        }
    }

    /** A player that is slower than the ticks is shown only the newest update, and skips those that it has missed. */
    private void steerIfDue() throws InterruptedException {
        if (!resigned && events.isEmpty() && steering.takeTurn()) {
            RoomView now = Objects.requireNonNull(tracker.view());
            Payload input = choose(now.update()).orElse(null);
            if (input == null || input.json().isEmpty()) {
                return;
            }
            // Every input is stored, so a needless one is not sent.
            if (!Objects.equals(input, lastInput)
                    || !player.isInEffect(now.update().view(), now.nearSeat(), input)) {
                lastInput = input;
                events.input(new ClientMessage.Input(tracker.code(), input, null));
            }
        }
    }

    /** An input may come too late for a seat that has just gone out. Only one that is malformed is a fault. */
    private void inputRefused(ServerMessage.Failure refusal) {
        if (SEND_MOVE.equals(refusal.reason())) {
            steering.rest();
        } else if (lastInput != null && !resigned && refusal.code() == ErrorCode.BAD_MESSAGE) {
            resign(player.refused(lastInput, refusal.message()));
        }
    }

    private void moveIfDue() throws InterruptedException {
        RoomView now = tracker.view();
        if (now != null
                && !resigned
                && now.mayMove()
                && (answered == null || now.update().turn() > answered.turn())) {
            answered = now.update();
            move(now.update());
        }
    }

    private void moveRefused(ClientMessage.Move move, ClientException why) throws InterruptedException {
        if (why.refusal().filter(refusal -> SEND_INPUT.equals(refusal.reason())).isPresent()) {
            // The server was only slow, and the game is not at rest.
            answered = null;
        } else if (!steering.isTicking() && !LateRefusals.wasOvertaken(why, answered, tracker.view())) {
            resign(player.refused(move.move(), why.getMessage()));
        } else if (answered != null && Objects.equals(move.turn(), answered.turn())) {
            answered = null;
            if (!steering.isTicking()) {
                moveIfDue();
            }
        }
    }

    private void move(Update update) throws InterruptedException {
        chosen = choose(update)
                .map(move -> new ClientMessage.Move(update.room(), move, update.turn()))
                .orElse(null);
    }

    /** Returns the player's move or input, or resigns for a program that has failed. */
    private Optional<Payload> choose(Update update) throws InterruptedException {
        try {
            return Optional.of(player.move(tracker.room(), update));
        } catch (ForfeitException forfeit) {
            resign(forfeit);
            return Optional.empty();
        } catch (CommandFailure unableToPlay) {
            abandon.run();
            throw unableToPlay;
        }
    }

    private void resign(ForfeitException forfeit) {
        forfeit.report("Room " + tracker.code() + ": " + playerName).forEach(terminal::report);
        resigned = true;
        events.send(new ClientMessage.Resign(tracker.code()));
    }

    /** Returns the server's next message, or null after a long silence. */
    private @Nullable ServerMessage nextMessage() throws InterruptedException {
        while (true) {
            if (chosen != null && events.isEmpty()) {
                events.send(chosen);
                chosen = null;
            }
            Duration silence =
                    steering.isTicking() && !tracker.isOver() ? Steering.LONGEST_TICK : BotInbox.IDLE_TIMEOUT;
            CommandEvent next = inbox.next(silence).orElse(null);
            if (next instanceof CommandEvent.Received received) {
                return received.message();
            } else if (next instanceof CommandEvent.Idle) {
                return null;
            } else if (next instanceof CommandEvent.Refused refused
                    && refused.request() instanceof ClientMessage.Move move) {
                moveRefused(move, refused.why());
            }
        }
    }
}
