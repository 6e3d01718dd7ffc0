package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.ChoiceList.Item;
import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.local.ReturnCommand;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.screen.GameUi;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rooms that the player is in. It passes each message to its room's page, and opens the page of a new room. */
public final class OpenRooms {

    private static final Set<String> DECLINED =
            Set.of(ServerMessage.Notice.DRAW_DECLINED, ServerMessage.Notice.REMATCH_DECLINED);

    /** An input meets these if its seat goes out, or its match ends, while it is on the way. The screen shows that. */
    private static final Set<ErrorCode> TOO_LATE = Set.of(ErrorCode.NOT_YOUR_TURN, ErrorCode.GAME_OVER);

    private final PageContext context;
    private final GameUis gameUis = new GameUis();
    private final List<RoomPage> open = new ArrayList<>();
    private final GameAlerts alerts;
    private final ChallengeInbox challenges;
    private @Nullable TournamentPages tournaments;
    private Consumer<GameInfo> another = game -> {};

    /** The page to open the requested room on top of, or null if no room is expected. */
    private @Nullable Page from;

    private boolean botsOffered;

    public OpenRooms(PageContext context) {
        this.context = context;

        challenges = new ChallengeInbox(context);
        alerts = new GameAlerts(context, code -> find(code).isPresent() || challenges.isOpen(code));
    }

    public ChallengeInbox challenges() {
        return challenges;
    }

    public GameUi gameUi(String game) {
        return gameUis.of(game);
    }

    /** Sets the action that sets up another game of the same kind. */
    public void onAnother(Consumer<GameInfo> setUp) {
        another = setUp;
    }

    /** Sets the pages that a tournament's games lead back to. They open rooms, and so cannot be made before this. */
    public void setTournaments(TournamentPages pages) {
        tournaments = pages;
    }

    public TournamentPages tournaments() {
        return Objects.requireNonNull(tournaments);
    }

    /** Returns whether the player has this room open, on the screen or not. */
    public boolean has(String code) {
        return find(code).isPresent();
    }

    /** Returns whether the player is at an unfinished game of their own, or in one of its menus. */
    public boolean isPlaying() {
        return open.stream()
                .anyMatch(page -> context.isOpen(page) && page.tracker().isUnfinished());
    }

    /** Asks for a place in the queue, and tells its terms as the server has filled them in. */
    public void queue(ClientMessage.Queue request, Page home, Consumer<ServerMessage.Queued> placed) {
        from = home;
        botsOffered = false;
        context.ask(
                request,
                answer -> {
                    if (answer instanceof ServerMessage.Queued place) {
                        placed.accept(place);
                    }
                },
                context::sayRefusal);
    }

    /** Returns whether the queue has offered to fill the player's table with bots. */
    public boolean areBotsOffered() {
        return botsOffered;
    }

    /** Asks for a room. The room's page will take the place of all the pages above {@code home}. */
    public void enter(ClientMessage request, Page home) {
        enter(request, home, context::sayRefusal);
    }

    /** Does the same, and leaves a refusal to the caller. */
    public void enter(ClientMessage request, Page home, Consumer<ClientException> refused) {
        Optional<RoomPage> known =
                request instanceof ClientMessage.ToRoom toRoom ? find(toRoom.room()) : Optional.empty();
        if (known.isPresent() && context.isOpen(known.get())) {
            context.backTo(known.get());
        } else if (known.isPresent()) {
            show(known.get(), home);
        } else {
            from = home;
            context.ask(request, answer -> {}, refused);
        }
    }

    /** Returns a game that needs the player while they are looking at something else. */
    public Optional<GameAlert> alert() {
        return open.stream()
                .flatMap(page -> page.alert().stream())
                .findFirst()
                .or(alerts::first)
                .or(challenges::alert);
    }

    /** Takes the player to that game. */
    public void goToAlert(Page home) {
        alert().ifPresent(alert -> {
            // Joining would accept a challenge whose terms the player has not seen.
            if (!challenges.show(alert.room())) {
                alerts.remove(alert.room());
                enter(new ClientMessage.Join(alert.room()), home);
            }
        });
    }

    /** Looks for games of the player's in which somebody is waiting for them. */
    public void refreshAlerts() {
        challenges.refresh(alerts::lookUp);
    }

    public void dispatch(ClientEvent event) {
        if (event instanceof ClientEvent.Received received) {
            dispatch(received.message());
        } else if (event instanceof ClientEvent.PlaceLost lost) {
            Optional.ofNullable(lost.room()).flatMap(this::find).ifPresent(this::drop);
            context.say(lost.message());
        } else if (event instanceof ClientEvent.Disconnected) {
            open.forEach(page -> page.tracker().goOffline());
        } else if (event instanceof ClientEvent.Reconnected) {
            context.say("Connected again.");
            refreshAlerts();
        }
    }

    private void dispatch(ServerMessage message) {
        challenges.onMessage(message);
        if (message instanceof Room room) {
            alerts.remove(room.room());
            find(room.room())
                    .or(() -> Optional.ofNullable(room.rematchOf()).flatMap(this::find))
                    .ifPresentOrElse(page -> page.accept(room), () -> openPage(room));
            find(room.room())
                    .ifPresent(page -> page.tracker().takeRematchRequest().ifPresent(next -> follow(page, room, next)));
        } else if (message instanceof ServerMessage.Update update) {
            find(update.room()).ifPresent(page -> page.accept(update));
        } else if (message instanceof ServerMessage.Chat chat) {
            find(chat.room()).ifPresent(page -> page.accept(chat));
        } else if (message instanceof ServerMessage.ChatLog log) {
            find(log.room()).ifPresent(page -> page.accept(log));
        } else if (message instanceof ServerMessage.Standings standings) {
            tournaments().accept(standings);
        } else if (message instanceof ServerMessage.Activity activity) {
            challenges.onActivity(activity, alerts::onActivity);
        } else if (message instanceof ServerMessage.Notice notice
                && notice.code().equals(ServerMessage.Notice.BOTS_OFFERED)) {
            botsOffered = true;
        } else if (message instanceof ServerMessage.Notice notice
                && notice.code().equals(ServerMessage.Notice.STALLED)) {
            Optional.ofNullable(notice.room()).flatMap(this::find).ifPresent(page -> page.stalled(notice));
        } else if (message instanceof ServerMessage.Notice notice) {
            Optional.ofNullable(notice.room())
                    .filter(code -> DECLINED.contains(notice.code()))
                    .flatMap(this::find)
                    .ifPresentOrElse(
                            page -> page.declined(notice.message()), () -> context.say(RoomText.notice(notice)));
        } else if (message instanceof ServerMessage.Failure failure && !TOO_LATE.contains(failure.code())) {
            context.say(ErrorText.of(failure));
        }
    }

    /** Goes on from a finished game to its rematch, whose {@code room} will take over the same page. */
    private void follow(RoomPage page, Room finished, ClientMessage.ToRoom next) {
        Optional<RoomPage> known = find(next.room());
        if (known.isPresent()) {
            boolean shown = context.isOpen(page);
            leave(page);
            if (shown) {
                context.open(known.get());
            }
            return;
        }
        context.ask(
                next,
                entered -> context.ask(new ClientMessage.Leave(finished.room()), ok -> {}, gone -> {}),
                page::refused);
    }

    /** Opens a requested room's page. Any other unknown room is a late message from one that was just left. */
    private void openPage(Room room) {
        Page home = from;
        Optional<GameInfo> game = RoomText.game(context.welcome(), room.game());
        if (home != null && game.isPresent()) {
            from = null;
            RoomPage page = new RoomPage(context, game.get(), room, this);
            open.add(page);
            show(page, home);
        }
    }

    /** A tournament's game lies on its tournament's page, so that closing it leads there. */
    private void show(RoomPage page, Page home) {
        String tournament = page.tracker().room().tournament();
        if (tournament == null) {
            context.backTo(home);
        } else {
            tournaments().show(tournament, home);
            leaveEarlierGames(tournament, page);
        }
        context.open(page);
    }

    /** Leaves the games that ended while the player had stepped out of them, which would fill the first menu. */
    private void leaveEarlierGames(String tournament, RoomPage current) {
        open.stream()
                .filter(page -> !page.equals(current) && page.tracker().isOver())
                .filter(page -> tournament.equals(page.tracker().room().tournament()))
                .toList()
                .forEach(this::leave);
    }

    /** Leaves a room for good. */
    void leave(RoomPage page) {
        if (open.contains(page)) {
            context.ask(new ClientMessage.Leave(page.tracker().code()), ok -> {}, gone -> {});
            drop(page);
        }
    }

    void setUpAnother(GameInfo game) {
        another.accept(game);
    }

    private void drop(RoomPage page) {
        open.remove(page);
        if (context.isOpen(page)) {
            context.backTo(page);
            context.back();
        }
    }

    /** Returns a line of a menu for each game that the player has stepped away from. */
    public List<Item> resumeItems() {
        return open.stream()
                .map(page ->
                        new Item("Back to " + page.game().title(), page.summary(), () -> show(page, context.top())))
                .toList();
    }

    /** Says how to return to each unfinished game and tournament. */
    public List<String> returnCommands() {
        Stream<String> games = open.stream()
                .filter(page -> page.tracker().isUnfinished())
                .map(page -> "To return to " + page.game().title() + ": "
                        + ReturnCommand.command(
                                page.tracker().code(),
                                context.server(),
                                context.welcome().player()));
        return Stream.concat(games, tournaments().returnCommands().stream()).toList();
    }

    private Optional<RoomPage> find(String code) {
        return open.stream()
                .filter(page -> page.tracker().code().equalsIgnoreCase(code))
                .findFirst();
    }
}
