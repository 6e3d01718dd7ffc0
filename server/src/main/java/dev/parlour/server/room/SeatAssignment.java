package dev.parlour.server.room;

import dev.parlour.match.SystemInput;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.message.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Changes who owns which seat, and starts the game: when its seats are full, or when its creator says so. */
final class SeatAssignment {
    private final RoomState state;
    private final Seats seats;
    private final ConnectedPeers connected;
    private final RoomMessages messages;

    SeatAssignment(RoomState state, ConnectedPeers connected, RoomMessages messages) {
        this.state = state;
        this.seats = state.seats();
        this.connected = connected;
        this.messages = messages;
    }

    /** Seats the players that a room is opened for. */
    void seatAll(List<RoomSpec.Place> places, RoomEffects out) {
        for (RoomSpec.Place place : places) {
            boolean invited = state.isReserved() && !place.player().isServerBot() && place.peer() == null;
            Boolean waits = state.isReserved() ? true : null;
            state.record(
                    new JournalEntry.Sat(out.now, place.seat(), labelled(place.player()), waits, invited ? true : null),
                    out);
            tellRules(new SystemInput.Joined(place.seat()), out);
        }
    }

    private SeatedPlayer labelled(SeatedPlayer player) {
        return player.namedFor(state.rules(), state.terms().options());
    }

    /** Seats a newcomer, and gives their seat. */
    int seat(JoiningPlayer joining, @Nullable Integer wanted, RoomEffects out) {
        if (state.status() == RoomStatus.OVER
                && (!state.started() || state.policy().hasOpenSeats())) {
            throw Refusal.noSuchRoom();
        }
        if (state.status() == RoomStatus.OVER) {
            throw new Refusal(ErrorCode.ROOM_FULL, "This game is over. You can still look at it.", "over");
        }
        int seat = wanted != null ? requireFree(wanted) : anySeat();
        if (seats.at(seat) != null) {
            tellRules(new SystemInput.Left(seat), out);
            if (!out.events.isEmpty()) {
                messages.announceUpdate(null, out); // Any that are addressed to this seat are not for the newcomer.
            }
        }
        record(seat, joining.seatedIn(state.rules()), out);
        tellRules(new SystemInput.Joined(seat), out);
        return seat;
    }

    /** Notes that an invited player has joined, with the rating that they have by now, and says whether it did. */
    boolean acceptInvitation(int seat, JoiningPlayer joining, RoomEffects out) {
        boolean accepts = state.status() == RoomStatus.WAITING && seats.get(seat).invited;
        if (accepts) {
            record(seat, joining.seatedIn(state.rules()), out);
        }
        return accepts;
    }

    /** Moves a player to a free seat, before the start. */
    void move(int from, int to, RoomEffects out) {
        requireFree(to);
        if (state.started()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "You have seat " + from + ". To take another, leave first.");
        }
        SeatedPlayer player = seats.player(from);
        free(from, out);
        record(to, player, out);
    }

    void free(int seat, RoomEffects out) {
        state.record(new JournalEntry.Stood(seat), out);
        tellRules(new SystemInput.Left(seat), out);
    }

    /** Says whether the name has changed. Whether a player is a bot can change the game, so that stays as it was. */
    boolean rename(int seat, Player player, RoomEffects out) {
        SeatedPlayer was = seats.player(seat);
        Player renamed =
                new Player(was.id(), player.name(), player.guest(), was.player().bot(), player.profile());
        if (renamed.equals(was.player()) || (renamed.guest() && !was.player().guest())) {
            return false; // An account never becomes a guest again, so such a request is only late.
        }
        if (state.status() == RoomStatus.OVER) {
            seats.put(seat, was.with(renamed)); // A finished journal takes no entries, so this lasts while in memory.
        } else {
            record(seat, was.with(renamed), out);
        }
        return true;
    }

    /** Says whether the game was only waiting for a player who has now come. */
    boolean isReadyToStart() {
        return state.status() == RoomStatus.WAITING && seats.free().isEmpty() && !connected.lacksAPlayer(state);
    }

    /** Starts a full room whose players are all there, and says whether it did. */
    boolean startIfReady(RoomEffects out) {
        boolean ready = isReadyToStart();
        if (ready) {
            record(0, seats.player(0), out);
        }
        return ready;
    }

    void start(Caller caller, int seat, @Nullable Level bots, RoomEffects out) {
        if (state.status() == RoomStatus.PLAYING && seats.creator().equals(OptionalInt.of(seat))) {
            RoomMessages.answer(caller, messages.room(seat, out), out); // It has been sent twice.
            return;
        }
        requireCreator(seat, "start the game");
        int fewest = state.rules().minSeats(state.terms().options());
        if (bots != null) {
            requireBots(bots);
            seats.free()
                    .forEach(free -> state.record(
                            new JournalEntry.Sat(
                                    out.now, free, labelled(SeatedPlayer.serverBot(bots, free)), true, null),
                            out));
        } else if (seats.taken().size() < fewest) {
            String advice =
                    state.rules().info().bots().isEmpty() ? "Wait for more." : "Wait for more, or start with bots.";
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "%s needs %d players, and this room has %d. %s"
                            .formatted(
                                    state.rules().info().title(),
                                    fewest,
                                    seats.taken().size(),
                                    advice),
                    "too_few_players");
        }
        if (seats.free().isEmpty()) {
            state.record(new JournalEntry.Sat(out.now, 0, seats.player(0)), out);
        } else {
            connected.keepSeats(seats.taken());
            state.record(new JournalEntry.Started(out.now), out);
        }
        connected.restartAbsences(out.now);
        messages.announceAll(caller, out);
    }

    void seatBot(Caller caller, int own, ClientMessage.SeatBot request, RoomEffects out) {
        requireCreator(own, "add or remove a bot");
        int seat = requireSeat(request.seat());
        Level level = request.bot();
        if (level != null) {
            requireBots(level);
        }
        SeatedPlayer there = seats.at(seat);
        if (there != null && !there.isServerBot()) {
            throw taken(seat);
        }
        if (there != null) {
            connected.release(connected.at(seat), out);
            free(seat, out);
        }
        if (level != null) {
            record(seat, labelled(SeatedPlayer.serverBot(level, seat)), out);
            startIfReady(out);
        }
        messages.announceAll(caller, out);
    }

    private void record(int seat, SeatedPlayer player, RoomEffects out) {
        boolean waits = !state.started() && connected.lacksAPlayer(state);
        boolean invited = connected.awaits(seat, state);
        state.record(new JournalEntry.Sat(out.now, seat, player, waits ? true : null, invited ? true : null), out);
    }

    private void tellRules(SystemInput change, RoomEffects out) {
        if (state.policy().hasOpenSeats() && state.started()) {
            state.recordInput(change, out);
        }
    }

    /** In a full shared world, a newcomer takes the seat of whoever has been disconnected longest. */
    private int anySeat() {
        return seats.free().stream()
                .findFirst()
                .or(() -> seats.where(seat -> state.policy().hasOpenSeats() && connected.at(seat) == null).stream()
                        .min(Comparator.comparingLong(connected::goneSince)))
                .orElseThrow(() -> new Refusal(ErrorCode.ROOM_FULL, "Every seat is taken. You can still watch."));
    }

    private int requireSeat(int seat) {
        if (seat < 0 || seat >= seats.size()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "The seats of this room are 0 to " + (seats.size() - 1) + ".");
        }
        return seat;
    }

    private int requireFree(int seat) {
        if (seats.at(requireSeat(seat)) != null) {
            throw taken(seat);
        }
        return seat;
    }

    private Refusal taken(int seat) {
        String advice = seats.free().isEmpty() ? "No seat is free." : "Choose a free one.";
        return new Refusal(ErrorCode.SEAT_TAKEN, seats.player(seat).player().name() + " has that seat. " + advice);
    }

    private void requireCreator(int seat, String action) {
        if (state.status() != RoomStatus.WAITING) {
            throw new Refusal(
                    state.status() == RoomStatus.OVER ? ErrorCode.GAME_OVER : ErrorCode.BAD_MESSAGE,
                    "The game has started already.");
        }
        if (state.isReserved()) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "The seats of this match are kept for its players, and it starts when all have joined.",
                    "reserved");
        }
        int creator = seats.creator().orElse(seat);
        if (creator != seat) {
            throw new Refusal(
                    ErrorCode.BAD_MESSAGE,
                    "Only %s, whose room this is, can %s."
                            .formatted(seats.player(creator).player().name(), action),
                    "not_creator");
        }
    }

    private void requireBots(Level level) {
        if (!state.rules().info().bots().contains(level)) {
            throw Refusal.noSuchBot(state.rules().info());
        }
    }
}
