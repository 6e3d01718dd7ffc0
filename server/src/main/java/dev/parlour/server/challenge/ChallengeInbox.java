package dev.parlour.server.challenge;

import dev.parlour.protocol.Challenge;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.ChallengeNotices;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.Timeouts;
import dev.parlour.server.store.BlockStore;
import dev.parlour.server.store.ChallengeState;
import dev.parlour.server.store.ChallengeStore;
import dev.parlour.server.store.ChallengeStore.Waiting;
import dev.parlour.server.store.Database;
import dev.parlour.server.time.TimeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Tells a player of their challenges, and keeps their blocks. */
public final class ChallengeInbox {
    private static final int MOST_BLOCKED = 500;

    private final ChallengeStore store;
    private final BlockStore blocks;
    private final PlayerFinder finder;
    private final Rooms rooms;
    private final TimeSource time;

    public ChallengeInbox(Database database, Rooms rooms, TimeSource time) {
        this.store = new ChallengeStore(database);
        this.blocks = new BlockStore(database);
        this.finder = new PlayerFinder(store);
        this.rooms = rooms;
        this.time = time;
    }

    /** Lists the player's unanswered challenges and their blocks. */
    public CompletableFuture<ServerMessage.Challenges> list(Player player) {
        return store.waiting(player.id()).thenCombine(blocks.of(player.id()), (waiting, blocked) -> {
            List<Challenge> received = new ArrayList<>();
            List<Challenge> sent = new ArrayList<>();
            for (Waiting each : waiting) {
                boolean own = each.parties().challenger().equals(player.id());
                if (each.state() == ChallengeState.UNANSWERED) {
                    (own ? sent : received).add(describe(each, own));
                }
            }
            List<Participant> names =
                    blocked.players().stream().map(ChallengeInbox::describe).toList();
            return new ServerMessage.Challenges(received, sent, names, blocked.guests());
        });
    }

    /** Gives, once, the notices of the declines that came while the player was not connected. */
    public CompletableFuture<List<ServerMessage.Notice>> takeMissedNotices(Player player) {
        return store.takeUnseenDeclines(player.id())
                .thenApply(missed -> missed.stream()
                        .map(each -> ChallengeNotices.declined(each.room(), each.by()))
                        .toList());
    }

    /** Notes that a notice has reached one of the player's connections, so that it is not taken as missed. */
    public void delivered(String playerId, ServerMessage.Notice notice) {
        if (notice.code().equals(ServerMessage.Notice.CHALLENGE_DECLINED) && notice.room() != null) {
            store.markSeen(playerId, notice.room());
        }
    }

    /** Sets or lifts a block. Setting one also declines the waiting challenges that it covers. */
    public CompletableFuture<?> block(Player player, ClientMessage.Block request) {
        if (player.guest()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "Nobody can challenge a guest, so there is no need to block.");
        }
        boolean lifts = Boolean.FALSE.equals(request.blocked());
        return whom(player, request)
                .thenCompose(whom -> lifts
                        ? blocks.remove(player.id(), whom).thenRun(() -> {})
                        : blocks.add(player.id(), whom, MOST_BLOCKED).thenCompose(added -> {
                            if (!added) {
                                throw new Refusal(
                                        ErrorCode.CHALLENGE_REFUSED,
                                        "You can block %d players at most. Unblock one first.".formatted(MOST_BLOCKED),
                                        "too_many");
                            }
                            return declineAllFrom(whom, player);
                        }));
    }

    /** Gives the id of the player whom a block is about, or {@link BlockStore#ALL_GUESTS}. */
    private CompletableFuture<String> whom(Player player, ClientMessage.Block request) {
        String name = request.player();
        String room = request.room();
        if (Stream.of(name != null, room != null, Boolean.TRUE.equals(request.guests()))
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "Give exactly one of \"player\", \"room\" and \"guests\": true.");
        }
        if (name != null) {
            return finder.other(player, name, "block").thenApply(Player::id);
        }
        if (room == null) {
            return CompletableFuture.completedFuture(BlockStore.ALL_GUESTS);
        }
        return store.received(player.id(), RoomCodes.read(room).orElseThrow(Refusal::noSuchRoom))
                .thenApply(found -> found.map(parties -> parties.guest() ? BlockStore.ALL_GUESTS : parties.challenger())
                        .orElseThrow(() ->
                                new Refusal(ErrorCode.NO_SUCH_ROOM, "You have had no challenge with that code.")));
    }

    private CompletableFuture<Void> declineAllFrom(String whom, Player player) {
        return store.waiting(player.id())
                .thenCompose(waiting -> CompletableFuture.allOf(waiting.stream()
                        .filter(each ->
                                each.state() == ChallengeState.UNANSWERED && isFrom(whom, each.parties(), player))
                        .map(each -> decline(each.room().room(), player))
                        .toArray(CompletableFuture<?>[]::new)));
    }

    /** A room that has gone meanwhile was cancelled, which does as well. */
    private CompletableFuture<Void> decline(String room, Player player) {
        return rooms.submit(room, new RoomCommand.Expel(player.id()))
                .exceptionallyCompose(failure ->
                        Refusal.unwrap(failure) instanceof Refusal why && why.code() == ErrorCode.NO_SUCH_ROOM
                                ? CompletableFuture.completedFuture(null)
                                : CompletableFuture.failedFuture(failure));
    }

    private static boolean isFrom(String whom, ChallengeStore.Parties parties, Player to) {
        return parties.challenged().equals(to.id())
                && (whom.equals(BlockStore.ALL_GUESTS) ? parties.guest() : whom.equals(parties.challenger()));
    }

    private Challenge describe(Waiting challenge, boolean own) {
        Listing room = challenge.room();
        int from = challenge.challengerSeat();
        return new Challenge(
                room.room(),
                room.game(),
                room.options(),
                room.clock(),
                room.rated(),
                Objects.requireNonNull(room.players().get(from)),
                Objects.requireNonNull(room.players().get(1 - from)),
                own ? from : 1 - from,
                Math.max(0, room.date() + Timeouts.CHALLENGE.toMillis() - time.date()));
    }

    private static Participant describe(Player player) {
        return new Participant(
                player.name(), player.guest(), player.bot(), null, null, null, null, null, player.profile());
    }
}
