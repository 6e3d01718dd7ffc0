package dev.parlour.cli;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.Reading;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.local.Stop;
import dev.parlour.cli.words.Refusals;
import dev.parlour.cli.words.Wording;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.ServerMessage.Notice;
import dev.parlour.protocol.ServerMessage.Queued;
import dev.parlour.protocol.ServerMessage.Room;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The line-by-line client's loop: decides when to read a line, and what it asks of the server. */
final class PlainGame {
    private static final Duration LULL = Duration.ofSeconds(2);
    private static final List<String> COMMANDS = List.of(
            "At any time: say TEXT, mute, unmute, board, draw (offer or accept), decline,",
            "resign, help, and quit. A game against a bot or by correspondence waits for your",
            "return; quitting any other resigns it. Until everyone has moved, abort or quit",
            "calls it off with no loser. After a game: rematch.");
    private static final List<String> WORLD_COMMANDS = List.of(
            "At any time: say TEXT, mute, unmute, board, help, and quit, which frees your",
            "seat and keeps the world.");

    private final Session session;
    private final Terminal terminal;
    private final Visit visit;
    private final Narrator narrator;
    private final QueueOffers offers;
    private final DoubleEntry doubleEntry = new DoubleEntry(PlainGame::millis);
    /** The player's place in the queue, until it has led to a room. */
    private @Nullable Queued queued;
    /** The last room that was asked for because it followed the one before. */
    private String followed = "";

    private int unanswered;
    private boolean reading;
    private boolean done;
    private boolean inputEnded;
    private boolean promptDue;
    private boolean askedForRematch;
    private boolean wantsAnother;
    private @Nullable Payload firstMove;

    PlainGame(Visit visit, Terminal terminal) {
        this.session = visit.session();
        this.terminal = terminal;
        this.visit = visit;
        this.narrator = new Narrator(terminal, visit.server(), PlainGame::millis);
        this.offers = new QueueOffers(visit.server());
    }

    /**
     * Plays until the player has had enough, and then leaves the queue, or the room unless its game is to be kept.
     *
     * @return the game of which the player wants a new one, if any
     */
    Optional<String> play(Opening opening) throws InterruptedException {
        firstMove = opening.firstMove();
        narrator.curtain(firstMove != null);
        send(opening.request());
        while (!done) {
            Happening next = session.next(LULL);
            if (next instanceof Happening.Refused refused && refused.request().equals(opening.request())) {
                turnedAway(refused);
                continue;
            }
            handle(next);
            if (!session.troubled()) {
                keepInformed(next);
            }
            // A person must be able to quit even while the server keeps them waiting.
            boolean lull = next instanceof Happening.Lull;
            if (unanswered == 0 ? lull || !narrator.awaitsRatings() : lull && terminal.interactive()) {
                invite();
            }
        }
        Room room = narrator.room();
        if (wantsAnother && room != null) {
            moveOn(room);
            return Optional.of(room.game());
        }
        leave();
        return Optional.empty();
    }

    /** Ends the command, unless the request was for a seat in a finished game, which can still be looked at. */
    private void turnedAway(Happening.Refused refused) {
        Failure why = refused.why().refusal().orElse(null);
        if (why == null
                || why.code() != ErrorCode.ROOM_FULL
                || !(refused.request() instanceof ClientMessage.Join join)) {
            throw Stop.because(refused.why());
        }
        String where = join.room() + " --server " + visit.server();
        if (!"over".equals(why.reason())) {
            throw Stop.failed("Every seat in that room is taken. Watch it with: ./parlour play --watch " + where);
        }
        terminal.say("That game is over. See it move by move with: ./parlour replay " + where);
        unanswered--;
        send(new ClientMessage.Watch(join.room()));
    }

    /** Tells what no message announces: a forfeit that is coming nearer, and who else is in the queue. */
    private void keepInformed(Happening last) throws InterruptedException {
        narrator.countDown();
        if (queued != null
                && terminal.interactive()
                && (last instanceof Happening.Lull || last instanceof Happening.Answered)) {
            terminal.say(offers.refresh(queued));
        }
    }

    private void hear(ServerMessage message) {
        promptDue |= narrator.tell(message);
        askedForRematch &= narrator.isOver();
        Room room = narrator.room();
        if (message instanceof Notice notice && notice.code().equals(Notice.REMATCH_DECLINED)) {
            askedForRematch = false;
            promptDue = true;
        } else if (message instanceof Queued place && room == null) {
            queued = place;
        } else if (message instanceof Queued) {
            // The old terms found a game just as the player accepted others.
            send(new ClientMessage.Unqueue());
        } else if (message instanceof Room && room != null) {
            queued = null;
            followRematch(room);
        }
    }

    /** A player who is there when a rematch opens is entered into it by the server. Anyone else has to ask. */
    private void followRematch(Room room) {
        String next = room.rematch();
        if (next == null || next.equals(followed)) {
            return;
        }
        followed = next;
        if (room.seat() == null || narrator.scene() == null) {
            session.sendLast(new ClientMessage.Leave(room.room()));
        }
        send(room.seat() == null ? new ClientMessage.Watch(next) : new ClientMessage.Join(next));
    }

    private void handle(Happening next) {
        if (next instanceof Happening.Heard heard) {
            hear(heard.message());
        } else if (next instanceof Happening.Answered) {
            unanswered--;
            doubleEntry.answered();
        } else if (next instanceof Happening.Refused refused) {
            unanswered--;
            doubleEntry.answered();
            reply(Refusals.of(refused.why()));
        } else if (next instanceof Happening.Weather weather) {
            terminal.report(weather.line());
            if (weather.mended()) {
                narrator.interrupt();
            } else if (session.troubled()) {
                narrator.stateGrace();
            }
        } else if (next instanceof Happening.Typed typed) {
            reading = false;
            take(typed.line());
        } else if (next instanceof Happening.EndOfInput) {
            inputEnded = true;
            done = true;
        } else if (askedForRematch && unanswered == 0 && !session.troubled() && Rematches.hopeless(narrator.room())) {
            askedForRematch = false;
            reply(offerStands() ? "Your offer stands until it is answered, even if you quit." : "No rematch for now.");
        }
    }

    private boolean offerStands() {
        Room room = narrator.room();
        return room != null
                && Departure.isCorrespondence(room)
                && room.offers().rematch().contains(room.seat());
    }

    private void invite() {
        Scene scene = narrator.scene();
        boolean seated = scene != null && scene.room().seat() != null;
        if (narrator.isOver() && !seated && !terminal.interactive()) {
            done = true;
        }
        if (done) {
            return;
        }
        if (firstMove != null && scene != null && unanswered == 0) {
            narrator.curtain(false);
            act(new Reading.Move(firstMove), scene);
            firstMove = null;
            return;
        }
        boolean deciding = narrator.isOver() && seated && !askedForRematch;
        boolean needed = deciding || (scene != null && scene.mayMove());
        if (promptDue && needed && unanswered == 0) {
            terminal.say(deciding ? List.of("Type rematch to play again, or quit:") : narrator.prompt());
            promptDue = false;
        }
        if (!reading && (needed || terminal.interactive())) {
            reading = true;
            Thread reader = new Thread(this::readLine, "keyboard");
            reader.setDaemon(true);
            reader.start();
        }
    }

    private void readLine() {
        session.post(terminal.readLine().<Happening>map(Happening.Typed::new).orElseGet(Happening.EndOfInput::new));
    }

    /** A script's lines are all meant, and so are a person's in a shared world, where no move can lose. */
    private void take(String line) {
        Room room = narrator.room();
        if (terminal.interactive() && (room == null || !Wording.isShared(room)) && doubleEntry.repeats(line)) {
            reply("That line came twice, and counts once.");
            return;
        }
        int before = unanswered;
        obey(line);
        if (unanswered > before) {
            doubleEntry.sent(line);
        }
    }

    private void obey(String line) {
        promptDue = true;
        String[] words = line.replaceFirst("^/", "").split(" +", 2);
        String word = words[0].toLowerCase(Locale.ROOT);
        Scene scene = narrator.scene();
        boolean myMove = scene != null && scene.mayMove();
        boolean ownWords = scene != null && myMove && narrator.dialogue().asksForText(scene) && !line.startsWith("/");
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
            case "help", "?" -> {
                terminal.say(narrator.help());
                terminal.say(scene != null && Wording.isShared(scene.room()) ? WORLD_COMMANDS : COMMANDS);
            }
            case "say", "chat" -> reply("Say what? For example: say good luck");
            case "mute", "unmute" -> narrator.mute(word.equals("mute"));
            case "board" -> narrator.redraw();
            case "quit", "exit" -> done = true;
            case "resign" -> sendToRoom(ClientMessage.Resign::new);
            case "abort" -> sendToRoom(ClientMessage.Abort::new);
            case "draw" -> sendToRoom(room -> new ClientMessage.Draw(room, true));
            case "rematch" -> rematch();
            case "decline" ->
                sendToRoom(room -> narrator.isOver()
                        ? new ClientMessage.Rematch(room, false)
                        : new ClientMessage.Draw(room, false));
            default -> {
                if (queued != null) {
                    offers.accept(line)
                            .ifPresentOrElse(this::send, () -> reply("Still looking for an opponent. quit gives up."));
                } else if (narrator.isOver()) {
                    afterTheGame(word);
                } else {
                    move(line);
                }
            }
        }
    }

    private void rematch() {
        askedForRematch = narrator.isOver();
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
        Scene scene = narrator.scene();
        if (scene == null || !scene.mayMove()) {
            reply("It is not your move. To chat, start with say; help lists the rest.");
        } else if (unanswered > 0) {
            reply("The server has not answered yet; type that again when it has.");
        } else {
            Dialogue dialogue = narrator.dialogue();
            act(line.isEmpty() ? dialogue.enter(scene) : dialogue.read(line, scene), scene);
        }
    }

    private void act(Reading meant, Scene scene) {
        if (meant instanceof Reading.Move move) {
            send(new ClientMessage.Move(
                    scene.room().room(), move.move(), scene.update().turn()));
        } else if (meant instanceof Reading.Reply reply) {
            reply(reply.text());
        } else if (meant instanceof Reading.Show) {
            narrator.redraw();
        } else if (meant instanceof Reading.Leave leave) {
            done = true;
            wantsAnother = leave.another();
        }
    }

    private void reply(String text) {
        terminal.say(text);
        promptDue = true;
    }

    private void sendToRoom(Function<String, ClientMessage> request) {
        Room room = narrator.room();
        if (room == null) {
            reply("You are not in a room yet.");
        } else {
            send(request.apply(room.room()));
        }
    }

    private void send(ClientMessage request) {
        unanswered++;
        session.send(request);
    }

    /** Leaves a room and hears it out, so that the next game starts with nothing of this one still to come. */
    private void moveOn(Room room) throws InterruptedException {
        send(new ClientMessage.Leave(room.room()));
        while (unanswered > 0) {
            Happening next = session.next(LULL);
            if (!(next instanceof Happening.Heard)) {
                handle(next);
            }
        }
    }

    private void leave() {
        Room room = narrator.room();
        Departure departure = room == null
                ? Departure.FROM_THE_QUEUE
                : Departure.from(room, narrator, !inputEnded, visit.returning(room.room()));
        if (departure.request() != null) {
            session.sendLast(departure.request());
        }
        terminal.report(departure.farewell());
    }

    private static long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }
}
