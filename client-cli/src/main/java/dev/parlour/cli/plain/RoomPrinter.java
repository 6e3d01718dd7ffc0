package dev.parlour.cli.plain;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.ResultText;
import dev.parlour.cli.text.RoomNews;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TableText;
import dev.parlour.cli.text.TakebackText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.GameInfo.AfterForfeit;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.protocol.TimeLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Passes the server's messages to a {@link RoomTracker}, and prints each change once. */
final class RoomPrinter {
    private final Terminal terminal;
    private final ServerAddress server;
    private final RoomTracker tracker;
    private final ForfeitWarnings warnings = new ForfeitWarnings();
    private final PrintedChat printedChat = new PrintedChat();

    private Dialogue dialogue = GameUis.dialogue("");
    private List<String> drawn = List.of();
    private @Nullable RoomView lastDrawn;
    private boolean repeatUpdate;
    private boolean boardHidden;
    private boolean muted;
    /** Whether the room already had a rematch when it was entered. Its own game is then not printed. */
    private boolean superseded;

    RoomPrinter(Terminal terminal, ServerAddress server, RoomTracker tracker) {
        this.tracker = tracker;
        this.terminal = terminal;
        this.server = server;
    }

    Dialogue dialogue() {
        return dialogue;
    }

    void mute(boolean wanted) {
        muted = wanted;
        terminal.say(muted ? "Chat is muted. Type unmute to see it again." : "Chat is shown.");
    }

    /** Warns of any forfeit that has come nearer. */
    void printCountdowns(@Nullable AfterForfeit after) {
        if (tracker.hasRoom()) {
            terminal.say(warnings.due(tracker, after));
        }
    }

    /** Tells a player who has lost the connection how long they may be away. */
    void printAwayLimit() {
        TimeLimits limits = tracker.isInPlay() ? tracker.room().limits() : null;
        if (limits != null && limits.away() != null) {
            terminal.report("Your game is kept for " + TimeText.span(limits.away()) + ".");
        }
    }

    List<String> help() {
        return tracker.hasRoom() ? dialogue.help() : List.of();
    }

    List<String> prompt(RoomView roomView) {
        List<String> lines = new ArrayList<>(dialogue.choices(roomView));
        if (tracker.isDrawOffered()) {
            lines.add("A draw is on offer: type draw to take it. A move declines it.");
        }
        if (tracker.isTakebackAsked()) {
            lines.add("A takeback is asked for: type takeback to grant it. A move declines it.");
        }
        Long timer = tracker.timerIn();
        String left = timer == null ? "" : "[" + RoomText.time(timer) + " left] ";
        lines.add(RoomText.clocks(roomView) + left + dialogue.prompt(roomView));
        return lines;
    }

    /** Makes the next update print the board and the prompt even if nothing has changed, as after a reconnection. */
    void repeatNextUpdate() {
        repeatUpdate = true;
    }

    /** Sets whether to skip printing the board, which is done while the game is being set up. */
    void hideBoard(boolean hidden) {
        boardHidden = hidden;
    }

    void redraw() {
        RoomView roomView = tracker.view();
        if (tracker.hasRoom() && TableText.isGathering(tracker.room())) {
            terminal.say(TableText.lines(tracker.room()));
        } else {
            terminal.say(roomView == null ? List.of("The game has not started.") : dialogue.draw(roomView));
        }
    }

    /** Prints an earlier position, and what led to it. */
    void printPast(RoomView past) {
        // A dialogue may remember what it has drawn, so the past gets its own.
        Dialogue fresh = GameUis.dialogue(past.room().game());
        terminal.say("");
        past.update().events().forEach(event -> terminal.say(fresh.describeEvent(event, past)));
        terminal.say(fresh.draw(past));
    }

    /** Prints what a message changes, and returns whether the prompt should be shown again. */
    boolean print(ServerMessage message) {
        Room was = tracker.hasRoom() ? tracker.room() : null;
        RoomView before = tracker.view();
        boolean hadStandIn = tracker.hasStandIn();
        RoomTracker.Change change =
                superseded && message instanceof Update ? RoomTracker.Change.NONE : tracker.accept(message);
        if (change == RoomTracker.Change.UPDATE) {
            return printUpdate(before, Objects.requireNonNull(tracker.view()));
        }
        if (change == RoomTracker.Change.ENTERED) {
            startRoom(tracker.room(), before);
        } else if (change == RoomTracker.Change.ROOM) {
            printChanges(Objects.requireNonNull(was), tracker.room(), hadStandIn);
        } else if (message instanceof ServerMessage.Queued queued) {
            terminal.say("Looking for an opponent for "
                    + RoomText.terms(queued.game(), queued.options(), queued.clock()) + "...");
        } else if (message instanceof ServerMessage.Chat chat) {
            sayChat(List.of(printedChat.add(chat)));
        } else if (message instanceof ServerMessage.ChatLog log) {
            sayChat(printedChat.catchUp(log.lines()));
        } else if (message instanceof ServerMessage.Notice notice) {
            terminal.say(notice.message());
        } else if (message instanceof ServerMessage.Failure failure) {
            terminal.say(ErrorText.of(failure));
        }
        return false;
    }

    private void sayChat(List<String> lines) {
        if (!muted) {
            terminal.say(lines);
        }
    }

    private void sayIfAny(String line) {
        if (!line.isEmpty()) {
            terminal.say(line);
        }
    }

    private void startRoom(Room entered, @Nullable RoomView previous) {
        if (tracker.isCalledOff()) {
            printNeverStarted(entered);
            return;
        }
        dialogue = GameUis.dialogue(entered.game());
        if (previous != null && previous.room().room().equals(entered.rematchOf())) {
            dialogue.rematchOf(previous);
        }
        drawn = List.of();
        lastDrawn = null;
        superseded = entered.rematch() != null;
        if (superseded) {
            terminal.say("The game in room " + entered.room() + " is over, and a rematch followed it.");
            return;
        }
        terminal.say(RoomText.arrival(entered, server));
        if (entered.status() != RoomStatus.OVER) {
            sayIfAny(TimeText.limits(entered.limits()));
        }
        if (terminal.interactive()) {
            sayIfAny(RoomText.audience(entered));
        }
    }

    /** Ends the command, unless the player has a tournament to go on with. */
    private void printNeverStarted(Room room) {
        if (room.tournament() == null || room.seat() == null) {
            throw CommandFailure.failed(RoomText.neverStarted(room));
        }
        terminal.say(RoomText.neverStarted(room));
    }

    private void printChanges(Room was, Room now, boolean hadStandIn) {
        if (was.status() == RoomStatus.WAITING && now.status() == RoomStatus.OVER && tracker.view() == null) {
            printNeverStarted(now);
            return;
        }
        terminal.say(RoomNews.changes(was, now));
        if (tracker.hasStandIn() && !hadStandIn) {
            terminal.say("To do so, move or type reclaim.");
        }
        if (TableText.isGathering(now)) {
            terminal.say(TableText.lines(now).equals(TableText.lines(was)) ? List.of() : TableText.lines(now));
        } else if (!RoomText.absent(now).equals(RoomText.absent(was))) {
            sayIfAny(RoomText.absent(now));
        }
        if (terminal.interactive() && !RoomText.audience(now).equals(RoomText.audience(was))) {
            sayIfAny(RoomText.audience(now));
        }
    }

    private boolean printUpdate(@Nullable RoomView before, RoomView next) {
        Update update = next.update();
        Integer undone = update.undone();
        boolean again = repeatUpdate || undone != null;
        boolean over = update.result() != null;
        boolean old = before != null
                && (before.update().result() != null || before.update().seq() == update.seq());
        repeatUpdate = false;
        if (old && (!again || over)) {
            return again;
        }
        if (before == null) {
            introduce(next.room());
        }
        if (!old) {
            if (undone != null) {
                terminal.say(TakebackText.undone(undone));
            } else if (update.events().isEmpty() && (before == null || again)) {
                terminal.say(dialogue.recap(next));
            }
            update.events().forEach(event -> terminal.say(dialogue.describeEvent(event, next)));
        }
        boolean redrawn = !boardHidden && (again || worthDrawing(next)) && draw(next, again);
        boolean wasMyMove = before != null && before.mayMove();
        if (update.result() != null) {
            terminal.say(ResultText.sentence(update.result(), next));
            terminal.say(ResultText.standings(update.result(), next));
            terminal.say(RoomText.export(next.room(), server));
        } else if (!next.mayMove()
                && (again || before == null || !before.update().toMove().equals(update.toMove()))
                && !RoomText.isShared(next.room())
                && !awaitsBotsAtATable(next)) {
            terminal.say(RoomText.clocks(next) + RoomText.waiting(next));
        }
        return again || redrawn || over || !wasMyMove || !update.events().isEmpty();
    }

    /** The server's bots answer within moments, so at a table a line for each wait would only bury the moves. */
    private static boolean awaitsBotsAtATable(RoomView roomView) {
        List<@Nullable Occupant> players = roomView.room().players();
        return players.size() > 2
                && !roomView.update().toMove().isEmpty()
                && roomView.update().toMove().stream()
                        .map(players::get)
                        .allMatch(player -> player != null && player.level() != null);
    }

    private void introduce(Room entered) {
        terminal.say(RoomText.lineUp(entered));
        if (entered.seat() != null && entered.rematchOf() == null) {
            terminal.say(dialogue.help());
            if (!RoomText.isShared(entered)) {
                terminal.say("Type help for chat, draws and resigning."
                        + (tracker.isAbortable() ? " Until everyone has moved, abort calls the game off." : ""));
            }
            if (tracker.isClockWaiting(entered.seat())) {
                terminal.say("Your clock starts after your first move.");
            }
        }
    }

    /** The player's own move is described by its events if it has any, so that the board is drawn once a round. */
    private boolean worthDrawing(RoomView next) {
        boolean untold = next.room().seat() == null || next.update().events().isEmpty();
        return (next.mayMove() || next.update().result() != null || untold)
                && (lastDrawn == null || dialogue.shouldRedraw(next, lastDrawn));
    }

    private boolean draw(RoomView next, boolean evenIfUnchanged) {
        List<String> picture = dialogue.draw(next);
        lastDrawn = next;
        if (picture.isEmpty() || (picture.equals(drawn) && !evenIfUnchanged)) {
            return false;
        }
        drawn = picture;
        terminal.say("");
        terminal.say(picture);
        return true;
    }
}
