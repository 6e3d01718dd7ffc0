package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Choices.Item;
import dev.parlour.cli.local.Returning;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.Stage;
import dev.parlour.cli.screen.Wardrobe;
import dev.parlour.cli.words.Refusals;
import dev.parlour.cli.words.Wording;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rooms that the player is in. It hands each its messages, and shows a new one as soon as the server names it. */
public final class Tables {

    private static final Set<String> DECLINED =
            Set.of(ServerMessage.Notice.DRAW_DECLINED, ServerMessage.Notice.REMATCH_DECLINED);

    private final Stage stage;
    private final Wardrobe wardrobe;
    private final List<TablePage> open = new ArrayList<>();
    private final Calls calls;
    private Consumer<GameInfo> another = game -> {};

    /** Where the player will come back to from the room that they have asked for, until it arrives. */
    private @Nullable Page from;

    public Tables(Stage stage, Wardrobe wardrobe) {
        this.stage = stage;
        this.wardrobe = wardrobe;
        calls = new Calls(stage, code -> find(code).isPresent());
    }

    /** Says what to do for a player who wants to set up another game of a kind. */
    public void onAnother(Consumer<GameInfo> setUp) {
        another = setUp;
    }

    /** Asks for a place in the queue, and tells its terms as the server has filled them in. */
    public void queue(ClientMessage.Queue request, Page home, Consumer<ServerMessage.Queued> placed) {
        from = home;
        stage.ask(
                request,
                answer -> {
                    if (answer instanceof ServerMessage.Queued place) {
                        placed.accept(place);
                    }
                },
                why -> stage.say(Refusals.of(why)));
    }

    /** Asks for a room. The room's page will take the place of all the pages above {@code home}. */
    public void enter(ClientMessage request, Page home) {
        enter(request, home, why -> stage.say(Refusals.of(why)));
    }

    /** Does the same, and leaves a refusal to the caller. */
    public void enter(ClientMessage request, Page home, Consumer<ClientException> refused) {
        Optional<TablePage> known =
                request instanceof ClientMessage.ToRoom toRoom ? find(toRoom.room()) : Optional.empty();
        if (known.isPresent() && stage.isOpen(known.get())) {
            stage.backTo(known.get());
        } else if (known.isPresent()) {
            stage.backTo(home);
            stage.open(known.get());
        } else {
            from = home;
            stage.ask(request, answer -> {}, refused);
        }
    }

    /** Gives a game that needs the player while they are looking at something else. */
    public Optional<Call> call() {
        return open.stream().flatMap(table -> table.call().stream()).findFirst().or(calls::first);
    }

    /** Takes the player to that game. */
    public void answerCall(Page home) {
        call().ifPresent(call -> {
            calls.remove(call.room());
            enter(new ClientMessage.Join(call.room()), home);
        });
    }

    /** Looks for games of the player's in which somebody is waiting for them. */
    public void lookForCalls() {
        calls.lookUp();
    }

    public void hear(ClientEvent event) {
        if (event instanceof ClientEvent.Received received) {
            hear(received.message());
        } else if (event instanceof ClientEvent.PlaceLost lost) {
            Optional.ofNullable(lost.room()).flatMap(this::find).ifPresent(this::drop);
            stage.say(lost.message());
        } else if (event instanceof ClientEvent.Disconnected) {
            open.forEach(TablePage::goOffline);
        } else if (event instanceof ClientEvent.Reconnected) {
            stage.say("Connected again.");
            lookForCalls();
        }
    }

    private void hear(ServerMessage message) {
        if (message instanceof Room room) {
            calls.remove(room.room());
            find(room.room())
                    .or(() -> Optional.ofNullable(room.rematchOf()).flatMap(this::find))
                    .ifPresentOrElse(table -> table.hear(room), () -> arrive(room));
            find(room.room())
                    .ifPresent(table -> table.takeRematchToFollow().ifPresent(next -> follow(table, room, next)));
        } else if (message instanceof ServerMessage.Update update) {
            find(update.room()).ifPresent(table -> table.hear(update));
        } else if (message instanceof ServerMessage.Chat chat) {
            find(chat.room()).ifPresent(table -> table.hear(chat));
        } else if (message instanceof ServerMessage.ChatLog log) {
            find(log.room()).ifPresent(table -> table.hear(log));
        } else if (message instanceof ServerMessage.Activity news) {
            calls.hear(news);
        } else if (message instanceof ServerMessage.Notice notice) {
            Optional.ofNullable(notice.room())
                    .filter(code -> DECLINED.contains(notice.code()))
                    .flatMap(this::find)
                    .ifPresentOrElse(
                            table -> table.declined(notice.message()), () -> stage.say(Wording.notice(notice)));
        } else if (message instanceof ServerMessage.Failure failure) {
            stage.say(Refusals.of(failure));
        }
    }

    /** Goes on from a finished game to its rematch, whose {@code room} will take over the same page. */
    private void follow(TablePage table, Room finished, String next) {
        Optional<TablePage> known = find(next);
        if (known.isPresent()) {
            boolean shown = stage.isOpen(table);
            leave(table);
            if (shown) {
                stage.open(known.get());
            }
            return;
        }
        stage.ask(
                finished.seat() == null ? new ClientMessage.Watch(next) : new ClientMessage.Join(next),
                entered -> stage.ask(new ClientMessage.Leave(finished.room()), ok -> {}, gone -> {}),
                table::refused);
    }

    /** A room that was not asked for is the last word from one that the player has just left. */
    private void arrive(Room room) {
        Page home = from;
        Optional<GameInfo> game = stage.welcome().games().stream()
                .filter(info -> info.id().equals(room.game()))
                .findFirst();
        if (home != null && game.isPresent()) {
            from = null;
            TablePage table = new TablePage(stage, game.get(), wardrobe.of(room.game()), room, this);
            open.add(table);
            stage.backTo(home);
            stage.open(table);
        }
    }

    /** Leaves a room for good. */
    void leave(TablePage table) {
        if (open.contains(table)) {
            stage.ask(new ClientMessage.Leave(table.code()), ok -> {}, gone -> {});
            drop(table);
        }
    }

    void setUpAnother(GameInfo game) {
        another.accept(game);
    }

    private void drop(TablePage table) {
        open.remove(table);
        if (stage.isOpen(table)) {
            stage.backTo(table);
            stage.back();
        }
    }

    /** Gives a line of a menu for each game that the player has stepped away from. */
    public List<Item> waysBack() {
        return open.stream()
                .map(table -> new Item("Back to " + table.game().title(), table.standing(), () -> stage.open(table)))
                .toList();
    }

    /** Says how to return to each unfinished game. */
    public List<String> farewell() {
        return open.stream()
                .filter(TablePage::isUnfinished)
                .map(table -> "To return to " + table.game().title() + ": "
                        + Returning.command(
                                table.code(), stage.server(), stage.welcome().player()))
                .toList();
    }

    private Optional<TablePage> find(String code) {
        return open.stream()
                .filter(table -> table.code().equalsIgnoreCase(code))
                .findFirst();
    }
}
