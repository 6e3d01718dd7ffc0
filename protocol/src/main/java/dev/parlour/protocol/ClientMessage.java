package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A message from a client. Its {@code type} on the wire is the record's name with a small first letter. */
public sealed interface ClientMessage {

    /** A message about one room. */
    sealed interface ToRoom extends ClientMessage {
        /** The room's code, in any letter case. */
        String room();
    }

    /** A message about one tournament. All but {@link Unfollow} are answered with {@code standings}. */
    sealed interface ToTournament extends ClientMessage {
        /** The tournament's code, in any letter case. */
        String tournament();
    }

    /**
     * The first message. Without a token it makes a guest.
     *
     * @param patches true to be sent patches in place of updates, which a {@link PatchDecoder} reads
     * @param jwt a token signed by the operator's own login, in place of {@code token} and {@code name}
     */
    record Hello(
            int protocol,
            @Nullable String name,
            @Nullable String token,
            @Nullable Boolean bot,
            @Nullable Boolean patches,
            @Nullable String jwt)
            implements ClientMessage {
        /** Makes a hello with no JWT. */
        public Hello(
                int protocol,
                @Nullable String name,
                @Nullable String token,
                @Nullable Boolean bot,
                @Nullable Boolean patches) {
            this(protocol, name, token, bot, patches, null);
        }

        /** Makes a hello that asks for whole updates. */
        public Hello(int protocol, @Nullable String name, @Nullable String token, @Nullable Boolean bot) {
            this(protocol, name, token, bot, null);
        }

        @Override
        public String toString() {
            return "Hello[name=" + name + "]";
        }
    }

    /** Turns this guest into an account, which keeps the guest's history. */
    record Register(String name, String password) implements ClientMessage {
        @Override
        public String toString() {
            return "Register[name=" + name + "]";
        }
    }

    /** Logs this connection in to the named account. */
    record Login(String name, String password) implements ClientMessage {
        @Override
        public String toString() {
            return "Login[name=" + name + "]";
        }
    }

    /** Revokes this connection's token, on every connection that uses it. */
    record Logout() implements ClientMessage {}

    /** Changes the account's password, and revokes all its tokens except this connection's. */
    record ChangePassword(String current, String password) implements ClientMessage {
        @Override
        public String toString() {
            return "ChangePassword[]";
        }
    }

    /**
     * Asks for opponents who want the same game, options, clock and rating.
     *
     * @param bot starts an unrated game at once, with bots of this level in the free seats
     */
    record Queue(
            String game,
            @Nullable Payload options,
            @Nullable TimeControl clock,
            @Nullable Boolean rated,
            @Nullable Level bot)
            implements ClientMessage {
        /** Makes a request that waits for people. */
        public Queue(String game, @Nullable Payload options, @Nullable TimeControl clock, @Nullable Boolean rated) {
            this(game, options, clock, rated, null);
        }
    }

    /** Leaves the queue. */
    record Unqueue() implements ClientMessage {}

    /**
     * Opens a room, for a friend or, with {@code bot}, against the server. The same key gives the same room.
     *
     * @param bot the level of the bots that fill every other seat
     * @param bots by seat, a bot's level, or null for a person
     * @param randomSeat true to have the server draw the creator's seat, in place of {@code seat}
     */
    record Create(
            String game,
            @Nullable Payload options,
            @Nullable TimeControl clock,
            @Nullable Level bot,
            @Nullable Integer seat,
            @Nullable Boolean listed,
            @Nullable String key,
            @Nullable List<@Nullable Level> bots,
            @Nullable Boolean randomSeat)
            implements ClientMessage {
        /** Makes a request whose seat is not drawn. */
        public Create(
                String game,
                @Nullable Payload options,
                @Nullable TimeControl clock,
                @Nullable Level bot,
                @Nullable Integer seat,
                @Nullable Boolean listed,
                @Nullable String key,
                @Nullable List<@Nullable Level> bots) {
            this(game, options, clock, bot, seat, listed, key, bots, null);
        }

        /** Makes a request that names no bots by seat. */
        public Create(
                String game,
                @Nullable Payload options,
                @Nullable TimeControl clock,
                @Nullable Level bot,
                @Nullable Integer seat,
                @Nullable Boolean listed,
                @Nullable String key) {
            this(game, options, clock, bot, seat, listed, key, null);
        }
    }

    /**
     * Opens a room with a seat kept for another player, who accepts with {@code join} and declines with {@code leave}.
     *
     * @param player a registered player's name, or their {@code profile}
     * @param seat the challenger's; the server draws it if it is absent
     * @param key as in {@link Create}
     */
    record Challenge(
            String player,
            String game,
            @Nullable Payload options,
            @Nullable TimeControl clock,
            @Nullable Boolean rated,
            @Nullable Integer seat,
            @Nullable String key)
            implements ClientMessage {}

    /** Asks for this player's open challenges, and for whom they have blocked. */
    record Challenges() implements ClientMessage {}

    /**
     * Turns down someone's challenges from now on. One of the first three fields says whose.
     *
     * @param player a registered player's name, or their {@code profile}
     * @param room a challenge that this player has received
     * @param guests true for all guests
     * @param blocked false to lift the block
     */
    record Block(
            @Nullable String player,
            @Nullable String room,
            @Nullable Boolean guests,
            @Nullable Boolean blocked) implements ClientMessage {}

    /**
     * Takes a free seat, or returns to one's own.
     *
     * @param seat the seat wanted; before the start, a seated player moves to it
     */
    record Join(String room, @Nullable Integer seat) implements ToRoom {
        /** Asks for any seat. */
        public Join(String room) {
            this(room, null);
        }
    }

    /** Starts the creator's room with those who are seated. With {@code bot}, bots first fill the free seats. */
    record Start(String room, @Nullable Level bot) implements ToRoom {}

    /** Before the start, puts a bot in a seat of the creator's room or, with no level, takes it out again. */
    record SeatBot(String room, int seat, @Nullable Level bot) implements ToRoom {}

    /**
     * Steers in a game that ticks, from the next tick. It has no answer, and waits behind no request.
     *
     * @param n a number of the sender's choice, which comes back as {@code ack} once the input has been applied
     */
    record Input(String room, Payload input, @Nullable Long n) implements ToRoom {}

    /** Enters a room with no seat. */
    record Watch(String room) implements ToRoom {}

    /** Makes a move. With the last update's {@code turn} it is idempotent, and so safe to send again. */
    record Move(String room, Payload move, @Nullable Integer turn) implements ToRoom {}

    /** Gives the game up. */
    record Resign(String room) implements ToRoom {}

    /** Calls the game off with no winner, which is allowed until every seat has moved. */
    record Abort(String room) implements ToRoom {}

    /** Offers or accepts a draw; with {@code accept} false, declines or withdraws it. */
    record Draw(String room, @Nullable Boolean accept) implements ToRoom {}

    /**
     * Asks to take back one's last move, or agrees to another's wish; with {@code accept} false, declines or withdraws it.
     *
     * @param seq that of the sender's last update, so that the request is refused if it crosses a move
     */
    record Takeback(
            String room, @Nullable Boolean accept, @Nullable Long seq) implements ToRoom {}

    /**
     * Asks for earlier positions of a game, as the sender's seat or a watcher saw them.
     *
     * @param from the number of the first, where 0 is the start; if it is absent, the last positions are sent
     * @param size the most that are wanted
     */
    record History(
            String room, @Nullable Integer from, @Nullable Integer size) implements ToRoom {}

    /** Offers or accepts another game; with {@code accept} false, declines or withdraws it. */
    record Rematch(String room, @Nullable Boolean accept) implements ToRoom {}

    /** Leaves a room, which resigns a running game, or aborts it if some seat has not moved. */
    record Leave(String room) implements ToRoom {}

    /** Says something to a room. */
    record Chat(String room, String text) implements ToRoom {}

    /**
     * Creates a tournament, which only a registered player may do. The same key gives the same tournament.
     *
     * @param rounds of a Swiss; if it is absent, it follows from the number of entrants
     * @param listed false to show it only to those who have its code
     */
    record CreateTournament(
            String game,
            Tournament.Format format,
            @Nullable String name,
            @Nullable Payload options,
            @Nullable TimeControl clock,
            @Nullable Boolean rated,
            @Nullable Integer rounds,
            @Nullable Boolean listed,
            @Nullable String key)
            implements ClientMessage {}

    /** Enters a tournament that has not started. With {@code bot}, its creator enters one of the server's bots. */
    record Enter(String tournament, @Nullable Level bot) implements ToTournament {}

    /** Leaves a tournament for good. With {@code entrant}, its creator removes the entrant of that number. */
    record Withdraw(String tournament, @Nullable Integer entrant) implements ToTournament {}

    /** Starts the creator's tournament. */
    record StartTournament(String tournament) implements ToTournament {}

    /** Ends the creator's tournament where it stands. */
    record CancelTournament(String tournament) implements ToTournament {}

    /**
     * Asks for a tournament's {@code standings}, now and whenever they change.
     *
     * @param brief true for only the sender's own standing and games
     */
    record Follow(String tournament, @Nullable Boolean brief) implements ToTournament {}

    /** Stops following a tournament. */
    record Unfollow(String tournament) implements ToTournament {}

    /** Asks for a {@code pong}. */
    record Ping() implements ClientMessage {}
}
