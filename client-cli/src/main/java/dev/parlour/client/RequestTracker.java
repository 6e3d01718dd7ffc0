package dev.parlour.client;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Envelope;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Failure;
import dev.parlour.protocol.ServerMessage.Notice;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tracks each request until it is answered, and retries it after a reconnection or a temporary error. */
final class RequestTracker implements Connection.Listener {
    private static final int MAX_UNANSWERED = 1024;
    /** Errors that, when they answer no request, say that a room has gone or that a match could not be opened. */
    private static final Set<ErrorCode> ENDS_A_PLACE =
            Set.of(ErrorCode.NO_SUCH_ROOM, ErrorCode.SERVER_FULL, ErrorCode.INTERNAL);

    final ClientThread loop = new ClientThread(fault -> failed(new ClientException("The client broke down: " + fault)));
    final CompletableFuture<Welcome> welcomed = new CompletableFuture<>();

    private final Map<RequestId, PendingRequest> unanswered = new LinkedHashMap<>();
    private final HeldRooms heldRooms = new HeldRooms();
    private final FollowedTournaments followed = new FollowedTournaments();
    private final Connection connection;
    private final Consumer<ClientEvent> listener;
    private long lastId;
    private boolean keepsFinishedRooms;
    private @Nullable ClientException end;

    RequestTracker(ClientSettings settings, Consumer<ClientEvent> listener) {
        this.listener = listener;
        connection = new Connection(settings, loop, this);
    }

    void start() {
        connection.connect();
    }

    void keepFinishedRooms() {
        keepsFinishedRooms = true;
    }

    void submit(ClientMessage message, CompletableFuture<ServerMessage> answer) {
        if (end != null) {
            answer.completeExceptionally(end);
        } else if (message instanceof ClientMessage.Input) {
            answer.completeExceptionally(new ClientException("An input has no answer. Send it with input()."));
        } else if (unanswered.size() >= MAX_UNANSWERED) {
            answer.completeExceptionally(new ClientException("Too many requests are waiting for the server."));
        } else {
            followed.note(message);
            send(new PendingRequest(RequestId.of(++lastId), madeRepeatable(message), answer, false));
        }
    }

    /** An input waits behind no request, so it would overtake the one that returns to its room. */
    void input(ClientMessage.Input input) {
        if (!isReturningTo(input.room())) {
            connection.send(input, null);
        }
    }

    private boolean isReturningTo(String room) {
        return unanswered.values().stream().anyMatch(request -> request.claim && request.isAbout(room));
    }

    void close(ClientException why) {
        end = why;
        connection.close();
        welcomed.completeExceptionally(why);
        take(request -> true).forEach(request -> request.answer.completeExceptionally(why));
    }

    private ClientMessage madeRepeatable(ClientMessage message) {
        if (message instanceof ClientMessage.Move move && move.turn() == null) {
            return new ClientMessage.Move(move.room(), move.move(), heldRooms.turn(move.room()));
        }
        if (message instanceof ClientMessage.Create c && c.key() == null) {
            String key = UUID.randomUUID().toString();
            return new ClientMessage.Create(
                    c.game(), c.options(), c.clock(), c.bot(), c.seat(), c.listed(), key, c.bots(), c.randomSeat());
        }
        if (message instanceof ClientMessage.Challenge c && c.key() == null) {
            String key = UUID.randomUUID().toString();
            return new ClientMessage.Challenge(c.player(), c.game(), c.options(), c.clock(), c.rated(), c.seat(), key);
        }
        if (message instanceof ClientMessage.CreateTournament c && c.key() == null) {
            String key = UUID.randomUUID().toString();
            return new ClientMessage.CreateTournament(
                    c.game(), c.format(), c.name(), c.options(), c.clock(), c.rated(), c.rounds(), c.listed(), key);
        }
        if (message instanceof ClientMessage.Takeback takeback && takeback.seq() == null) {
            return new ClientMessage.Takeback(takeback.room(), takeback.accept(), heldRooms.seq(takeback.room()));
        }
        return message;
    }

    private void send(PendingRequest request) {
        unanswered.put(request.id, request);
        request.onTheWire = connection.send(request.message, request.id);
    }

    private List<PendingRequest> take(Predicate<PendingRequest> which) {
        List<PendingRequest> taken = unanswered.values().stream().filter(which).toList();
        taken.forEach(request -> unanswered.remove(request.id));
        return taken;
    }

    @Override
    public void up(Welcome welcome) {
        List<PendingRequest> waiting = take(request -> true);
        List<String> missed = heldRooms.missed(welcome, waiting.stream().anyMatch(RequestTracker::mayHaveBegunAGame));
        List<ClientMessage> claims = new ArrayList<>(heldRooms.claims());
        missed.forEach(code -> claims.add(new ClientMessage.Join(code)));
        claims.addAll(followed.claims());
        claims.forEach(this::claim);
        waiting.forEach(request -> send(resent(request, welcome, missed)));
        if (!welcomed.complete(welcome)) {
            listener.accept(new ClientEvent.Reconnected());
        }
    }

    /** Returns what to send on a new connection for a request that the old one left unanswered. */
    private PendingRequest resent(PendingRequest request, Welcome welcome, List<String> missed) {
        request.mayHaveArrived |= request.onTheWire;
        if (mayHaveBegunAGame(request) && !missed.isEmpty()) {
            // Asking again for a game that has begun meanwhile would begin a second one.
            return request.replacedBy(new ClientMessage.Join(missed.get(0)));
        }
        if (request.mayHaveArrived
                && request.message instanceof ClientMessage.Join join
                && join.seat() != null
                && !heldRooms.hasSeat(join.room())
                && welcome.rooms().contains(HeldRooms.canonical(join.room()))) {
            // The seat was given, and may have another number if the game has started with fewer.
            return request.replacedBy(new ClientMessage.Join(join.room()));
        }
        return request;
    }

    private void claim(ClientMessage entry) {
        send(new PendingRequest(RequestId.of(++lastId), entry, new CompletableFuture<>(), true));
    }

    private static boolean mayHaveBegunAGame(PendingRequest request) {
        return request.onTheWire
                && (request.message instanceof ClientMessage.Queue || request.message instanceof ClientMessage.Rematch);
    }

    @Override
    public void down() {
        // Claims are made afresh on each connection.
        unanswered.values().removeIf(request -> request.claim);
        var unsure = new ClientException("The connection was lost, so that may not have reached the server.");
        take(request -> request.onTheWire && !request.repeatable())
                .forEach(request -> request.answer.completeExceptionally(unsure));
        listener.accept(new ClientEvent.Disconnected());
    }

    @Override
    public void delayed(Failure refusal) {
        listener.accept(new ClientEvent.Delayed(refusal.message()));
    }

    @Override
    public void tokenRefused() {
        List<PendingRequest> logouts = take(request -> request.message instanceof ClientMessage.Logout);
        if (logouts.isEmpty()) {
            failed(new ClientException("The server no longer knows this player. They may have logged out elsewhere,"
                    + " or the server may have restarted without keeping its games."));
        } else {
            // The token is ended, which is all that a logout asks, even if its answer was lost.
            logouts.forEach(logout -> loggedOut(logout, new ServerMessage.Ok()));
        }
    }

    private void loggedOut(PendingRequest logout, ServerMessage answer) {
        unanswered.remove(logout.id);
        close(new ClientException("You have logged out."));
        logout.answer.complete(answer);
    }

    @Override
    public void failed(ClientException why) {
        if (end == null) {
            boolean wasUp = welcomed.isDone();
            close(why);
            if (wasUp) {
                listener.accept(new ClientEvent.Ended(why.getMessage()));
            }
        }
    }

    @Override
    public void received(Envelope<ServerMessage> envelope) {
        ServerMessage message = envelope.message();
        PendingRequest request = unanswered.get(envelope.id());
        if (message instanceof Failure refusal && envelope.id() != null) {
            if (request != null) {
                refused(request, refusal);
            }
        } else if (message instanceof Notice notice && notice.code().equals(Notice.REPLACED)) {
            lose(notice.room(), notice.message());
        } else if (message instanceof Notice notice && notice.code().equals(Notice.LOGGED_OUT)) {
            failed(new ClientException(notice.message()));
        } else if (message instanceof Notice notice && notice.code().equals(Notice.CLOSED) && notice.room() != null) {
            roomClosed(notice.room(), notice);
        } else if (request != null && request.message instanceof ClientMessage.Logout) {
            listener.accept(new ClientEvent.Received(message));
            loggedOut(request, message);
        } else if (message instanceof Failure news && ENDS_A_PLACE.contains(news.code())) {
            lose(news.room(), news.message());
        } else {
            if (request != null && request.message instanceof ClientMessage.Leave leave) {
                connection.left(HeldRooms.canonical(leave.room()));
            }
            if (request != null
                    && request.message instanceof ClientMessage.Follow follow
                    && !followed.contains(follow.tournament())) {
                claim(new ClientMessage.Unfollow(follow.tournament()));
            }
            heldRooms.note(message, request == null ? null : request.message);
            listener.accept(new ClientEvent.Received(message));
            take(each -> each.equals(request) || (message instanceof Update update && each.landedIn(update)))
                    .forEach(answered -> answered.answer.complete(message));
        }
    }

    private void roomClosed(String room, Notice notice) {
        if (!keepsFinishedRooms) {
            heldRooms.forget(room);
            listener.accept(new ClientEvent.Received(notice));
        } else if (unanswered.values().stream()
                .noneMatch(request -> request.message instanceof ClientMessage.Leave && request.isAbout(room))) {
            heldRooms.claim(room).ifPresent(this::claim);
        }
    }

    private void refused(PendingRequest request, Failure refusal) {
        if (request.repeatable() && willPass(request, refusal)) {
            sendLater(request, refusal);
            return;
        }
        unanswered.remove(request.id);
        if (request.message instanceof ClientMessage.ToTournament toTournament) {
            tournamentRefused(request, toTournament.tournament(), refusal);
            return;
        }
        String room = request.message instanceof ClientMessage.ToRoom toRoom ? toRoom.room() : null;
        Optional<ServerMessage.Room> done =
                request.mayHaveArrived ? heldRooms.showingEffectOf(request.message) : Optional.empty();
        if (done.isPresent()) {
            request.answer.complete(done.get());
            return;
        }
        if (request.claim && room != null && !heldRooms.isUnfinished(room)) {
            // A restart closes the rooms of finished games, and nothing is lost with them.
            heldRooms.forget(room);
        } else if (request.claim && room != null && Result.RESIGNED.equals(refusal.reason())) {
            // The player resigned just as the connection was lost, and so goes on as a watcher.
            claim(new ClientMessage.Watch(room));
        } else if (request.claim) {
            lose(
                    room,
                    "Could not return to " + (room == null ? "the queue" : "room " + room) + ". " + refusal.message());
        } else if (request.message instanceof ClientMessage.Leave leave) {
            heldRooms.forget(leave.room());
        }
        request.answer.completeExceptionally(new ClientException(refusal));
    }

    private void tournamentRefused(PendingRequest request, String code, Failure refusal) {
        if (request.tookEffectBefore(refusal)) {
            // The caller is owed the standings that the lost answer held.
            send(request.replacedBy(followed.lookUp(code)));
            return;
        }
        if (request.message instanceof ClientMessage.Follow) {
            followed.forget(code);
            if (request.claim) {
                listener.accept(new ClientEvent.Received(refusal));
            }
        }
        request.answer.completeExceptionally(new ClientException(refusal));
    }

    private boolean willPass(PendingRequest request, Failure refusal) {
        if (refusal.code() == ErrorCode.NOT_IN_ROOM && request.message instanceof ClientMessage.ToRoom toRoom) {
            return !request.claim && isReturningTo(toRoom.room());
        }
        return refusal.code() == ErrorCode.UNAVAILABLE || refusal.code() == ErrorCode.RATE_LIMITED;
    }

    private void sendLater(PendingRequest request, Failure refusal) {
        request.onTheWire = false;
        loop.after(Backoff.after(request.delays), () -> {
            if (request.equals(unanswered.get(request.id)) && !request.onTheWire) {
                send(request);
            }
        });
        if (request.delays++ == 0) {
            delayed(refusal);
        }
    }

    private void lose(@Nullable String room, String why) {
        heldRooms.giveUp(room);
        listener.accept(new ClientEvent.PlaceLost(why, room));
        take(request -> room != null && request.isAbout(room))
                .forEach(request -> request.answer.completeExceptionally(new ClientException(why)));
    }
}
