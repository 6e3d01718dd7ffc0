package dev.parlour.cli.fullscreen;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.cli.local.SavedIdentity;
import dev.parlour.cli.local.SavedSeat;
import dev.parlour.cli.page.AccountActions;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientSettings;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The player that the full-screen client is connected as, and their seats. It starts as the saved player. */
final class CurrentIdentity implements AccountActions {

    private final ClientSettings settings;
    private final IdentityFiles identityFiles;
    private final SavedIdentity identity;
    private final ActiveConnection connection;
    private final BackgroundTasks tasks;

    /** The rooms in which this client has taken a seat. */
    private final Set<String> seats = new HashSet<>();

    /** The player's seats that the server has reported on any connection, by room. */
    private final Map<String, Integer> reportedSeats = new HashMap<>();

    /** An immutable snapshot of all known seats, which the background thread may read. */
    private volatile List<SavedSeat> allSeats = List.of();

    private int roomChanges;
    private boolean loggingOut;
    private Consumer<ClientEvent> listener = event -> {};
    private Consumer<String> say = news -> {};
    private @Nullable Welcome welcome;
    private List<GameInfo> games = List.of();

    CurrentIdentity(
            ClientSettings settings, IdentityFiles identityFiles, ActiveConnection connection, BackgroundTasks tasks) {
        this.settings = settings;
        this.identityFiles = identityFiles;
        this.connection = connection;
        this.tasks = tasks;
        identity = new SavedIdentity(settings, identityFiles);
    }

    /** Starts to connect. If that fails, the cause is thrown on the UI thread. */
    void connect(Consumer<ClientEvent> listener, Consumer<String> say, Runnable ready) {
        this.listener = listener;
        this.say = say;
        connection.listen(this::onEvent);
        tasks.fetch(
                api -> {
                    Welcome received =
                            identity.connect(connection::open, news -> tasks.onUiThread(() -> say.accept(news)));
                    return with(received, received.player(), api.games());
                },
                received -> {
                    games = received.games();
                    become(received);
                    ready.run();
                },
                why -> {
                    throw CommandFailure.cannotConnect(why);
                });
    }

    private void onEvent(ClientEvent event) {
        if (event instanceof ClientEvent.Ended ended && welcome != null) {
            throw CommandFailure.failed(ended.message());
        }
        if (event instanceof ClientEvent.PlaceLost lost) {
            seats.remove(lost.room());
        } else if (welcome != null && event instanceof ClientEvent.Received received) {
            note(received.message());
        }
        listener.accept(event);
    }

    private void note(ServerMessage message) {
        if (message instanceof Welcome again) {
            boolean leavesSeats = !seats.isEmpty()
                    && !again.player().id().equals(welcome().player().id());
            become(again);
            if (leavesSeats) {
                // The old connection would claim the guest's seats for the account after any break.
                reconnect(identity.settingsWithName(again.player().name()), this::show);
            }
        } else if (message instanceof ServerMessage.Room room && room.seat() != null && seats.add(room.room())) {
            noteSeat(room.room(), room.seat());
        } else if (message instanceof ServerMessage.Activity news) {
            noteSeat(news.room(), news.seat());
        }
    }

    private void noteSeat(String room, @Nullable Integer seat) {
        if (seat == null) {
            reportedSeats.remove(room);
        } else {
            reportedSeats.put(room, seat);
            identityFiles.note(welcome().player(), new SavedSeat(room, seat));
        }
        gatherSeats();
    }

    private void gatherSeats() {
        Map<String, SavedSeat> all = new LinkedHashMap<>();
        welcome().rooms().forEach(room -> all.put(room, new SavedSeat(room, null)));
        identityFiles.seats(welcome().player()).forEach(seat -> all.put(seat.room(), seat));
        reportedSeats.forEach((room, seat) -> all.put(room, new SavedSeat(room, seat)));
        allSeats = List.copyOf(all.values());
        roomChanges++;
    }

    private void become(Welcome next) {
        if (welcome != null && !next.player().id().equals(welcome.player().id())) {
            seats.forEach(code -> listener.accept(new ClientEvent.PlaceLost("", code)));
            seats.clear();
            reportedSeats.clear();
        }
        show(next);
        identity.become(next);
        reportedSeats.putAll(Objects.requireNonNullElse(next.seats(), Map.of()));
        gatherSeats();
    }

    private void show(Welcome next) {
        welcome = with(next, next.player(), games);
    }

    private static Welcome with(Welcome was, Player player, List<GameInfo> games) {
        return new Welcome(
                was.protocol(),
                player,
                was.token(),
                was.rooms(),
                games,
                was.seats(),
                was.limits(),
                was.tournaments(),
                was.turns());
    }

    private void reconnect(ClientSettings as, Consumer<Welcome> welcomed) {
        connection.replace(as, seats, welcomed, say);
    }

    /** The name shows at once, so that the game's menu never greets the player by another. */
    @Override
    public void useGuestName(Optional<String> guestName) {
        String name = identity.nameFor(guestName);
        Welcome was = welcome();
        if (!name.equals(was.player().name())) {
            Player player =
                    new Player(was.player().id(), name, true, was.player().bot());
            show(with(was, player, games));
            connection.whenStable(() -> reconnect(identity.settingsWithName(name), this::show));
        }
    }

    @Override
    public void rename(String name, Runnable done) {
        connection.whenStable(() -> reconnect(identity.settingsWithName(name), received -> {
            become(received);
            done.run();
        }));
    }

    @Override
    public void logOut(Runnable done) {
        if (loggingOut) {
            return;
        }
        loggingOut = true;
        identityFiles.forget();
        connection.ask(
                new ClientMessage.Logout(),
                ok -> goOnAsGuest(done),
                why -> goOnAsGuest(() -> {
                    done.run();
                    say.accept("You are logged out on this machine, but the server has not confirmed it. "
                            + why.getMessage());
                }));
    }

    private void goOnAsGuest(Runnable done) {
        connection.replace(
                settings.withName(null).withToken(null),
                Set.of(),
                received -> {
                    loggingOut = false;
                    become(received);
                    done.run();
                },
                why -> {
                    // The old connection has ended with its token, so there is none to go on with.
                    throw CommandFailure.failed("You are logged out. " + why);
                });
    }

    @Override
    public List<SavedSeat> seats() {
        return allSeats;
    }

    @Override
    public int roomChanges() {
        return roomChanges;
    }

    /** Returns the latest welcome, with the games' rules. */
    Welcome welcome() {
        return Objects.requireNonNull(welcome);
    }
}
