package dev.parlour.cli.challenge;

import dev.parlour.cli.local.SavedSeat;
import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Player;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who can be challenged, and to what. */
public final class Opponents {
    private static final int GAMES_SEARCHED = 30;
    private static final int MOST_RECENT = 8;

    private Opponents() {}

    /** Says whether two can play a game by themselves. */
    public static boolean suits(GameInfo game) {
        return !game.dropIn()
                && Objects.requireNonNullElse(game.minSeats(), 2) <= 2
                && Objects.requireNonNullElse(game.seats(), 2) >= 2;
    }

    /** Returns what names a player in a request. Only a profile does so for a player of the operator's own login. */
    public static String id(String name, @Nullable String profile) {
        return Objects.requireNonNullElse(profile, name);
    }

    public static String id(Participant player) {
        return id(player.name(), player.profile());
    }

    /** Says whether a typed name means this registered player. */
    public static boolean isCalled(Participant player, String typed) {
        return isRegistered(player) && id(player).equalsIgnoreCase(typed.strip());
    }

    private static boolean isRegistered(Participant player) {
        return !player.guest() && player.level() == null;
    }

    /**
     * Looks up the registered players whom a player has met, the latest first.
     *
     * @param seats a guest's rooms, of which the server keeps no list
     */
    public static List<Participant> recent(ParlourApi api, Player self, List<SavedSeat> seats)
            throws InterruptedException {
        String own = id(self.name(), self.profile());
        List<Listing> games = self.guest()
                ? api.listings(seats.stream().map(SavedSeat::room).toList())
                : api.player(own, 1, GAMES_SEARCHED).games();
        Map<String, Participant> byId = new LinkedHashMap<>();
        games.stream()
                .filter(game -> game.result() != null)
                .sorted(Comparator.comparing(Listing::date).reversed())
                .flatMap(game -> game.players().stream())
                .filter(player -> player != null && isRegistered(player) && (self.guest() || !isCalled(player, own)))
                .forEach(player -> byId.putIfAbsent(id(player), player));
        return byId.values().stream().limit(MOST_RECENT).toList();
    }
}
