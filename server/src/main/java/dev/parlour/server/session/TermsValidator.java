package dev.parlour.server.session;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Caller;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.JoiningPlayer;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Validates the game, options, clock and seats that a client asks for. A refusal names what is wrong. */
public final class TermsValidator {
    private static final long LONGEST_CLOCK = Duration.ofDays(30).toSeconds();

    private TermsValidator() {}

    public static Rules rules(Catalog catalog, String game) {
        return catalog.find(game).orElseThrow(() -> Refusal.unknownGame(catalog));
    }

    public static GameTerms terms(Rules rules, @Nullable Payload given, @Nullable TimeControl clock, boolean rated) {
        if (clock != null && !(within(clock.initial(), 1) && within(clock.increment(), 0))) {
            throw badOptions(
                    "A clock's initial time, or its time for each move, is from 1 to %d seconds, and its increment from 0 to the same."
                            .formatted(LONGEST_CLOCK));
        }
        if (clock != null && (rules.ticks() || rules.info().dropIn())) {
            throw badOptions(rules.info().title() + " runs in real time, and takes no clock.");
        }
        if (clock != null && rules.hidesTurn()) {
            throw badOptions(rules.info().title() + " keeps secret whose turn it is, and so takes no clock.");
        }
        try {
            Payload options = rules.options(given);
            return new GameTerms(
                    rules.id(), rules.versionFor(options), options, clock, rated && rules.rateable(options));
        } catch (BadJsonException e) {
            throw badOptions(e.getMessage());
        }
    }

    static RoomSpec roomSpec(Rules rules, ClientMessage.Create create, Caller caller, JoiningPlayer player) {
        GameTerms terms = terms(rules, create.options(), create.clock(), false);
        int seats = rules.seats(terms.options());
        List<@Nullable Level> bots = Objects.requireNonNullElse(create.bots(), Collections.nCopies(seats, null));
        if (bots.size() != seats) {
            throw badOptions("\"bots\" needs one item for each of the %d seats: a level, or null for a person."
                    .formatted(seats));
        }
        String key = "create " + caller.player().id() + " " + (create.key() != null ? create.key() : UUID.randomUUID());
        int own = ownSeat(create, bots, key);
        if (own < 0 || own >= seats) {
            throw badOptions("The seats of this game are 0 to " + (seats - 1) + ".");
        }
        if (bots.get(own) != null) {
            throw badOptions("\"bots\" must have null for your own seat.");
        }
        List<RoomSpec.Place> places = new ArrayList<>();
        for (int seat = 0; seat < seats; seat++) {
            Level level = create.bots() != null ? bots.get(seat) : create.bot();
            if (level != null && !rules.info().bots().contains(level)) {
                throw Refusal.noSuchBot(rules.info());
            }
            if (seat == own) {
                places.add(new RoomSpec.Place(seat, player.seatedIn(rules), caller.peer(), caller.re()));
            } else if (level != null) {
                places.add(new RoomSpec.Place(seat, SeatedPlayer.serverBot(level, seat), null, null));
            }
        }
        return RoomSpec.ofInvite(key, terms, Boolean.TRUE.equals(create.listed()), places);
    }

    /** A random seat follows from the idempotency key, so that a resent request draws the same one. */
    private static int ownSeat(ClientMessage.Create create, List<@Nullable Level> bots, String key) {
        boolean random = Boolean.TRUE.equals(create.randomSeat());
        Integer named = create.seat();
        if (named != null) {
            if (random) {
                throw badOptions("Give either \"seat\" or \"randomSeat\".");
            }
            return named;
        }
        int[] free = IntStream.range(0, bots.size())
                .filter(seat -> bots.get(seat) == null)
                .toArray();
        int draw = random
                ? UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)).hashCode()
                : 0;
        return free.length == 0 ? 0 : free[Math.floorMod(draw, free.length)];
    }

    private static boolean within(int seconds, int least) {
        return seconds >= least && seconds <= LONGEST_CLOCK;
    }

    private static Refusal badOptions(String why) {
        return new Refusal(ErrorCode.BAD_OPTIONS, why);
    }
}
