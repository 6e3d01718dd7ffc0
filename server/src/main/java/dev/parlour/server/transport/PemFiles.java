package dev.parlour.server.transport;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.handler.ssl.ClientAuth;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;

/**
 * A certificate chain and its key on disk. Netty's own reader takes only PKCS#8 keys, where many ACME clients write the
 * older forms, and it does not notice a key that belongs to another certificate.
 *
 * @param flags how the options that name the files begin, for advice
 */
public record PemFiles(Path certificate, Path key, String flags) {
    private static final Pattern BLOCK = Pattern.compile("-----BEGIN ([A-Z ]+)-----(.*?)-----END", Pattern.DOTALL);
    private static final int LARGEST_FILE = 1 << 20;
    private static final int SEQUENCE = 0x30;
    private static final int OCTET_STRING = 0x04;
    private static final byte[] VERSION_ZERO = {2, 1, 0};

    /** Gives a server's context and a client's, which show this certificate and take only those that an authority has signed. */
    public List<SslContext> loadMutual(Path authority) throws BadCertificateException {
        List<X509Certificate> chain = certificates(certificate, flags + "cert");
        List<X509Certificate> trusted = certificates(authority, flags + "ca");
        PrivateKey secret = privateKey(chain.get(0).getPublicKey());
        try {
            return List.of(
                    SslContextBuilder.forServer(secret, chain)
                            .trustManager(trusted)
                            .clientAuth(ClientAuth.REQUIRE)
                            .build(),
                    SslContextBuilder.forClient()
                            .keyManager(secret, chain)
                            .trustManager(trusted)
                            .endpointIdentificationAlgorithm(null)
                            .build());
        } catch (SSLException e) {
            throw unusable();
        }
    }

    SslContext load() throws BadCertificateException {
        List<X509Certificate> chain = certificates(certificate, flags + "cert");
        try {
            return SslContextBuilder.forServer(privateKey(chain.get(0).getPublicKey()), chain)
                    .build();
        } catch (SSLException e) {
            throw unusable();
        }
    }

    private BadCertificateException unusable() {
        return new BadCertificateException(
                "Cannot use %s for TLS. It must list the server's certificate, then each issuer in order."
                        .formatted(certificate));
    }

    /** Gives a value that changes when either file is replaced. */
    List<Long> lastModified() {
        return List.of(certificate.toFile().lastModified(), key.toFile().lastModified());
    }

    private static List<X509Certificate> certificates(Path file, String flag) throws BadCertificateException {
        List<X509Certificate> chain = new ArrayList<>();
        for (MatchResult block : blocks(file, "CERTIFICATE", flag)) {
            try {
                chain.add((X509Certificate) CertificateFactory.getInstance("X.509")
                        .generateCertificate(new ByteArrayInputStream(bytes(block))));
            } catch (GeneralSecurityException | IllegalArgumentException e) {
                throw new BadCertificateException("A certificate in " + file + " is damaged. Check " + flag + ".");
            }
        }
        return chain;
    }

    private PrivateKey privateKey(PublicKey certified) throws BadCertificateException {
        MatchResult block = blocks(key, "PRIVATE KEY", flags + "key").get(0);
        if (block.group().contains("ENCRYPTED")) {
            throw new BadCertificateException("The key in " + key + " has a passphrase. Give " + flags
                    + "key a copy without, made by openssl pkey.");
        }
        String advice = "The key in %s is damaged, or is not the key of the first certificate in %s."
                .formatted(key, certificate);
        try {
            byte[] pkcs8 = block.group(1).equals("PRIVATE KEY") ? bytes(block) : asPkcs8(bytes(block), certified);
            PrivateKey found =
                    KeyFactory.getInstance(certified.getAlgorithm()).generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
            if (!arePair(found, certified)) {
                throw new BadCertificateException(advice);
            }
            return found;
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new BadCertificateException(advice);
        }
    }

    private static boolean arePair(PrivateKey secret, PublicKey certified) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(
                switch (certified.getAlgorithm()) {
                    case "RSA" -> "SHA256withRSA";
                    case "EC" -> "SHA256withECDSA";
                    default -> certified.getAlgorithm();
                });
        signature.initSign(secret);
        byte[] signed = signature.sign();
        signature.initVerify(certified);
        return signature.verify(signed);
    }

    /** PKCS#8 is the older form behind the name of its algorithm, with which a public key's encoding also begins. */
    private static byte[] asPkcs8(byte[] older, PublicKey certified) {
        byte[] encoded = certified.getEncoded();
        int start = 2 + (encoded[1] < 0 ? encoded[1] & 0x7f : 0);
        byte[] algorithm = Arrays.copyOfRange(encoded, start, start + 2 + encoded[start + 1]);
        return der(SEQUENCE, VERSION_ZERO, algorithm, der(OCTET_STRING, older));
    }

    private static byte[] der(int tag, byte[]... parts) {
        int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(tag);
        if (length > 0xff) {
            out.write(0x82);
            out.write(length >> 8);
        } else if (length > 0x7f) {
            out.write(0x81);
        }
        out.write(length);
        Arrays.stream(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }

    private static List<MatchResult> blocks(Path file, String kind, String flag) throws BadCertificateException {
        try (InputStream in = Files.newInputStream(file)) {
            List<MatchResult> blocks = BLOCK.matcher(new String(in.readNBytes(LARGEST_FILE), ISO_8859_1))
                    .results()
                    .filter(block -> block.group(1).endsWith(kind))
                    .toList();
            if (blocks.isEmpty()) {
                throw new BadCertificateException("%s holds no %s in PEM form. Check %s.".formatted(file, kind, flag));
            }
            return blocks;
        } catch (IOException e) {
            String cause = Files.notExists(file) ? "there is no such file" : "it is not a file that this user may read";
            throw new BadCertificateException("Cannot read %s: %s. Check %s.".formatted(file, cause, flag));
        }
    }

    private static byte[] bytes(MatchResult block) {
        return Base64.getMimeDecoder().decode(block.group(2));
    }
}
