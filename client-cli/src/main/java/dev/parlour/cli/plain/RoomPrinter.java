package dev.parlour.cli.plain;

import dev.parlour.cli.connection.Rematches;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.cli.text.RoomText;
import dev.parlour.cli.text.TimeText;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.protocol.TimeLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Follows one room and its rematches, and tells the player what is new, each thing once. */
final class RoomPrinter {
    private final Terminal terminal;
    private final ServerAddress server;
    private final ForfeitWarnings warnings;
    private final PrintedChat printedChat = new PrintedChat();
    private @Nullable Room room;
    private @Nullable RoomView roomView;
    private Dialogue dialogue = GameUis.dialogue("");
    private List<String> drawn = List.of();
    private @Nullable RoomView lastDrawn;
    private boolean repeatUpdate;
    private boolean boardHidden;
    private boolean muted;
    /** Whether the room had had its rematch before the player came, so that it is only a way to the next. */
    private boolean superseded;

    RoomPrinter(Terminal terminal, ServerAddress server, LongSupplier millis) {
        this.warnings = new ForfeitWarnings(millis);
        this.terminal = terminal;
        this.server = server;
    }

    @Nullable
    Room room() {
        return room;
    }

    /** Gives the game, once it has started. */
    @Nullable
    RoomView view() {
        return roomView;
    }

    Dialogue dialogue() {
        return dialogue;
    }

    void mute(boolean wanted) {
        muted = wanted;
        terminal.say(muted ? "Chat is muted. Type unmute to see it again." : "Chat is shown.");
    }

    boolean isOver() {
        return roomView != null && roomView.update().result() != null;
    }

    /** Says whether the game could still be called off, because some seat has not moved. */
    boolean isAbortable() {
        return roomView != null && Boolean.TRUE.equals(roomView.update().abortable());
    }

    /** Warns of any forfeit that has come nearer. */
    void countDown() {
        if (room != null && !isOver()) {
            terminal.say(warnings.due(room, isAbortable()));
        }
    }

    /** Says how long the player may be away, as their own connection is lost. */
    void printAwayLimit() {
        TimeLimits limits = room == null ? null : room.limits();
        if (roomView != null
                && roomView.room().seat() != null
                && !isOver()
                && limits != null
                && limits.away() != null) {
            terminal.report("Your game is kept for " + TimeText.span(limits.away()) + ".");
        }
    }

    /** Says whether a rated game has just ended, and the news of the ratings is still on its way. */
    boolean awaitsRatings() {
        Result result = roomView == null ? null : roomView.update().result();
        return result != null
                && !result.reason().equals(Result.ABORTED)
                && room != null
                && room.rated()
                && room.players().stream().allMatch(player -> player == null || player.ratingChange() == null);
    }

    List<String> help() {
        return room == null ? List.of() : dialogue.help();
    }

    List<String> prompt() {
        List<String> lines = new ArrayList<>();
        if (roomView != null) {
            lines.addAll(dialogue.choices(roomView));
            List<Integer> offers = roomView.room().offers().draw();
            if (!offers.isEmpty() && !offers.contains(roomView.room().seat())) {
                lines.add("A draw is on offer: type draw to take it. A move declines it.");
            }
            lines.add(RoomText.clocks(roomView) + dialogue.prompt(roomView));
        }
        return lines;
    }

    /** Has the next update shown and asked about even if nothing has changed, since the player has lost their place. */
    void repeatNextUpdate() {
        repeatUpdate = true;
    }

    /** Holds pictures back, while the game is still being set up, or lets them through. */
    void hideBoard(boolean hidden) {
        boardHidden = hidden;
    }

    void redraw() {
        terminal.say(roomView == null ? List.of("The game has not started.") : dialogue.draw(roomView));
    }

    /** Tells of a message, and says whether the player now needs asking anew. */
    boolean print(ServerMessage message) {
        if (message instanceof Update update && room != null && update.room().equals(room.room())) {
            warnings.set(update.forfeitIn());
            return !superseded && advance(new RoomView(room, update));
        }
        if (message instanceof Room next) {
            follow(next);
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

    private void follow(Room next) {
        if (Rematches.opens(next, room)) {
            dialogue = GameUis.dialogue(next.game());
            if (roomView != null && roomView.room().room().equals(next.rematchOf())) {
                dialogue.rematchOf(roomView);
            }
            roomView = null;
            drawn = List.of();
            lastDrawn = null;
            superseded = next.rematch() != null;
            printArrival(next);
        } else if (room == null || !room.room().equals(next.room())) {
            return;
        } else if (room.status() == RoomStatus.WAITING && next.status() == RoomStatus.OVER && roomView == null) {
            throw CommandFailure.failed("The room closed before the game began.");
        } else {
            printChanges(room, next);
        }
        room = next;
        warnings.set(next.forfeitIn());
        roomView = roomView == null ? null : new RoomView(next, roomView.update());
    }

    private void printArrival(Room entered) {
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

    private void printChanges(Room was, Room now) {
        for (int seat = 0; seat < Math.min(was.players().size(), now.players().size()); seat++) {
            Occupant before = was.players().get(seat);
            Occupant player = now.players().get(seat);
            if (before != null && player != null && !PlayerLabels.name(before).equals(PlayerLabels.name(player))) {
                terminal.say(PlayerLabels.name(before) + " is now " + PlayerLabels.name(player) + ".");
            }
        }
        terminal.say(RoomText.changes(was, now));
        if (!RoomText.absent(now).equals(RoomText.absent(was))) {
            sayIfAny(RoomText.absent(now));
        }
        if (terminal.interactive() && !RoomText.audience(now).equals(RoomText.audience(was))) {
            sayIfAny(RoomText.audience(now));
        }
    }

    private boolean advance(RoomView next) {
        RoomView before = roomView;
        Update update = next.update();
        boolean again = repeatUpdate;
        boolean old = isOver() || (before != null && before.update().seq() == update.seq());
        repeatUpdate = false;
        roomView = next;
        if (old && (!again || isOver())) {
            return again;
        }
        if (before == null) {
            introduce(next.room());
        }
        if (!old) {
            if (update.events().isEmpty() && (before == null || again)) {
                terminal.say(dialogue.recap(next));
            }
            update.events().forEach(event -> terminal.say(dialogue.describeEvent(event, next)));
        }
        boolean redrawn = !boardHidden && (again || worthDrawing(next)) && draw(next, again);
        boolean wasMyMove = before != null && before.mayMove();
        if (update.result() != null) {
            terminal.say(RoomText.result(update.result(), next));
            terminal.say(RoomText.export(next.room(), server));
        } else if (!next.mayMove()
                && (again || before == null || !before.update().toMove().equals(update.toMove()))
                && !RoomText.isShared(next.room())) {
            terminal.say(RoomText.clocks(next) + RoomText.waiting(next));
        }
        return again || redrawn || isOver() || !wasMyMove || !update.events().isEmpty();
    }

    private void introduce(Room entered) {
        terminal.say(RoomText.lineUp(entered));
        if (entered.seat() != null && entered.rematchOf() == null) {
            terminal.say(dialogue.help());
            if (!RoomText.isShared(entered)) {
                terminal.say("Type help for chat, draws and resigning."
                        + (isAbortable() ? " Until everyone has moved, abort calls the game off." : ""));
            }
        }
    }

    /** One's own move is told by its events where it has any, so that the board is drawn once a round. */
    private boolean worthDrawing(RoomView next) {
        boolean untold = next.room().seat() == null || next.update().events().isEmpty();
        return (next.mayMove() || isOver() || untold) && (lastDrawn == null || dialogue.shouldRedraw(next, lastDrawn));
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
