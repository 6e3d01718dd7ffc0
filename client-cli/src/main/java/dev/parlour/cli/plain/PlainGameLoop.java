package dev.parlour.cli.plain;

import dev.parlour.cli.connection.CommandEvent;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.DaemonThreads;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TableText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.GameInfo.AfterForfeit;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.ServerMessage.Notice;
import dev.parlour.protocol.ServerMessage.Queued;
import dev.parlour.protocol.ServerMessage.Room;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The plain client's event loop. It decides when to read a line, and turns each line into a request. */
public final class PlainGameLoop {
    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(2);
    private final CommandEventQueue events;
    private final Terminal terminal;
    private final PlayerConnection connection;
    private final RoomTracker tracker = new RoomTracker(RoomTracker::systemMillis);
    private final RoomPrinter printer;
    private final QueueOffers offers;
    private final RepeatedLineFilter repeatedLineFilter = new RepeatedLineFilter(RoomTracker::systemMillis);
    /** The player's place in the queue, until it has led to a room. */
    private @Nullable Queued queued;

    private int unanswered;
    private boolean reading;
    private boolean done;
    private boolean inputEnded;
    private boolean promptDue;
    private boolean askedForRematch;
    private boolean wantsAnother;
    private @Nullable Payload firstMove;

    /** The game that was waiting for the player, once they have asked to go to it. */
    private @Nullable EntryRequest nextEntry;

    public PlainGameLoop(PlayerConnection connection, Terminal terminal) {
        this.events = connection.events();
        this.terminal = terminal;
        this.connection = connection;
        this.printer = new RoomPrinter(terminal, connection.server(), tracker);
        this.offers = new QueueOffers(connection.server());
    }

    /**
     * Plays until the player quits, and then leaves the queue or the room, unless its game is to be kept.
     *
     * @return the game of which the player wants a new one, if any
     */
    public Optional<String> play(EntryRequest entry) throws InterruptedException {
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
        if (wantsAnother) {
            leaveAndDrain();
            return Optional.of(tracker.room().game());
        }
        leave();
        return Optional.empty();
    }

    /** Ends the command, unless the request was for a seat in a finished game, which can still be looked at. */
    private void entryRefused(CommandEvent.Refused refused) {
        Failure why = refused.why().refusal().orElse(null);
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
        printer.printCountdowns(afterForfeit());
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
                terminal.say(tableCommands(queued.game()).botsOffer());
            }
            return;
        }
        boolean wasHost = isGathering() && TableText.isHost(tracker.room());
        boolean wasGathering = isGathering();
        promptDue |= printer.print(message);
        if (isGathering() && terminal.interactive() && (!wasGathering || wasHost != TableText.isHost(tracker.room()))) {
            terminal.say(tableCommands(tracker.room().game()).help(tracker.room()));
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
            tracker.takeRematchRequest().ifPresent(this::enterRematch);
        }
    }

    private boolean isGathering() {
        return tracker.hasRoom() && TableText.isGathering(tracker.room());
    }

    private @Nullable AfterForfeit afterForfeit() {
        return tracker.hasRoom()
                ? RoomText.game(connection.welcome(), tracker.room().game())
                        .map(GameInfo::afterForfeit)
                        .orElse(null)
                : null;
    }

    private TableCommands tableCommands(String game) {
        List<Level> levels =
                RoomText.game(connection.welcome(), game).map(GameInfo::bots).orElse(List.of());
        return new TableCommands(levels, this::send, this::reply);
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
                && !result.reason().equals(Result.ABORTED)
                && tracker.room().rated()
                && tracker.room().players().stream()
                        .allMatch(player -> player == null || player.ratingChange() == null);
    }

    private void handle(CommandEvent next) {
        if (next instanceof CommandEvent.Received received) {
            onMessage(received.message());
        } else if (next instanceof CommandEvent.Answered) {
            unanswered--;
            repeatedLineFilter.answered();
        } else if (next instanceof CommandEvent.Refused refused) {
            unanswered--;
            repeatedLineFilter.answered();
            reply(ErrorText.of(refused.why()));
        } else if (next instanceof CommandEvent.ConnectionStatus connectionStatus) {
            terminal.report(connectionStatus.line());
            if (connectionStatus.reconnected()) {
                printer.repeatNextUpdate();
            } else if (events.serverUnavailable()) {
                printer.printAwayLimit();
            }
        } else if (next instanceof CommandEvent.Typed typed) {
            reading = false;
            onLine(typed.line());
        } else if (next instanceof CommandEvent.EndOfInput) {
            inputEnded = true;
            done = true;
        } else if (askedForRematch && unanswered == 0 && !events.serverUnavailable() && tracker.isRematchUnlikely()) {
            askedForRematch = false;
            reply(
                    tracker.hasStandingRematchOffer()
                            ? "Your offer stands until it is answered, even if you quit."
                            : "No rematch for now.");
        }
    }

    private void promptIfNeeded() {
        RoomView roomView = tracker.view();
        boolean seated = tracker.isSeated();
        if (hasResult() && !seated && !terminal.interactive()) {
            done = true;
        }
        if (done) {
            return;
        }
        if (firstMove != null && roomView != null && unanswered == 0) {
            printer.hideBoard(false);
            act(new ParsedLine.Move(firstMove), roomView);
            firstMove = null;
            return;
        }
        boolean deciding = hasResult() && seated && !askedForRematch;
        boolean needed = deciding || tracker.mayMove();
        if (promptDue && needed && roomView != null && unanswered == 0) {
            terminal.say(deciding ? List.of("Type rematch to play again, or quit:") : printer.prompt(roomView));
            promptDue = false;
        }
        if (!reading && (needed || terminal.interactive())) {
            reading = true;
            DaemonThreads.named("keyboard").newThread(this::readLine).start();
        }
    }

    private void readLine() {
        events.post(
                terminal.readLine().<CommandEvent>map(CommandEvent.Typed::new).orElseGet(CommandEvent.EndOfInput::new));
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
        runLine(line);
        if (unanswered > before) {
            repeatedLineFilter.sent(line);
        }
    }

    private void runLine(String line) {
        promptDue = true;
        String[] words = line.replaceFirst("^/", "").split(" +", 2);
        String word = words[0].toLowerCase(Locale.ROOT);
        RoomView roomView = tracker.view();
        boolean myMove = tracker.mayMove();
        boolean ownWords =
                roomView != null && myMove && printer.dialogue().asksForText(roomView) && !line.startsWith("/");
        if (words.length == 2 && !ownWords && (word.equals("say") || word.equals("chat"))) {
            sendToRoom(room -> new ClientMessage.Chat(room, words[1]));
            return;
        }
        // A command is the whole line, so that a move or a pasted sentence that starts like one is not taken for it.
        switch (words.length == 1 ? word : line) {
            case "" -> {
                if (myMove && unanswered == 0) {
                    move(line);
                }
            }
            case "help", "?" -> help();
            case "say", "chat" -> reply("Say what? For example: say good luck");
            case "mute", "unmute" -> printer.mute(word.equals("mute"));
            case "board" -> printer.redraw();
            case "quit", "exit" -> done = true;
            case "resign" -> sendToRoom(ClientMessage.Resign::new);
            case "reclaim" -> sendToRoom(ClientMessage.Join::new);
            case "abort" -> sendToRoom(ClientMessage.Abort::new);
            case "draw" -> sendToRoom(room -> new ClientMessage.Draw(room, true));
            case "rematch" -> rematch();
            case "decline" ->
                sendToRoom(room ->
                        hasResult() ? new ClientMessage.Rematch(room, false) : new ClientMessage.Draw(room, false));
            default -> runOtherLine(line, word);
        }
    }

    /** Acts on a line that is no command of every game. */
    private void runOtherLine(String line, String word) {
        Queued place = queued;
        Optional<EntryRequest> waiting = connection.entryMeantBy(line);
        if (waiting.isPresent() && tracker.isUnfinished()) {
            reply("You have a seat here. Finish this game first, or go to the other in a second terminal.");
        } else if (waiting.isPresent()) {
            nextEntry = waiting.get();
            done = true;
        } else if (place != null) {
            offers.accept(line)
                    .ifPresentOrElse(
                            this::send, () -> tableCommands(place.game()).inQueue(line, place));
        } else if (isGathering()) {
            tableCommands(tracker.room().game()).atTable(line, tracker.room());
        } else if (hasResult()) {
            afterTheGame(word);
        } else {
            move(line);
        }
    }

    private void help() {
        terminal.say(isGathering() ? tableCommands(tracker.room().game()).help(tracker.room()) : printer.help());
        terminal.say(CommandHelp.of(tracker, afterForfeit()));
    }

    private void rematch() {
        askedForRematch = hasResult();
        sendToRoom(room -> new ClientMessage.Rematch(room, true));
    }

    private void afterTheGame(String word) {
        if (word.matches("y|yes")) {
            rematch();
        } else if (word.matches("n|no") || !terminal.interactive()) {
            // A script's spare moves are no answer to the question, and may be endless.
            done = true;
        } else {
            reply("The game is over.");
        }
    }

    private void move(String line) {
        RoomView roomView = tracker.view();
        if (roomView == null || !roomView.mayMove()) {
            reply("It is not your move. To chat, start with say; help lists the rest.");
        } else if (unanswered > 0) {
            reply("The server has not answered yet; type that again when it has.");
        } else {
            Dialogue dialogue = printer.dialogue();
            act(line.isEmpty() ? dialogue.parseBlank(roomView) : dialogue.parse(line, roomView), roomView);
        }
    }

    private void act(ParsedLine parsed, RoomView roomView) {
        if (parsed instanceof ParsedLine.Move move) {
            send(new ClientMessage.Move(
                    roomView.room().room(), move.move(), roomView.update().turn()));
        } else if (parsed instanceof ParsedLine.Reply reply) {
            reply(reply.text());
        } else if (parsed instanceof ParsedLine.Show) {
            printer.redraw();
        } else if (parsed instanceof ParsedLine.Leave leave) {
            done = true;
            wantsAnother = leave.another();
        }
    }

    private void reply(String text) {
        terminal.say(text);
        promptDue = true;
    }

    private void sendToRoom(Function<String, ClientMessage> request) {
        if (tracker.hasRoom()) {
            send(request.apply(tracker.code()));
        } else {
            reply("You are not in a room yet.");
        }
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
                ? ExitOutcome.from(tracker, afterForfeit(), !inputEnded, connection.returnCommand(tracker.code()))
                : ExitOutcome.FROM_THE_QUEUE;
        if (outcome.request() != null) {
            events.sendLast(outcome.request());
        }
        terminal.report(outcome.message());
    }
}
