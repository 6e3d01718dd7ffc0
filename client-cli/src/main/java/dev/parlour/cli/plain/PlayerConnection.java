package dev.parlour.cli.plain;

import dev.parlour.cli.challenge.Opponents;
import dev.parlour.cli.connection.CommandEventQueue;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.local.IdentityFiles;
import dev.parlour.cli.local.ReturnCommand;
import dev.parlour.cli.local.SavedIdentity;
import dev.parlour.cli.text.RoomText;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Activity;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plain client's connection to a server, as the saved player. */
public final class PlayerConnection implements AutoCloseable {
    private final ServerAddress server;
    private final IdentityFiles identityFiles;
    private final Terminal terminal;
    private final Consumer<ClientEvent> observer;
    private final SavedIdentity identity;
    private final ChallengeCommands challenges;
    private final KeyboardReader keyboard;
    private volatile @Nullable CommandEventQueue events;
    private volatile @Nullable Welcome welcome;
    private volatile boolean activityMuted;

    /** The player's unfinished games, oldest first. The client's thread keeps it up to date. */
    private final Set<String> rooms = new CopyOnWriteArraySet<>();

    /** The games by correspondence in which the player is known to be to move. */
    private final Set<String> turns = new CopyOnWriteArraySet<>();

    /** The latest game to wait for the player, if this client can play it. */
    private volatile @Nullable String awaiting;

    public PlayerConnection(
            ClientSettings settings, IdentityFiles identityFiles, Terminal terminal, Consumer<ClientEvent> observer)
            throws InterruptedException {
        this.server = settings.server();
        this.identityFiles = identityFiles;
        this.terminal = terminal;
        this.observer = observer;
        identity = new SavedIdentity(settings, identityFiles);
        challenges = new ChallengeCommands(this, terminal);
        keyboard = new KeyboardReader(terminal);
        try {
            become(identity.connect(this::connect, terminal::report));
        } catch (ClientException e) {
            throw CommandFailure.cannotConnect(e);
        }
    }

    private void become(Welcome next) {
        welcome = next;
        awaiting = null;
        rooms.clear();
        rooms.addAll(next.rooms());
        turns.clear();
        turns.addAll(Objects.requireNonNullElse(next.turns(), List.of()));
        identity.become(next);
        challenges.current().clear();
        challenges.refresh();
    }

    private void onActivity(Activity activity) {
        boolean unfinished = activity.seat() != null && activity.status() != RoomStatus.OVER;
        if (unfinished) {
            rooms.add(activity.room());
        } else {
            rooms.remove(activity.room());
        }
        if (Boolean.TRUE.equals(activity.yourTurn())) {
            turns.add(activity.room());
        } else {
            turns.remove(activity.room());
        }
        if (welcome != null) {
            challenges.current().filter(activity, this::announce);
        }
    }

    private void announce(Activity activity) {
        Welcome known = welcome();
        boolean unfinished = activity.seat() != null && activity.status() != RoomStatus.OVER;
        String sentence = RoomText.activity(activity, RoomText.title(known, activity.game()));
        boolean joinable = unfinished
                && activity.status() == RoomStatus.WAITING
                && activity.full()
                && terminal.interactive()
                && RoomText.game(known, activity.game())
                        .flatMap(RealTimeGuard::objection)
                        .isEmpty();
        if (joinable) {
            awaiting = activity.room();
        }
        if (!sentence.isEmpty() && !activityMuted) {
            String how = " Go to it with: " + returnCommand(activity.room()) + (joinable ? " (or type join)" : "");
            terminal.report(sentence + (unfinished ? how : ""));
        }
    }

    /** Gives the way into the waiting game that {@code join} means, or the challenge that {@code accept} does. */
    public Optional<EntryRequest> entryMeantBy(String line) {
        return Optional.ofNullable(awaiting)
                .filter(room -> line.equalsIgnoreCase("join") && rooms.contains(room))
                .map(room -> new EntryRequest(new ClientMessage.Join(room)))
                .or(() -> challenges.acceptedBy(line));
    }

    /** Notes that the player is in a room, which then no longer waits for them. */
    void entered(String room) {
        challenges.current().accepted(room);
        turns.remove(room);
        if (room.equals(awaiting)) {
            awaiting = null;
        }
    }

    /** Returns whether a game by correspondence waits for the player's move. */
    public boolean isTurnIn(String room) {
        return turns.contains(room);
    }

    /** Returns the command that brings this player to one of their rooms. */
    String returnCommand(String code) {
        return ReturnCommand.command(code, server, welcome().player());
    }

    private Welcome connect(ClientSettings as) throws InterruptedException {
        close();
        events = new CommandEventQueue(as, this::onActivity);
        events.observe(observer);
        events.keepFinishedRooms();
        events.onReconnect(() -> challenges.current().refresh(() -> {}));
        return events.awaitWelcome(terminal);
    }

    public ChallengeCommands challenges() {
        return challenges;
    }

    /** Looks up the registered players whom this player has met lately. */
    public List<Participant> recentOpponents() throws InterruptedException {
        Player self = welcome().player();
        return Opponents.recent(new ParlourApi(server), self, identityFiles.seats(self));
    }

    public ServerAddress server() {
        return server;
    }

    KeyboardReader keyboard() {
        return keyboard;
    }

    /** Stops telling of the player's other rooms, for a client that goes to its games by itself. */
    void muteActivity() {
        activityMuted = true;
    }

    CommandEventQueue events() {
        return Objects.requireNonNull(events);
    }

    public Welcome welcome() {
        return Objects.requireNonNull(welcome);
    }

    /** Uses a game's default name for this run only, if the guest has chosen none. */
    public void useGuestName(Optional<String> guestName) throws InterruptedException {
        String name = identity.nameFor(guestName);
        if (!name.equals(welcome().player().name())) {
            try {
                welcome = connect(identity.settingsWithName(name));
            } catch (ClientException e) {
                throw CommandFailure.cannotConnect(e);
            }
        }
    }

    /** Registers or logs in, and throws a {@link ClientException} if the server refuses. */
    void signIn(ClientMessage credentials) {
        become((Welcome) events().ask(credentials));
    }

    /** Forgets the token on this machine and has the server end it. The connection is closed afterwards. */
    void logOut() {
        identityFiles.forget();
        try {
            events().ask(new ClientMessage.Logout());
        } catch (ClientException e) {
            throw CommandFailure.failed(
                    "You are logged out on this machine, but the server has not confirmed it. " + e.getMessage());
        }
    }

    /** Looks up the player's unfinished games. An unanswered challenge is none, since resuming would accept it. */
    public List<Listing> unfinished() throws InterruptedException {
        return rooms.isEmpty()
                ? List.of()
                : new ParlourApi(server)
                        .listings(List.copyOf(rooms)).stream()
                                .filter(room -> room.status() != RoomStatus.OVER
                                        && challenges
                                                .current()
                                                .received(room.room())
                                                .isEmpty())
                                .toList();
    }

    @Override
    public void close() {
        if (events != null) {
            events.close();
        }
    }
}
