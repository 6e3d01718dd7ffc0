package dev.parlour.server.room;

import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Keeps those outside a room informed: the public list of rooms, and its players' other connections. */
final class ListingUpdates {
    /** The parts of a room whose changes its players' other connections are told of. */
    private record Lineup(RoomStatus status, List<String> players, boolean unanswered) {}

    private final String code;
    private final RoomState state;
    private final ConnectedPeers connected;
    private final ForfeitRules forfeits;

    /** Whether the store has the room in its list, which is not known of one that was waiting when it was loaded. */
    private @Nullable Boolean listed;

    private Lineup told;

    /** The seats that were last said to be to move by correspondence. */
    private List<Integer> toldToMove;

    /** False after a load, since a crash may have come between a move and its note. */
    private boolean turnNoted;

    /** False again after a load, since a request that is sent again may have stored the room and told nobody. */
    private boolean invitationsSent;

    ListingUpdates(String code, RoomState state, ConnectedPeers connected, ForfeitRules forfeits, boolean restored) {
        this.code = code;
        this.state = state;
        this.connected = connected;
        this.forfeits = forfeits;
        told = lineup();
        toldToMove = toMove();
        listed = (restored && !state.started()) ? null : true;
    }

    void update(RoomCommand command, RoomEffects out) {
        if (state.opened().listed() && state.status() != RoomStatus.OVER) {
            boolean wanted = state.started() || (!state.seats().free().isEmpty() && !connected.lacksAPlayer(state));
            if (listed == null || listed != wanted) {
                listed = wanted;
                out.notes().listed = wanted;
            }
        }
        boolean invites = command instanceof RoomCommand.Open
                && state.isReserved()
                && state.status() == RoomStatus.WAITING
                && !invitationsSent;
        invitationsSent |= invites;
        if (invites || (out.changesSeats() && !lineup().equals(told))) {
            told = lineup();
            tellPlayers(command instanceof RoomCommand.Request request ? request.caller() : null, invites, out);
            if (command instanceof RoomCommand.Expel expel && !isIn(expel.playerId())) {
                out.activities.add(new RoomChangeNotification(expel.playerId(), activity(null), null, false, null));
            }
        } else {
            tellOfTurns(out);
        }
        noteTurn(out);
    }

    /** Only a game by correspondence is played by people who are elsewhere between their turns. */
    private boolean reportsTurns() {
        return state.terms().correspondence()
                && state.status() == RoomStatus.PLAYING
                && state.policy().isContest()
                && !state.rules().ticks();
    }

    private List<Integer> toMove() {
        return reportsTurns()
                ? state.toMove().stream()
                        .filter(seat -> !state.hasStandIn(seat))
                        .toList()
                : List.of();
    }

    /** Each player hears of their own turn alone, so a hidden turn stays hidden. */
    private void tellOfTurns(RoomEffects out) {
        if (!reportsTurns()) {
            return;
        }
        List<Integer> toMove = toMove();
        for (int seat : state.seats().taken()) {
            SeatedPlayer player = state.seats().player(seat);
            boolean due = toMove.contains(seat);
            if (due != toldToMove.contains(seat) && !player.isServerBot() && isIn(player.id())) {
                out.activities.add(
                        new RoomChangeNotification(player.id(), activity(seat, due), connected.at(seat), false, null));
            }
        }
    }

    private void noteTurn(RoomEffects out) {
        List<Integer> toMove = toMove();
        if (reportsTurns() && !(turnNoted && toMove.equals(toldToMove))) {
            out.notes().toMove = toMove;
            turnNoted = true;
        }
        toldToMove = toMove;
    }

    private Lineup lineup() {
        return new Lineup(
                state.status(),
                state.seats().taken().stream()
                        .map(seat -> state.seats().player(seat).id())
                        .filter(this::isIn)
                        .toList(),
                isUnansweredChallenge());
    }

    private boolean isUnansweredChallenge() {
        return state.opened().challenger() != null
                && state.seats().all().stream().anyMatch(seat -> seat.invited);
    }

    /** Says whether a player has a seat that they have not resigned while the others play on. */
    private boolean isIn(String playerId) {
        OptionalInt seat = state.seats().of(playerId);
        return seat.isPresent()
                && (state.status() == RoomStatus.OVER
                        || !Result.RESIGNED.equals(state.seats().get(seat.getAsInt()).forfeited));
    }

    /** The caller may have just left the room, and has then heard all that they need. */
    private void tellPlayers(@Nullable Caller caller, boolean invites, RoomEffects out) {
        boolean live = out.began && state.policy().isContest() && !state.terms().correspondence();
        for (int seat : state.seats().taken()) {
            SeatedPlayer player = state.seats().player(seat);
            boolean isCaller = caller != null && caller.player().id().equals(player.id());
            Peer informed = (caller != null && isCaller) ? caller.peer() : connected.at(seat);
            if (!player.isServerBot() && isIn(player.id())) {
                ServerMessage.Notice invitation =
                        invites && connected.awaits(seat, state) ? invitation(seat, out.now) : out.declined;
                out.activities.add(new RoomChangeNotification(player.id(), activity(seat), informed, live, invitation));
            }
        }
        if (caller != null && !isIn(caller.player().id())) {
            out.activities.add(
                    new RoomChangeNotification(caller.player().id(), activity(null), caller.peer(), false, null));
        }
    }

    private ServerMessage.Notice invitation(int seat, long now) {
        TournamentGame tournament = state.opened().tournament();
        if (tournament != null) {
            String opponent = state.seats().player(1 - seat).player().name();
            String message = "Your game against %s in %s is ready.".formatted(opponent, tournament.name());
            Long left = Objects.requireNonNull(forfeits.forfeitIn(seat, now)).get(seat);
            return new ServerMessage.Notice(ServerMessage.Notice.INVITED, message, code, tournament.code(), left);
        }
        Integer challenger = state.opened().challenger();
        if (challenger != null) {
            return ChallengeNotices.invited(
                    code,
                    state.seats().player(challenger).player().name(),
                    state.rules().info().title());
        }
        String message =
                "A seat is kept for you in a game of " + state.rules().info().title() + ".";
        return new ServerMessage.Notice(ServerMessage.Notice.INVITED, message, code);
    }

    private ServerMessage.Activity activity(@Nullable Integer seat) {
        return activity(seat, (seat != null && toMove().contains(seat)) ? true : null);
    }

    private ServerMessage.Activity activity(@Nullable Integer seat, @Nullable Boolean yourTurn) {
        return new ServerMessage.Activity(
                code,
                state.terms().game(),
                state.status(),
                seat,
                state.seats().free().isEmpty(),
                yourTurn);
    }
}
