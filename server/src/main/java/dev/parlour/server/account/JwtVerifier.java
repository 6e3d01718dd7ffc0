package dev.parlour.server.account;

import static dev.parlour.server.account.ClaimRules.badToken;

import com.nimbusds.jose.Header;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObject;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.PlainHeader;
import com.nimbusds.jose.crypto.factories.DefaultJWSVerifierFactory;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.KeyConverter;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.security.Key;
import java.security.PublicKey;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/**
 * Checks a JWT's signature, and then its claims. The secret serves only HS256 and the key set only RSA and EC, so a
 * token cannot have a public key taken for a secret. The library's exceptions may quote the token, and are dropped.
 */
final class JwtVerifier {

    private static final int LONGEST_TOKEN = 16_384;
    private static final Set<JWSAlgorithm> PUBLIC_KEY_ALGORITHMS = Set.of(
            JWSAlgorithm.RS256,
            JWSAlgorithm.RS384,
            JWSAlgorithm.RS512,
            JWSAlgorithm.PS256,
            JWSAlgorithm.PS384,
            JWSAlgorithm.PS512,
            JWSAlgorithm.ES256,
            JWSAlgorithm.ES384,
            JWSAlgorithm.ES512);

    private final @Nullable SecretKey secret;
    private final @Nullable KeySet keySet;
    private final ClaimRules rules;

    JwtVerifier(@Nullable SecretKey secret, @Nullable KeySet keySet, ClaimRules rules) {
        this.secret = secret;
        this.keySet = keySet;
        this.rules = rules;
    }

    CompletableFuture<ClaimRules.User> verify(String text, Executor pool) {
        if (text.length() > LONGEST_TOKEN) {
            throw badToken("malformed", "A JWT may have at most " + LONGEST_TOKEN + " characters.");
        }
        return CompletableFuture.supplyAsync(() -> parse(text.strip()), pool)
                .thenCompose(jwt -> keys(jwt.getHeader()).thenApplyAsync(keys -> check(jwt, keys), pool));
    }

    private static SignedJWT parse(String text) {
        try {
            if (!(Header.parse(JOSEObject.split(text)[0]) instanceof PlainHeader)) {
                return SignedJWT.parse(text);
            }
        } catch (ParseException | RuntimeException e) {
            // The library meets some broken headers with an unchecked exception.
            throw badToken(
                    "malformed", "That is not a signed JWT: a header, claims and a signature, with dots between.");
        }
        throw badToken("unsigned", "The token is unsigned: its algorithm is none.");
    }

    private CompletableFuture<List<Key>> keys(JWSHeader header) {
        if (secret != null && JWSAlgorithm.HS256.equals(header.getAlgorithm())) {
            return CompletableFuture.completedFuture(List.of(secret));
        }
        if (keySet != null && PUBLIC_KEY_ALGORITHMS.contains(header.getAlgorithm())) {
            return keySet.keysFor(header).thenApply(JwtVerifier::publicKeys);
        }
        List<String> taken = new ArrayList<>();
        if (secret != null) {
            taken.add("HS256");
        }
        if (keySet != null) {
            taken.add("RS, PS or ES with 256, 384 or 512");
        }
        throw badToken("algorithm", "The token's algorithm is not this server's: " + String.join(", ", taken) + ".");
    }

    private static List<Key> publicKeys(List<JWK> keys) {
        return KeyConverter.toJavaKeys(keys).stream()
                .filter(PublicKey.class::isInstance)
                .toList();
    }

    private ClaimRules.User check(SignedJWT jwt, List<Key> keys) {
        if (keys.isEmpty()) {
            throw badToken("unknown_key", "The token's signature is by a key (kid) that the key set does not have.");
        }
        if (keys.stream().noneMatch(key -> isSignedBy(jwt, key))) {
            throw badToken("signature", "The token's signature is wrong: another key signed it, or it was changed.");
        }
        try {
            JWTClaimsSet claims = jwt.getJWTClaimsSet();
            if (jwt.getPayload().toJSONObject().get("sub") instanceof Double) {
                // It has been rounded, so two users could be taken for one.
                throw badToken(
                        "subject", "The token's subject (sub) is a number that cannot be read exactly. Quote it.");
            }
            return rules.check(claims);
        } catch (ParseException e) {
            throw badToken("malformed", "The token's claims are not a JSON object, or one has the wrong type.");
        }
    }

    private static boolean isSignedBy(SignedJWT jwt, Key key) {
        try {
            return jwt.verify(new DefaultJWSVerifierFactory().createJWSVerifier(jwt.getHeader(), key));
        } catch (JOSEException e) {
            return false;
        }
    }
}
