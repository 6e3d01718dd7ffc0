package dev.parlour.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Signature;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Makes JWTs with the JDK alone, and not with the library that checks them. JSON may use single quotes. */
public final class Jwts {

    public static final String SECRET = "a secret of at least thirty-two bytes";

    /** An {@code exp} in the year 2100. */
    public static final long LATER = 4_102_444_800L;

    private Jwts() {}

    /** Gives a good token for a user, signed with {@link #SECRET}. */
    public static String of(String sub, String name) {
        return hs256(SECRET, "{'sub':'%s','name':'%s','exp':%d}".formatted(sub, name, LATER));
    }

    public static String hs256(String secret, String claims) {
        String text = signedPart("{'alg':'HS256','typ':'JWT'}", claims);
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
            return text + "." + base64(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Signs with RS256 or ES256, as suits the key. */
    public static String signed(PrivateKey key, String kid, String claims) throws GeneralSecurityException {
        boolean rsa = key.getAlgorithm().equals("RSA");
        String text = signedPart("{'alg':'%s','kid':'%s'}".formatted(rsa ? "RS256" : "ES256", kid), claims);
        Signature signature = Signature.getInstance(rsa ? "SHA256withRSA" : "SHA256withECDSAinP1363Format");
        signature.initSign(key);
        signature.update(text.getBytes(UTF_8));
        return text + "." + base64(signature.sign());
    }

    /** Gives a token's first two parts. */
    public static String signedPart(String header, String claims) {
        return part(header) + "." + part(claims);
    }

    private static String part(String json) {
        return base64(json.replace('\'', '"').getBytes(UTF_8));
    }

    private static String base64(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
