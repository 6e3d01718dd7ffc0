package dev.parlour.cli.plain;

import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TableText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.GameInfo.AfterForfeit;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.ServerMessage.Queued;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Acts on each line that the player types: a command, an answer to an offer, or a move. */
final class LineCommands {
    private final LoopControls loop;
    private final PlayerConnection connection;
    private final Terminal terminal;
    private final RoomTracker tracker;
    private final RoomPrinter printer;
    private final QueueOffers offers;
    private final PlainMoves moves;
    private final PlainLookBack lookBack;

    LineCommands(
            LoopControls loop,
            PlayerConnection connection,
            Terminal terminal,
            RoomTracker tracker,
            RoomPrinter printer,
            QueueOffers offers,
            PlainMoves moves,
            PlainLookBack lookBack) {
        this.loop = loop;
        this.connection = connection;
        this.terminal = terminal;
        this.tracker = tracker;
        this.printer = printer;
        this.offers = offers;
        this.moves = moves;
        this.lookBack = lookBack;
    }

    void run(String line) {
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
        if (!ownWords && (lookBack.run(line.replaceFirst("^/", "")) || moves.cancelPremove(word))) {
            return;
        }
        // A command is the whole line, so that a move or a pasted sentence that starts like one is not taken for it.
        switch (words.length == 1 ? word : line) {
            case "" -> {
                if (myMove && !loop.awaitsAnswer()) {
                    moves.enter(line);
                }
            }
            case "help", "?" -> help();
            case "say", "chat" -> loop.reply("Say what? For example: say good luck");
            case "mute", "unmute" -> printer.mute(word.equals("mute"));
            case "board" -> {
                lookBack.stop();
                printer.redraw();
            }
            case "quit", "exit" -> loop.quit(false);
            case "resign" -> sendToRoom(ClientMessage.Resign::new);
            case "reclaim" -> sendToRoom(ClientMessage.Join::new);
            case "abort" -> sendToRoom(ClientMessage.Abort::new);
            case "draw" -> sendToRoom(room -> new ClientMessage.Draw(room, true));
            case "rematch" -> rematch();
            case "takeback" -> sendToRoom(room -> takeback(true));
            case "decline" -> sendToRoom(this::declining);
            default -> runOtherLine(line, word);
        }
    }

    /** Acts on a line that is no command of every game. */
    private void runOtherLine(String line, String word) {
        if (connection.challenges().turnDown(line)) {
            return;
        }
        Queued place = loop.queued();
        Optional<EntryRequest> waiting = connection.entryMeantBy(line);
        if (waiting.isPresent() && tracker.isUnfinished()) {
            loop.reply("You have a seat here. Finish this game first, or go to the other in a second terminal.");
        } else if (waiting.isPresent()) {
            loop.goTo(waiting.get());
        } else if (place != null) {
            offers.accept(line)
                    .ifPresentOrElse(
                            loop::send, () -> tableCommands(place.game()).inQueue(line, place));
        } else if (isGathering()) {
            tableCommands(tracker.room().game()).atTable(line, tracker.room());
        } else if (tracker.result() != null) {
            afterTheGame(word);
        } else {
            moves.enter(line);
        }
    }

    private void help() {
        terminal.say(isGathering() ? tableCommands(tracker.room().game()).help(tracker.room()) : printer.help());
        terminal.say(CommandHelp.of(tracker, afterForfeit()));
    }

    private ClientMessage takeback(boolean accept) {
        RoomView roomView = tracker.view();
        return new ClientMessage.Takeback(
                tracker.code(),
                accept,
                roomView == null ? null : roomView.update().seq());
    }

    /** Returns the refusal of what is on offer. A takeback comes before a draw. */
    private ClientMessage declining(String room) {
        if (tracker.result() != null) {
            return new ClientMessage.Rematch(room, false);
        }
        return tracker.takebackSeats().isEmpty() ? new ClientMessage.Draw(room, false) : takeback(false);
    }

    private void rematch() {
        loop.awaitRematch();
        sendToRoom(room -> new ClientMessage.Rematch(room, true));
    }

    private void afterTheGame(String word) {
        if (word.matches("y|yes")) {
            rematch();
        } else if (word.matches("n|no") || !terminal.interactive()) {
            // A script's spare moves are no answer to the question, and may be endless.
            loop.quit(false);
        } else {
            loop.reply("The game is over.");
        }
    }

    private void sendToRoom(Function<String, ClientMessage> request) {
        if (tracker.hasRoom()) {
            loop.send(request.apply(tracker.code()));
        } else {
            loop.reply("You are not in a room yet.");
        }
    }

    boolean isGathering() {
        return tracker.hasRoom() && TableText.isGathering(tracker.room());
    }

    @Nullable
    AfterForfeit afterForfeit() {
        return tracker.hasRoom()
                ? RoomText.game(connection.welcome(), tracker.room().game())
                        .map(GameInfo::afterForfeit)
                        .orElse(null)
                : null;
    }

    TableCommands tableCommands(String game) {
        List<Level> levels =
                RoomText.game(connection.welcome(), game).map(GameInfo::bots).orElse(List.of());
        return new TableCommands(levels, loop::send, loop::reply);
    }
}
