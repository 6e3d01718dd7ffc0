package dev.parlour.cli;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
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

    String prompt() {
        return scene == null ? "" : Wording.clocks(scene) + dialogue.prompt(scene);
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
        } else if (message instanceof ServerMessage.Chat chat) {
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
        if (isOver() || (before != null && before.update().seq() == update.seq())) {
            scene = next;
            return false;
        }
        scene = next;
        boolean seated = next.room().seat() != null;
        if (before == null) {
            terminal.say(Wording.lineUp(next.room()));
            if (seated && next.room().rematchOf() == null) {
                terminal.say(dialogue.help());
                terminal.say("Type help for chat, draws and resigning.");
            }
        }
        update.events().forEach(event -> terminal.say(dialogue.narrate(event, next)));
        // One's own move is told by its events where it has any, so that the board is drawn once a round.
        boolean worthDrawing =
                next.mayMove() || !seated || isOver() || update.events().isEmpty();
        List<String> picture = dialogue.draw(next);
        boolean redrawn = worthDrawing && !picture.equals(drawn);
        if (redrawn) {
            drawn = picture;
            terminal.say("");
            terminal.say(picture);
        }
        boolean wasMyMove = before != null && before.mayMove();
        if (update.result() != null) {
            terminal.say(Wording.result(update.result(), next));
            terminal.say(Wording.export(next.room(), server));
        } else if (!next.mayMove()
                && (before == null || !before.update().toMove().equals(update.toMove()))) {
            terminal.say(Wording.clocks(next) + Wording.waiting(next));
        }
        return redrawn || isOver() || !wasMyMove || !update.events().isEmpty();
    }
}
