package dev.parlour.server.room;

import dev.parlour.protocol.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides who plays a rematch, and where. At a table of more than two, it does not wait for those who have gone, if the
 * game can be played without them or with bots in their seats.
 */
final class RematchLineup {
    private final RoomState state;
    private final ConnectedPeers connected;

    RematchLineup(RoomState state, ConnectedPeers connected) {
        this.state = state;
        this.connected = connected;
    }

    /** Gives the seats that must all ask for the rematch. */
    List<Integer> voters() {
        Seats seats = state.seats();
        List<Integer> here = seats.where(
                seat -> connected.at(seat) != null || seats.player(seat).isServerBot());
        boolean waitsForAll = seats.size() <= 2
                || state.terms().correspondence()
                || (!canShrinkTo(here.size()) && state.rules().standInLevel().isEmpty());
        return waitsForAll ? seats.taken() : here;
    }

    /** Makes the request for the new room, in which everyone has moved round the table. */
    RoomSpec next(String code, List<ChatLine> chat) {
        List<Integer> voters = voters();
        List<Integer> kept = canShrinkTo(voters.size()) ? voters : state.seats().taken();
        int step = state.rules().teams(state.terms().options(), kept.size()).rotation();
        IntUnaryOperator nextSeat = seat -> (kept.indexOf(seat) + step) % kept.size();
        List<RoomSpec.Place> places = new ArrayList<>();

        for (int seat : kept) {
            SeatedPlayer player = voters.contains(seat) ? state.summary().withNewRating(seat) : newBot(places);
            places.add(new RoomSpec.Place(nextSeat.applyAsInt(seat), player, connected.at(seat), null));
        }
        List<ChatLine> lines = chat.stream()
                .map(line -> line.at(
                        line.seat() != null && voters.contains(line.seat()) ? nextSeat.applyAsInt(line.seat()) : null))
                .toList();
        GameTerms terms = kept.equals(voters) ? state.terms() : state.terms().unrated();
        boolean full = kept.size() == state.rules().seats(terms.options());
        return new RoomSpec(
                key(code),
                terms,
                state.opened().listed(),
                code,
                places,
                lines,
                full ? null : kept.size(),
                false,
                null,
                null);
    }

    /** The key names the old game's players and not the new one's, so that a game has one rematch whoever has gone. */
    private String key(String code) {
        return state.seats().taken().stream()
                .map(seat -> state.seats().player(seat).id())
                .collect(Collectors.joining(" ", "rematch " + code + " ", ""));
    }

    private boolean canShrinkTo(int seats) {
        return seats >= state.rules().minSeats(state.terms().options())
                && !state.teams().exist();
    }

    /** Makes a bot whose id no other player of the old game or the new one has. */
    private SeatedPlayer newBot(List<RoomSpec.Place> placed) {
        Level level = state.rules().standInLevel().orElseThrow();
        return Stream.iterate(0, number -> number + 1)
                .map(number -> SeatedPlayer.serverBot(level, number))
                .filter(bot -> state.seats().of(bot.id()).isEmpty()
                        && placed.stream()
                                .noneMatch(place -> place.player().id().equals(bot.id())))
                .findFirst()
                .orElseThrow();
    }
}
