package dev.parlour.cli;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.local.Stop;
import dev.parlour.cli.words.Marks;
import dev.parlour.cli.words.Refusals;
import dev.parlour.cli.words.Times;
import dev.parlour.cli.words.Wording;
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
final class Narrator {
    private final Terminal terminal;
    private final ServerAddress server;
    private final Countdown countdown;
    private final Transcript transcript = new Transcript();
    private @Nullable Room room;
    private @Nullable Scene scene;
    private Dialogue dialogue = Dialogue.of("");
    private List<String> drawn = List.of();
    private @Nullable Scene lastDrawn;
    private boolean interrupted;
    private boolean curtained;
    private boolean muted;
    /** Whether the room had had its rematch before the player came, so that it is only a way to the next. */
    private boolean superseded;

    Narrator(Terminal terminal, ServerAddress server, LongSupplier millis) {
        this.countdown = new Countdown(millis);
        this.terminal = terminal;
        this.server = server;
    }

    @Nullable
    Room room() {
        return room;
    }

    /** Gives the game, once it has started. */
    @Nullable
    Scene scene() {
        return scene;
    }

    Dialogue dialogue() {
        return dialogue;
    }

    void mute(boolean wanted) {
        muted = wanted;
        terminal.say(muted ? "Chat is muted. Type unmute to see it again." : "Chat is shown.");
    }

    boolean isOver() {
        return scene != null && scene.update().result() != null;
    }

    /** Says whether the game could still be called off, because some seat has not moved. */
    boolean isAbortable() {
        return scene != null && Boolean.TRUE.equals(scene.update().abortable());
    }

    /** Warns of any forfeit that has come nearer. */
    void countDown() {
        if (room != null && !isOver()) {
            terminal.say(countdown.due(room, isAbortable()));
        }
    }

    /** Says how long the player may be away, as their own connection is lost. */
    void stateGrace() {
        TimeLimits limits = room == null ? null : room.limits();
        if (scene != null && scene.room().seat() != null && !isOver() && limits != null && limits.away() != null) {
            terminal.report("Your game is kept for " + Times.span(limits.away()) + ".");
        }
    }

    /** Says whether a rated game has just ended, and the news of the ratings is still on its way. */
    boolean awaitsRatings() {
        Result result = scene == null ? null : scene.update().result();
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
        if (scene != null) {
            lines.addAll(dialogue.choices(scene));
            List<Integer> offers = scene.room().offers().draw();
            if (!offers.isEmpty() && !offers.contains(scene.room().seat())) {
                lines.add("A draw is on offer: type draw to take it. A move declines it.");
            }
            lines.add(Wording.clocks(scene) + dialogue.prompt(scene));
        }
        return lines;
    }

    /** Has the next update shown and asked about even if nothing has changed, since the player has lost their place. */
    void interrupt() {
        interrupted = true;
    }

    /** Holds pictures back, while the game is still being set up, or lets them through. */
    void curtain(boolean down) {
        curtained = down;
    }

    void redraw() {
        terminal.say(scene == null ? List.of("The game has not started.") : dialogue.draw(scene));
    }

    /** Tells of a message, and says whether the player now needs asking anew. */
    boolean tell(ServerMessage message) {
        if (message instanceof Update update && room != null && update.room().equals(room.room())) {
            countdown.set(update.forfeitIn());
            return !superseded && advance(new Scene(room, update));
        }
        if (message instanceof Room next) {
            follow(next);
        } else if (message instanceof ServerMessage.Queued queued) {
            terminal.say("Looking for an opponent for " + Wording.terms(queued.game(), queued.options(), queued.clock())
                    + "...");
        } else if (message instanceof ServerMessage.Chat chat) {
            sayChat(List.of(transcript.add(chat)));
        } else if (message instanceof ServerMessage.ChatLog log) {
            sayChat(transcript.catchUp(log.lines()));
        } else if (message instanceof ServerMessage.Notice notice) {
            terminal.say(notice.message());
        } else if (message instanceof ServerMessage.Failure failure) {
            terminal.say(Refusals.of(failure));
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
            dialogue = Dialogue.of(next.game());
            if (scene != null && scene.room().room().equals(next.rematchOf())) {
                dialogue.rematchOf(scene);
            }
            scene = null;
            drawn = List.of();
            lastDrawn = null;
            superseded = next.rematch() != null;
            arrive(next);
        } else if (room == null || !room.room().equals(next.room())) {
            return;
        } else if (room.status() == RoomStatus.WAITING && next.status() == RoomStatus.OVER && scene == null) {
            throw Stop.failed("The room closed before the game began.");
        } else {
            tellChanges(room, next);
        }
        room = next;
        countdown.set(next.forfeitIn());
        scene = scene == null ? null : new Scene(next, scene.update());
    }

    private void arrive(Room entered) {
        if (superseded) {
            terminal.say("The game in room " + entered.room() + " is over, and a rematch followed it.");
            return;
        }
        terminal.say(Wording.arrival(entered, server));
        if (entered.status() != RoomStatus.OVER) {
            sayIfAny(Times.limits(entered.limits()));
        }
        if (terminal.interactive()) {
            sayIfAny(Wording.audience(entered));
        }
    }

    private void tellChanges(Room was, Room now) {
        for (int seat = 0; seat < Math.min(was.players().size(), now.players().size()); seat++) {
            Occupant before = was.players().get(seat);
            Occupant player = now.players().get(seat);
            if (before != null && player != null && !Marks.name(before).equals(Marks.name(player))) {
                terminal.say(Marks.name(before) + " is now " + Marks.name(player) + ".");
            }
        }
        terminal.say(Wording.changes(was, now));
        if (!Wording.absent(now).equals(Wording.absent(was))) {
            sayIfAny(Wording.absent(now));
        }
        if (terminal.interactive() && !Wording.audience(now).equals(Wording.audience(was))) {
            sayIfAny(Wording.audience(now));
        }
    }

    private boolean advance(Scene next) {
        Scene before = scene;
        Update update = next.update();
        boolean again = interrupted;
        boolean old = isOver() || (before != null && before.update().seq() == update.seq());
        interrupted = false;
        scene = next;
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
            update.events().forEach(event -> terminal.say(dialogue.narrate(event, next)));
        }
        boolean redrawn = !curtained && (again || worthDrawing(next)) && draw(next, again);
        boolean wasMyMove = before != null && before.mayMove();
        if (update.result() != null) {
            terminal.say(Wording.result(update.result(), next));
            terminal.say(Wording.export(next.room(), server));
        } else if (!next.mayMove()
                && (again || before == null || !before.update().toMove().equals(update.toMove()))
                && !Wording.isShared(next.room())) {
            terminal.say(Wording.clocks(next) + Wording.waiting(next));
        }
        return again || redrawn || isOver() || !wasMyMove || !update.events().isEmpty();
    }

    private void introduce(Room entered) {
        terminal.say(Wording.lineUp(entered));
        if (entered.seat() != null && entered.rematchOf() == null) {
            terminal.say(dialogue.help());
            if (!Wording.isShared(entered)) {
                terminal.say("Type help for chat, draws and resigning."
                        + (isAbortable() ? " Until everyone has moved, abort calls the game off." : ""));
            }
        }
    }

    /** One's own move is told by its events where it has any, so that the board is drawn once a round. */
    private boolean worthDrawing(Scene next) {
        boolean untold = next.room().seat() == null || next.update().events().isEmpty();
        return (next.mayMove() || isOver() || untold) && (lastDrawn == null || dialogue.worthDrawing(next, lastDrawn));
    }

    private boolean draw(Scene next, boolean evenIfUnchanged) {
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
