package dev.parlour.server.account;

import com.nimbusds.jwt.JWTClaimsSet;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.time.TimeSource;
import java.util.Date;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the claims of a JWT whose signature is good. No refusal quotes the token. */
@SuppressWarnings("JavaUtilDate") // The library's claims are dates.
record ClaimRules(@Nullable String issuer, @Nullable String audience, TimeSource time) {

    /** Who a good token says that its holder is. */
    record User(String sub, @Nullable String name) {}

    private static final long CLOCK_SKEW_MILLIS = 5_000;

    /** The length is OpenID Connect's limit. The databases would refuse a NUL, and store all lone surrogates alike. */
    private static final Pattern SUB = Pattern.compile("[^\\p{Cc}\\p{Cs}]{1,255}");

    static final String SUB_RULE = "A sub has from 1 to 255 characters, and no control codes.";

    static boolean isSub(String text) {
        return !text.isBlank() && SUB.matcher(text).matches();
    }

    static Refusal badToken(String reason, String sentence) {
        return new Refusal(ErrorCode.BAD_TOKEN, sentence, reason);
    }

    User check(JWTClaimsSet claims) {
        Date expiry = claims.getExpirationTime();
        if (expiry == null) {
            throw badToken("no_expiry", "The token has no expiry (exp), and this server requires one.");
        }
        if (expiry.getTime() <= time.date() - CLOCK_SKEW_MILLIS) {
            throw badToken("expired", "The token has expired. Get a new one.");
        }
        Date start = claims.getNotBeforeTime();
        if (start != null && start.getTime() > time.date() + CLOCK_SKEW_MILLIS) {
            throw badToken("not_yet_valid", "The token is not valid yet (nbf). Check the clock of its issuer.");
        }
        if (issuer != null && !issuer.equals(claims.getIssuer())) {
            throw badToken("issuer", "The token's issuer (iss) is not the one that this server trusts.");
        }
        if (audience != null && !claims.getAudience().contains(audience)) {
            throw badToken("audience", "The token's audience (aud) is not this server.");
        }
        String sub = claims.getSubject();
        if (sub == null || !isSub(sub)) {
            throw badToken("subject", "The token has no usable subject (sub). " + SUB_RULE);
        }
        String name = Stream.of("name", "preferred_username")
                .map(claim -> claims.getClaim(claim) instanceof String text ? text : "")
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse(null);
        return new User(sub, name);
    }
}
