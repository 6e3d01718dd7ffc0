package dev.parlour.cli.plain;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TableText;
import dev.parlour.cli.text.TakebackText;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.ServerMessage.Notice;
import dev.parlour.protocol.ServerMessage.Queued;
import dev.parlour.protocol.ServerMessage.Room;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The plain client's event loop. It follows the server's messages, and decides when to prompt and to read a line. */
public final class PlainGameLoop {
    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(2);
    private static final Set<ErrorCode> TOO_LATE =
            Set.of(ErrorCode.ROOM_FULL, ErrorCode.GAME_OVER, ErrorCode.NO_SUCH_ROOM);
    private final CommandEventQueue events;
    private final Terminal terminal;
    private final PlayerConnection connection;
    private final RoomTracker tracker = new RoomTracker(RoomTracker::systemMillis);
    private final RoomPrinter printer;
    private final QueueOffers offers;
    private final PlainMoves moves;
    private final PlainLookBack lookBack;
    private final LineCommands commands;
    private final RepeatedLineFilter repeatedLineFilter = new RepeatedLineFilter(RoomTracker::systemMillis);
    /** The player's place in the queue, until it has led to a room. */
    private @Nullable Queued queued;

    private int unanswered;
    private boolean done;
    private boolean inputEnded;
    private boolean promptDue;
    private boolean askedForRematch;
    private AfterGame afterGame = new AfterGame.Exit();
    private @Nullable Payload firstMove;

    /** The game that was waiting for the player, once they have asked to go to it. */
    private @Nullable EntryRequest nextEntry;

    /** Where the end of this game leads by itself, if it is the player's game in a tournament. */
    private AfterGame.@Nullable NextRound nextRound;

    public PlainGameLoop(PlayerConnection connection, Terminal terminal) {
        this.events = connection.events();
        this.terminal = terminal;
        this.connection = connection;
        this.printer = new RoomPrinter(terminal, connection.server(), tracker);
        this.offers = new QueueOffers(connection.server());
        LoopControls controls = new Controls();
        moves = new PlainMoves(controls, tracker, printer);
        lookBack = new PlainLookBack(controls, tracker, printer);
        commands = new LineCommands(controls, connection, terminal, tracker, printer, offers, moves, lookBack);
    }

    /** Plays a game of a tournament, which may have been decided by the time that it is joined. */
    AfterGame playRound(String tournament, String room) throws InterruptedException {
        nextRound = new AfterGame.NextRound(tournament, room);
        return play(new EntryRequest(new ClientMessage.Join(room)));
    }

    /**
     * Plays until the player quits or their game in a tournament ends, and then leaves the queue or the room, unless its
     * game is to be kept.
     */
    public AfterGame play(EntryRequest entry) throws InterruptedException {
        firstMove = entry.firstMove();
        printer.hideBoard(firstMove != null);
        send(entry.request());
        while (!done) {
            CommandEvent next = events.next(IDLE_TIMEOUT);
            if (next instanceof CommandEvent.Refused refused
                    && refused.request().equals(entry.request())) {
                entryRefused(refused);
                continue;
            }
            handle(next);
            if (!events.serverUnavailable()) {
                printTimedNews(next);
            }
            // A person must be able to quit even while the server keeps them waiting.
            boolean idle = next instanceof CommandEvent.Idle;
            if (unanswered == 0 ? idle || !awaitsRatings() : idle && terminal.interactive()) {
                promptIfNeeded();
            }
        }
        EntryRequest accepted = nextEntry;
        if (accepted != null) {
            leaveAndDrain();
            return new PlainGameLoop(connection, terminal).play(accepted);
        }
        if (afterGame instanceof AfterGame.Exit) {
            leave();
        } else if (tracker.hasRoom()) {
            leaveAndDrain();
        }
        return afterGame;
    }

    /** Ends the command, unless the request was for a seat in a finished game, which can still be looked at. */
    private void entryRefused(CommandEvent.Refused refused) {
        Failure why = refused.why().refusal().orElse(null);
        if (why != null && nextRound != null && TOO_LATE.contains(why.code())) {
            terminal.say("Your game was decided before you came.");
            end(nextRound);
            return;
        }
        if (why == null
                || why.code() != ErrorCode.ROOM_FULL
                || !(refused.request() instanceof ClientMessage.Join join)) {
            throw CommandFailure.because(refused.why());
        }
        String where = join.room() + " --server " + connection.server();
        if (!"over".equals(why.reason())) {
            throw CommandFailure.failed(
                    ErrorText.noSeat(refused.why()) + " Watch it with: ./parlour play --watch " + where);
        }
        terminal.say("That game is over. See it move by move with: ./parlour replay " + where);
        unanswered--;
        send(new ClientMessage.Watch(join.room()));
    }

    /** Prints what no message announces: the countdown to a forfeit, and who else is in the queue. */
    private void printTimedNews(CommandEvent last) throws InterruptedException {
        printer.printCountdowns(commands.afterForfeit());
        if (queued != null
                && terminal.interactive()
                && (last instanceof CommandEvent.Idle || last instanceof CommandEvent.Answered)) {
            terminal.say(offers.refresh(queued));
        }
    }

    private void onMessage(ServerMessage message) {
        if (message instanceof Notice notice && notice.code().equals(Notice.INVITED)) {
            return; // PlayerConnection has told of the room, as soon as its activity came.
        }
        if (message instanceof Notice notice && notice.code().equals(Notice.BOTS_OFFERED)) {
            // A pipe is not read until there is a move to make, so it could not answer.
            if (queued != null && terminal.interactive()) {
                terminal.say(commands.tableCommands(queued.game()).botsOffer());
            }
            return;
        }
        boolean wasHost = commands.isGathering() && TableText.isHost(tracker.room());
        boolean wasGathering = commands.isGathering();
        RoomView before = tracker.view();
        promptDue |= printer.print(message);
        RoomView roomView = tracker.view();
        if (message instanceof ServerMessage.History page) {
            lookBack.accept(page);
        } else if (roomView != null && (before == null || !before.update().equals(roomView.update()))) {
            // The update has just been printed, which brings the player back to the present.
            lookBack.stop();
            moves.updated(roomView);
        }
        if (commands.isGathering()
                && terminal.interactive()
                && (!wasGathering || wasHost != TableText.isHost(tracker.room()))) {
            terminal.say(commands.tableCommands(tracker.room().game()).help(tracker.room()));
        }
        askedForRematch &= hasResult();
        if (message instanceof Notice notice && notice.code().equals(Notice.REMATCH_DECLINED)) {
            askedForRematch = false;
            promptDue = true;
        } else if (message instanceof Queued place && !tracker.hasRoom()) {
            queued = place;
        } else if (message instanceof Queued) {
            // The old terms found a game just as the player accepted others.
            send(new ClientMessage.Unqueue());
        } else if (message instanceof Room room) {
            connection.entered(room.room());
            queued = null;
            if (room.tournament() != null && room.seat() != null) {
                nextRound = new AfterGame.NextRound(room.tournament(), room.room());
            }
            tracker.takeRematchRequest().ifPresent(this::enterRematch);
        }
    }

    private void enterRematch(ClientMessage request) {
        if (!tracker.isSeated() || tracker.view() == null) {
            events.sendLast(new ClientMessage.Leave(tracker.code()));
        }
        send(request);
    }

    private boolean hasResult() {
        return tracker.result() != null;
    }

    /** Returns whether a rated game has just ended, and the new ratings have yet to arrive. */
    private boolean awaitsRatings() {
        Result result = tracker.result();
        return result != null
                && !List.of(Result.ABORTED, Result.NO_SHOW).contains(result.reason())
                && tracker.room().rated()
                && tracker.room().players().stream()
                        .allMatch(player -> player == null || player.ratingChange() == null);
    }

    private void handle(CommandEvent next) {
        if (next instanceof CommandEvent.Received received) {
            onMessage(received.message());
        } else if (next instanceof CommandEvent.Answered answered) {
            unanswered--;
            repeatedLineFilter.answered();
            if (answered.request() instanceof ClientMessage.Move) {
                moves.answered();
            }
        } else if (next instanceof CommandEvent.Refused refused) {
            unanswered--;
            repeatedLineFilter.answered();
            onRefusal(refused.request(), refused.why());
        } else if (next instanceof CommandEvent.ConnectionStatus connectionStatus) {
            terminal.report(connectionStatus.line());
            if (connectionStatus.reconnected()) {
                printer.repeatNextUpdate();
            } else if (events.serverUnavailable()) {
                printer.printAwayLimit();
            }
        } else if (next instanceof CommandEvent.Typed typed) {
            connection.keyboard().taken();
            onLine(typed.line());
        } else if (next instanceof CommandEvent.EndOfInput) {
            inputEnded = true;
            end(new AfterGame.Exit());
        } else if (askedForRematch && unanswered == 0 && !events.serverUnavailable() && tracker.isRematchUnlikely()) {
            askedForRematch = false;
            reply(
                    tracker.hasStandingRematchOffer()
                            ? "Your offer stands until it is answered, even if you quit."
                            : "No rematch for now.");
        }
    }

    private void onRefusal(ClientMessage request, ClientException why) {
        if (request instanceof ClientMessage.Move) {
            moves.refused(why);
        } else {
            reply(request instanceof ClientMessage.Takeback ? TakebackText.refusal(why) : ErrorText.of(why));
        }
    }

    private void promptIfNeeded() {
        RoomView roomView = tracker.view();
        boolean seated = tracker.isSeated();
        if (hasResult() && !seated && !terminal.interactive()) {
            done = true;
        }
        if (!done && nextRound != null && (hasResult() || tracker.isCalledOff())) {
            end(nextRound);
        }
        if (done) {
            return;
        }
        if (firstMove != null && roomView != null && unanswered == 0) {
            printer.hideBoard(false);
            moves.act(new ParsedLine.Move(firstMove), roomView);
            firstMove = null;
            return;
        }
        boolean deciding = hasResult() && seated && !askedForRematch;
        boolean needed = deciding || tracker.mayMove();
        if (promptDue && needed && roomView != null && unanswered == 0) {
            terminal.say(deciding ? List.of("Type rematch to play again, or quit:") : printer.prompt(roomView));
            promptDue = false;
        }
        if (needed || terminal.interactive()) {
            connection.keyboard().request(events);
        }
    }

    private void end(AfterGame next) {
        done = true;
        afterGame = next;
    }

    /** Drops a line that a person entered twice by accident. Scripts and shared worlds may repeat lines freely. */
    private void onLine(String line) {
        if (terminal.interactive()
                && !(tracker.hasRoom() && RoomText.isShared(tracker.room()))
                && repeatedLineFilter.repeats(line)) {
            reply("That line came twice, and counts once.");
            return;
        }
        int before = unanswered;
        promptDue = true;
        commands.run(line);
        if (unanswered > before) {
            repeatedLineFilter.sent(line);
        }
    }

    private void reply(String text) {
        terminal.say(text);
        promptDue = true;
    }

    private void send(ClientMessage request) {
        unanswered++;
        events.send(request);
    }

    /** Leaves the room or the queue, and discards its remaining messages, so that none reaches the next game. */
    private void leaveAndDrain() throws InterruptedException {
        send(tracker.hasRoom() ? new ClientMessage.Leave(tracker.code()) : new ClientMessage.Unqueue());
        while (unanswered > 0) {
            CommandEvent next = events.next(IDLE_TIMEOUT);
            if (!(next instanceof CommandEvent.Received)) {
                handle(next);
            }
        }
    }

    private void leave() {
        ExitOutcome outcome = tracker.hasRoom()
                ? ExitOutcome.from(
                        tracker, commands.afterForfeit(), !inputEnded, connection.returnCommand(tracker.code()))
                : ExitOutcome.FROM_THE_QUEUE;
        if (outcome.request() != null) {
            events.sendLast(outcome.request());
        }
        terminal.report(outcome.message());
        if (nextRound != null) {
            terminal.report(PlainTournament.stillEntered(nextRound.tournament(), connection));
        }
    }

    private final class Controls implements LoopControls {
        @Override
        public void send(ClientMessage request) {
            PlainGameLoop.this.send(request);
        }

        @Override
        public void reply(String text) {
            PlainGameLoop.this.reply(text);
        }

        @Override
        public boolean awaitsAnswer() {
            return unanswered > 0;
        }

        @Override
        public @Nullable Queued queued() {
            return queued;
        }

        @Override
        public void awaitRematch() {
            askedForRematch = hasResult();
        }

        @Override
        public void quit(boolean another) {
            end(another ? new AfterGame.Another(tracker.room().game()) : new AfterGame.Exit());
        }

        @Override
        public void goTo(EntryRequest entry) {
            done = true;
            nextEntry = entry;
        }
    }
}
