package dev.parlour.cli;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.local.Stop;
import dev.parlour.cli.words.Wording;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows one room and its rematches, and tells the player what is new, each thing once. */
final class Narrator {
    private final Terminal terminal;
    private final ServerAddress server;
    private @Nullable Room room;
    private @Nullable Scene scene;
    private Dialogue dialogue = Dialogue.of("");
    private List<String> drawn = List.of();
    private @Nullable Scene lastDrawn;
    private boolean interrupted;
    private boolean curtained;
    private boolean muted;

    Narrator(Terminal terminal, ServerAddress server) {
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
            return advance(new Scene(room, update));
        }
        if (message instanceof Room next) {
            follow(next);
        } else if (message instanceof ServerMessage.Queued queued) {
            terminal.say("Looking for an opponent for " + Wording.terms(queued.game(), queued.options(), queued.clock())
                    + "...");
        } else if (message instanceof ServerMessage.Chat chat && !muted) {
            terminal.say("<" + chat.from() + (chat.seat() == null ? ", watching" : "") + "> " + chat.text());
        } else if (message instanceof ServerMessage.Failure failure) {
            terminal.say(failure.message());
        }
        return false;
    }

    private void follow(Room next) {
        if (Rematches.opens(next, room)) {
            scene = null;
            drawn = List.of();
            lastDrawn = null;
            dialogue = Dialogue.of(next.game());
            terminal.say(Wording.arrival(next, server));
        } else if (room == null || !room.room().equals(next.room())) {
            return;
        } else if (room.status() == RoomStatus.WAITING && next.status() == RoomStatus.OVER && scene == null) {
            throw Stop.failed("The room closed before the game began.");
        } else {
            terminal.say(Wording.changes(room, next));
        }
        room = next;
        scene = scene == null ? null : new Scene(next, scene.update());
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
                terminal.say("Type help for chat, draws and resigning.");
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
