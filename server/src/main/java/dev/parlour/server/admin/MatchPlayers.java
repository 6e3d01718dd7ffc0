package dev.parlour.server.admin;

import dev.parlour.match.Rules;
import dev.parlour.protocol.Admin.MatchPlayer;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Player;
import dev.parlour.server.account.Accounts;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.store.PlayerStore;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Checks the players that a match is asked for, and finds them. A refusal names the player as the request did. */
final class MatchPlayers {
    private final PlayerStore store;
    private final Accounts accounts;

    MatchPlayers(PlayerStore store, Accounts accounts) {
        this.store = store;
        this.accounts = accounts;
    }

    /** Checks all that can be checked without the store. */
    static void check(List<MatchPlayer> players, Rules rules, GameTerms terms) {
        int fewest = rules.minSeats(terms.options());
        int most = rules.seats(terms.options());
        if (players.size() < fewest || players.size() > most) {
            String count = fewest == most ? String.valueOf(most) : fewest + " to " + most;
            throw new Refusal(
                    ErrorCode.BAD_OPTIONS,
                    "%s takes %s players with these options, and \"players\" has %d."
                            .formatted(rules.info().title(), count, players.size()));
        }
        for (int seat = 0; seat < players.size(); seat++) {
            MatchPlayer player = players.get(seat);
            Level bot = player.bot();
            if ((bot == null) == (player.name() == null && player.sub() == null)) {
                throw new Refusal(
                        ErrorCode.BAD_MESSAGE,
                        "\"players[" + seat + "]\" must be {name}, {sub}, {sub, name} or {bot}.");
            }
            if (bot != null && !rules.info().bots().contains(bot)) {
                throw Refusal.noSuchBot(rules.info());
            }
            if (bot != null && terms.rated()) {
                throw new Refusal(ErrorCode.BAD_OPTIONS, "A match with one of the server's bots cannot be rated.");
            }
        }
        if (players.stream().allMatch(player -> player.bot() != null)) {
            throw new Refusal(ErrorCode.BAD_OPTIONS, "A match needs a player who is not one of the server's bots.");
        }
    }

    /** Leaves out the name of a player who has a {@code sub}, since it may change between two tries of a request. */
    static MatchPlayer identity(MatchPlayer player) {
        return player.sub() == null ? player : MatchPlayer.withSub(player.sub(), null);
    }

    /** Gives each player the seat of their place in the list. */
    List<RoomSpec.Place> seat(List<MatchPlayer> players, Rules rules) {
        List<RoomSpec.Place> places = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (MatchPlayer wanted : players) {
            int seat = places.size();
            Level bot = wanted.bot();
            SeatedPlayer player = bot != null
                    ? SeatedPlayer.serverBot(bot, seat)
                    : accounts.withRatings(allowed(wanted)).join().seatedIn(rules);
            if (!ids.add(player.id())) {
                throw new Refusal(ErrorCode.BAD_OPTIONS, "The player " + describe(wanted) + " is in the match twice.");
            }
            places.add(new RoomSpec.Place(seat, player, null, null));
        }
        return places;
    }

    private Player allowed(MatchPlayer wanted) {
        Player player = wanted.sub() == null ? named(wanted) : withSub(wanted.sub(), wanted);
        if (store.isBanned(player.id()).join()) {
            throw new Refusal(ErrorCode.BANNED, "The player " + describe(wanted) + " is banned.");
        }
        return player;
    }

    private Player named(MatchPlayer wanted) {
        return store.named(Objects.requireNonNull(wanted.name()))
                .join()
                .map(PlayerStore.Account::player)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.BAD_NAME,
                        "There is no registered player " + describe(wanted)
                                + ". A user of your own login goes by \"sub\"."));
    }

    private Player withSub(String sub, MatchPlayer wanted) {
        return accounts.withSub(sub, wanted.name())
                .join()
                .orElseThrow(() -> new Refusal(
                        ErrorCode.BAD_NAME,
                        "There is no player " + describe(wanted) + ". Give a \"name\" too, and they are created."));
    }

    private static String describe(MatchPlayer player) {
        return player.sub() == null ? "named \"" + player.name() + "\"" : "with the sub \"" + player.sub() + "\"";
    }
}
