package dev.parlour.server.challenge;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.ChallengeState;
import dev.parlour.server.store.ChallengeStore.Circumstances;
import dev.parlour.server.store.ChallengeStore.Counted;
import dev.parlour.server.store.ChallengeStore.Parties;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Decides whether a challenge may be sent. One that was declined or cancelled counts against every cap until its pause
 * is over, so sending and cancelling reaches a player no more often than the caps allow. No refusal is
 * {@code rate_limited}, since clients send such a request again by themselves.
 */
final class ChallengeLimits {
    private static final int MOST_SENT = 10;
    private static final int MOST_FROM_ACCOUNTS = 20;
    private static final int MOST_FROM_GUESTS = 10;
    private static final int MOST_FROM_AN_ADDRESS = 5;
    private static final long MINUTE_MILLIS = 60_000;

    private final boolean capsAddresses;

    ChallengeLimits(boolean capsAddresses) {
        this.capsAddresses = capsAddresses;
    }

    /** Gives the reason against a challenge to the player of this name, if there is one. */
    Optional<Refusal> check(Parties wanted, String name, Circumstances now) {
        if (now.blocked()) {
            return refuse(ErrorCode.BAD_NAME, "blocked", name + " does not take challenges from you.");
        }
        if (now.guestsBlocked() && wanted.guest()) {
            return refuse(ErrorCode.BAD_NAME, "blocked", name + " takes challenges only from registered players.");
        }
        return checkPair(wanted, name, now.counted()).or(() -> checkCaps(wanted, name, now.counted()));
    }

    private static Optional<Refusal> checkPair(Parties wanted, String name, List<Counted> counted) {
        for (Counted other : counted) {
            if (other.state().isOpen() && isFromTo(other.parties(), wanted.challenged(), wanted.challenger())) {
                return refuse(
                        ErrorCode.CHALLENGE_REFUSED,
                        "challenged_you",
                        name + " has already challenged you. Accept or decline that challenge first.");
            }
        }
        return counted.stream()
                .filter(other -> isFromTo(other.parties(), wanted.challenger(), wanted.challenged()))
                .findAny()
                .flatMap(earlier -> earlier.state().isOpen()
                        ? refuse(
                                ErrorCode.CHALLENGE_REFUSED,
                                "challenged_already",
                                "You have already challenged " + name + ".")
                        : refuse(ErrorCode.CHALLENGE_REFUSED, "too_soon", pauseText(earlier, name)));
    }

    private Optional<Refusal> checkCaps(Parties wanted, String name, List<Counted> counted) {
        if (count(counted, other -> other.challenger().equals(wanted.challenger())) >= MOST_SENT) {
            return tooMany("You have %d challenges that are open or have just ended. Try again once you have fewer."
                    .formatted(MOST_SENT));
        }
        Predicate<Parties> received = other -> other.challenged().equals(wanted.challenged());
        if (capsAddresses
                && count(counted, received.and(other -> other.address().equals(wanted.address())))
                        >= MOST_FROM_AN_ADDRESS) {
            return tooMany(name + " has had too many challenges from your address. Try again later.");
        }
        long alike = count(counted, received.and(other -> other.guest() == wanted.guest()));
        return alike < (wanted.guest() ? MOST_FROM_GUESTS : MOST_FROM_ACCOUNTS)
                ? Optional.empty()
                : tooMany("%s has too many challenges%s just now. Try again later."
                        .formatted(name, wanted.guest() ? " from guests" : ""));
    }

    private static String pauseText(Counted earlier, String name) {
        long minutes = (earlier.millisLeft() + MINUTE_MILLIS - 1) / MINUTE_MILLIS;
        String what = earlier.state() == ChallengeState.WITHDRAWN
                ? "Your last challenge to " + name + " has only just ended."
                : name + " has declined your last challenge.";
        return "%s You can send another in %s.".formatted(what, minutes == 1 ? "a minute" : minutes + " minutes");
    }

    private static boolean isFromTo(Parties parties, String challenger, String challenged) {
        return parties.challenger().equals(challenger) && parties.challenged().equals(challenged);
    }

    private static long count(List<Counted> counted, Predicate<Parties> which) {
        return counted.stream().map(Counted::parties).filter(which).count();
    }

    private static Optional<Refusal> tooMany(String why) {
        return refuse(ErrorCode.CHALLENGE_REFUSED, "too_many", why);
    }

    private static Optional<Refusal> refuse(ErrorCode code, String reason, String why) {
        return Optional.of(new Refusal(code, why, reason));
    }
}
