package dev.parlour.server.admin;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.Admin;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.account.Accounts;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.session.TermsValidator;
import dev.parlour.server.store.Database;
import dev.parlour.server.store.MatchKeys;
import dev.parlour.server.store.PlayerStore;
import dev.parlour.server.web.WebResponse;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Opens the matches that the operator asks for. It waits for the store, so it is not for an event loop. */
final class MatchCreator {
    private static final int LONGEST_KEY = 256;

    /** What two requests with one key must agree on. Its JSON is hashed and stored, so its names must not change. */
    private record Essentials(
            String game,
            Payload options,
            @Nullable TimeControl clock,
            boolean rated,
            List<Admin.MatchPlayer> players) {}

    private final Catalog catalog;
    private final Rooms rooms;
    private final MatchKeys keys;
    private final MatchPlayers players;

    MatchCreator(Database database, Catalog catalog, Accounts accounts, Rooms rooms) {
        this.catalog = catalog;
        this.rooms = rooms;
        this.keys = new MatchKeys(database);
        this.players = new MatchPlayers(new PlayerStore(database), accounts);
    }

    WebResponse answer(String body) {
        Admin.NewMatch match = read(body);
        Rules rules = TermsValidator.rules(catalog, match.game());
        GameTerms terms = terms(rules, match);
        MatchPlayers.check(match.players(), rules, terms);
        String key = match.key();
        if (key == null) {
            return created(open(UUID.randomUUID().toString(), terms, players.seat(match.players(), rules)));
        }
        if (key.isBlank() || key.length() > LONGEST_KEY) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "\"key\" must have 1 to " + LONGEST_KEY + " characters.");
        }
        return openOnce(Seed.sha256Hex(key), match, rules, terms);
    }

    /** A request that is refused for its players takes no key, and one that is repeated does not look them up again. */
    private WebResponse openOnce(String keyHash, Admin.NewMatch match, Rules rules, GameTerms terms) {
        List<Admin.MatchPlayer> named =
                match.players().stream().map(MatchPlayers::identity).toList();
        String request = Seed.sha256Hex(
                Codec.write(new Essentials(terms.game(), terms.options(), terms.clock(), terms.rated(), named)));
        Optional<WebResponse> earlier = keys.find(keyHash).join().flatMap(claim -> settled(claim, request));
        if (earlier.isPresent()) {
            return earlier.get();
        }
        List<RoomSpec.Place> places = players.seat(match.players(), rules);
        MatchKeys.Claim claim =
                keys.claim(keyHash, request, UUID.randomUUID().toString()).join();
        return settled(claim, request).orElseGet(() -> {
            String room = open(claim.secret(), terms, places);
            keys.noteRoom(keyHash, room).join();
            return created(room);
        });
    }

    /** Gives the answer that the first use of a key has decided, if it has. */
    private static Optional<WebResponse> settled(MatchKeys.Claim claim, String request) {
        if (!claim.request().equals(request)) {
            return Optional.of(WebResponse.problem(
                    409, "key_reused", "This key was used for a match with other terms or players. Use a new key."));
        }
        return Optional.ofNullable(claim.room()).map(MatchCreator::created);
    }

    private String open(String secret, GameTerms terms, List<RoomSpec.Place> places) {
        return rooms.open(RoomSpec.ofKeptSeats("match " + secret, terms, places, null))
                .join();
    }

    private static GameTerms terms(Rules rules, Admin.NewMatch match) {
        String title = rules.info().title();
        if (rules.info().dropIn()) {
            throw new Refusal(ErrorCode.BAD_OPTIONS, title + " is a shared world, which keeps no seats.");
        }
        boolean rated = Boolean.TRUE.equals(match.rated());
        GameTerms terms = TermsValidator.terms(rules, match.options(), match.clock(), rated);
        if (rated && !terms.rated()) {
            throw Refusal.cannotBeRated(rules.info());
        }
        return terms;
    }

    private static Admin.NewMatch read(String body) {
        try {
            return Codec.read(body, Admin.NewMatch.class);
        } catch (BadJsonException e) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, String.valueOf(e.getMessage()));
        }
    }

    private static WebResponse created(String room) {
        return WebResponse.json(new Admin.CreatedMatch(room));
    }
}
