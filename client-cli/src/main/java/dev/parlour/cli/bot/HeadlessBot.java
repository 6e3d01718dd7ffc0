package dev.parlour.cli.bot;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.player.AutomaticPlayer;
import dev.parlour.cli.player.ForfeitException;
import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.cli.player.UnstartedPlayer;
import dev.parlour.cli.room.Ranking;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Payload;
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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plays games on a server, one at a time. A failing program forfeits its game; any other fault stops the run. */
public final class HeadlessBot {
    /** How long the server may be silent before a rematch is given up. An opponent can reconnect in that time. */
    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(10);

    /** The reason for which a real-time game refuses a move. */
    private static final String SEND_INPUT = "send_input";

    /** The reason for which a game at rest refuses an input. */
    private static final String SEND_MOVE = "send_move";

    /**
     * A finished game.
     *
     * @param turns the bot's own, with any that a timer or a takeback ended
     * @param ticks how many were run, in a game that ticks
     */
    public record Outcome(
            String room,
            int seat,
            int turns,
            Result result,
            @Nullable Long ticks) {
        String sentence() {
            Ranking ranking = new Ranking(result);
            String behind = ranking.isGraded() ? "came " + ranking.ordinal(seat) : "lost";
            String verdict = ranking.winners().isEmpty()
                    ? "no winner"
                    : ranking.winners().contains(seat) ? "won" : behind;
            return "Room " + room + ": " + verdict + " (" + result.reason() + ") after "
                    + (ticks == null ? turns + " turns." : ticks + " ticks.");
        }
    }

    private final CommandEventQueue events;
    private final Terminal terminal;
    private final GameInfo game;
    private final PlayerFactory factory;
    private final @Nullable Duration wait;
    /** When the wait for an opponent began, by {@link System#nanoTime}, or null while the bot has one. */
    private @Nullable Long waitingSince;

    private RoomTracker tracker = new RoomTracker(RoomTracker::systemMillis);
    private Steering steering = new Steering(tracker, RoomTracker::systemMillis);
    private @Nullable Payload lastInput;
    private @Nullable AutomaticPlayer player;
    private boolean forfeited;
    private boolean resigned;

    /** The update in which the bot last moved, unless the game moved on first and that move was refused. */
    private @Nullable Update answered;

    /** A move that is sent once all that came during its search has been read, since it would decline a takeback. */
    private ClientMessage.@Nullable Move chosen;

    /** The code of the room that was left last. Messages about it may still arrive, and are ignored. */
    private String left = "";

    /** Creates a bot that waits up to {@code wait} for each opponent, or for ever if that is null. */
    HeadlessBot(
            CommandEventQueue events,
            Terminal terminal,
            GameInfo game,
            PlayerFactory factory,
            @Nullable Duration wait) {
        this.wait = wait;
        this.events = events;
        this.terminal = terminal;
        this.game = game;
        this.factory = factory;
    }

    boolean hasForfeited() {
        return forfeited;
    }

    /** Plays the game that this request leads to, with a newly created player. */
    Outcome play(ClientMessage entry) throws InterruptedException {
        leave();
        player = factory.create(new SplittableRandom().nextLong());
        return playGame(entry, false);
    }

    /**
     * Plays the last opponent again with the same player, which keeps what it has learnt. If a restart has closed the
     * finished room, a game against the server's bot goes on in a new one.
     */
    Outcome playRematch(ClientMessage entry) throws InterruptedException {
        return playGame(entry, true);
    }

    /** Plays a tournament's game with a newly created player. Returns nothing if the game ended without being played. */
    Optional<Outcome> playKeptSeat(String code) throws InterruptedException {
        AutomaticPlayer created = factory.create(new SplittableRandom().nextLong());
        try {
            AutomaticPlayer ready = UnstartedPlayer.unlessReady(created);
            player = ready;
            events.send(new ClientMessage.Join(code));
            Room room = awaitRoom(code::equals).orElseThrow();
            if (room.status() == RoomStatus.OVER || room.seat() == null) {
                return Optional.empty();
            }
            Occupant opponent = room.players().get(1 - room.seat());
            terminal.report("Room " + code + ": playing" + (opponent == null ? "." : " " + opponent.name() + "."));
            ready.begin(room.options());
            return playToTheEnd(ready);
        } finally {
            created.end();
        }
    }

    /** A clock may run from the moment that a seat is asked for, so the player gets ready first. */
    private Outcome playGame(ClientMessage entry, boolean rematch) throws InterruptedException {
        AutomaticPlayer player = Objects.requireNonNull(this.player);
        try {
            player.prepare();
            Room room = rematch ? takeSeatInRematch(entry) : takeSeat(entry);
            player.begin(room.options());
            return playToTheEnd(player)
                    .orElseThrow(() -> CommandFailure.failed("Room " + room.room() + " closed before the game began."));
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
        waitingSince = System.nanoTime();
        Room first = awaitRoom(code -> !code.equals(left)).orElseThrow();
        try {
            CommandFailure.require(
                    first.game().equals(game.id()),
                    "Room " + first.room() + " plays " + first.game() + ", not " + game.id() + ".");
            factory.requireCanPlay(game.id(), first.options());
        } catch (CommandFailure cannotPlay) {
            leave();
            throw cannotPlay;
        }
        if (first.status() == RoomStatus.WAITING) {
            terminal.report("Waiting in room " + first.room() + " for the other players.");
        } else {
            waitingSince = null;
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
            chosen = null;
            events.sendLast(new ClientMessage.Leave(left));
            tracker = new RoomTracker(RoomTracker::systemMillis);
            steering = new Steering(tracker, RoomTracker::systemMillis);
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
                        + (wait == null ? ". --wait SECONDS sets a limit." : ", for up to " + wait.toSeconds() + " s.");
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

    /** Returns nothing if the room closes before its game begins. */
    private Optional<Outcome> playToTheEnd(AutomaticPlayer player) throws InterruptedException {
        resigned = false;
        answered = null;
        lastInput = null;
        steering = new Steering(tracker, RoomTracker::systemMillis);
        int seat = Objects.requireNonNull(tracker.room().seat());
        int turns = 0;
        while (true) {
            RoomView last = tracker.view();
            ServerMessage message = nextMessage();
            RoomTracker.Change change = message == null ? RoomTracker.Change.NONE : tracker.accept(message);
            // A seat's number can change at the start, and who resigns to a stand-in sees the rest as a watcher.
            seat = Objects.requireNonNullElse(tracker.room().seat(), seat);
            if (!game.dropIn()) {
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
                waitingSince = null;
                turns = Math.max(turns, update.turn());
                if (update.result() != null) {
                    chosen = null;
                    player.gameOver(update.view(), seat);
                    return Optional.of(new Outcome(update.room(), seat, turns, update.result(), update.tick()));
                }
            } else if (message instanceof ServerMessage.Failure refusal) {
                inputRefused(player, refusal);
            }
            if (steering.isTicking()) {
                steerIfDue(player);
            } else if (change == RoomTracker.Change.UPDATE
                    || message == null
                    || message instanceof ServerMessage.Failure) {
                moveIfDue(player);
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
    private void steerIfDue(AutomaticPlayer player) throws InterruptedException {
        if (!resigned && events.isEmpty() && steering.takeTurn()) {
            RoomView now = Objects.requireNonNull(tracker.view());
            Payload input = choose(player, now.update()).orElse(null);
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
    private void inputRefused(AutomaticPlayer player, ServerMessage.Failure refusal) {
        if (SEND_MOVE.equals(refusal.reason())) {
            steering.rest();
        } else if (lastInput != null && !resigned && refusal.code() == ErrorCode.BAD_MESSAGE) {
            resign(player.refused(lastInput, refusal.message()));
        }
    }

    private void moveIfDue(AutomaticPlayer player) throws InterruptedException {
        RoomView now = tracker.view();
        if (now != null
                && !resigned
                && now.mayMove()
                && (answered == null || now.update().turn() > answered.turn())) {
            answered = now.update();
            move(player, now.update());
        }
    }

    private void moveRefused(ClientMessage.Move move, ClientException why) throws InterruptedException {
        AutomaticPlayer player = Objects.requireNonNull(this.player);
        if (why.refusal().filter(refusal -> SEND_INPUT.equals(refusal.reason())).isPresent()) {
            // The server was only slow, and the game is not at rest.
            answered = null;
        } else if (!steering.isTicking() && !LateRefusals.wasOvertaken(why, answered, tracker.view())) {
            resign(player.refused(move.move(), why.getMessage()));
        } else if (answered != null && Objects.equals(move.turn(), answered.turn())) {
            answered = null;
            if (!steering.isTicking()) {
                moveIfDue(player);
            }
        }
    }

    private void move(AutomaticPlayer player, Update update) throws InterruptedException {
        chosen = choose(player, update)
                .map(move -> new ClientMessage.Move(update.room(), move, update.turn()))
                .orElse(null);
    }

    /** Returns the player's move or input, or resigns for a program that has failed. */
    private Optional<Payload> choose(AutomaticPlayer player, Update update) throws InterruptedException {
        try {
            return Optional.of(player.move(tracker.room(), update));
        } catch (ForfeitException forfeit) {
            resign(forfeit);
            return Optional.empty();
        } catch (CommandFailure unableToPlay) {
            // A tournament's game is kept, for a bot that is started again after Ctrl-C.
            if (tracker.room().tournament() == null) {
                leave();
            }
            throw unableToPlay;
        }
    }

    private void resign(ForfeitException forfeit) {
        forfeit.report("Room " + tracker.code() + ": " + factory.name()).forEach(terminal::report);
        forfeited = true;
        resigned = true;
        events.send(new ClientMessage.Resign(tracker.code()));
    }

    /** Returns the server's next message, or null after a long silence or a refused rematch. */
    private @Nullable ServerMessage nextMessage() throws InterruptedException {
        while (true) {
            if (chosen != null && events.isEmpty()) {
                events.send(chosen);
                chosen = null;
            }
            Duration timeout = timeout();
            CommandEvent next = events.next(timeout);
            if (next instanceof CommandEvent.Idle && timeout.isZero()) {
                throw giveUp();
            }
            if (next instanceof CommandEvent.Received received) {
                // Standings may come every second, and must not hide that the room is silent.
                return received.message() instanceof ServerMessage.Standings ? null : received.message();
            } else if ((next instanceof CommandEvent.Idle && !events.serverUnavailable())
                    || (next instanceof CommandEvent.Refused no && no.request() instanceof ClientMessage.Rematch)) {
                return null;
            } else if (next instanceof CommandEvent.ConnectionStatus connectionStatus) {
                terminal.report(connectionStatus.line());
            } else if (next instanceof CommandEvent.Refused refused && !LateRefusals.cameTooLate(refused)) {
                if (!(refused.request() instanceof ClientMessage.Move move)) {
                    throw CommandFailure.because(refused.why());
                }
                moveRefused(move, refused.why());
            }
        }
    }

    /** Returns how long to wait for the next message, which is zero once {@code --wait} has run out. */
    private Duration timeout() {
        if (wait == null || waitingSince == null) {
            return steering.isTicking() && !tracker.isOver() ? Steering.LONGEST_TICK : IDLE_TIMEOUT;
        }
        Duration remaining = wait.minusNanos(System.nanoTime() - waitingSince);
        return remaining.isNegative() ? Duration.ZERO : Collections.min(List.of(remaining, IDLE_TIMEOUT));
    }

    private CommandFailure giveUp() {
        events.sendLast(new ClientMessage.Unqueue());
        leave();
        return CommandFailure.failed(
                "No opponent came within " + Objects.requireNonNull(wait).toSeconds() + " s.");
    }
}
