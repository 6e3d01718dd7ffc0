package dev.parlour.server.transport;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.handler.ssl.ClientAuth;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.ByteArrayInputStream;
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
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/**
 * A certificate chain and its key on disk. Netty's reader alone takes only PKCS#8 keys, while many ACME clients write
 * the traditional forms, and it does not notice a key that belongs to another certificate.
 *
 * @param flagPrefix the start of the options that name the files, such as {@code --tls-}, for error messages
 */
public record PemFiles(Path certificate, Path key, String flagPrefix) {
    private static final Pattern BLOCK = Pattern.compile("-----BEGIN ([A-Z ]+)-----(.*?)-----END", Pattern.DOTALL);
    private static final int LARGEST_FILE = 1 << 20;

    /** Returns the server and client contexts for mutual TLS, which trust only what the authority has signed. */
    public List<SslContext> loadMutual(Path authority) throws BadCertificateException {
        List<X509Certificate> chain = certificates(certificate, flagPrefix + "cert");
        List<X509Certificate> trusted = certificates(authority, flagPrefix + "ca");
        PrivateKey privateKey = privateKey(chain.get(0).getPublicKey());
        try {
            return List.of(
                    SslContextBuilder.forServer(privateKey, chain)
                            .trustManager(trusted)
                            .clientAuth(ClientAuth.REQUIRE)
                            .build(),
                    SslContextBuilder.forClient()
                            .keyManager(privateKey, chain)
                            .trustManager(trusted)
                            .endpointIdentificationAlgorithm(null)
                            .build());
        } catch (SSLException e) {
            throw unusable();
        }
    }

    SslContext load() throws BadCertificateException {
        List<X509Certificate> chain = certificates(certificate, flagPrefix + "cert");
        try {
            PrivateKey privateKey = privateKey(chain.get(0).getPublicKey());
            return SslContextBuilder.forServer(privateKey, chain).build();
        } catch (SSLException e) {
            throw unusable();
        }
    }

    private BadCertificateException unusable() {
        return new BadCertificateException(
                "Cannot use %s for TLS. It must list the server's certificate, then each issuer in order."
                        .formatted(certificate));
    }

    /** Returns a value that changes when either file is replaced. */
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
        MatchResult block = blocks(key, "PRIVATE KEY", flagPrefix + "key").get(0);
        if (block.group().contains("ENCRYPTED")) {
            throw new BadCertificateException("The key in " + key + " has a passphrase. Give " + flagPrefix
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
        } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
            throw new BadCertificateException(advice);
        }
    }

    private static boolean arePair(PrivateKey privateKey, PublicKey certified) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(
                switch (certified.getAlgorithm()) {
                    case "RSA" -> "SHA256withRSA";
                    case "EC" -> "SHA256withECDSA";
                    default -> certified.getAlgorithm();
                });
        signature.initSign(privateKey);
        byte[] signed = signature.sign();
        signature.initVerify(certified);
        return signature.verify(signed);
    }

    /** Wraps a PKCS#1 or SEC 1 key as PKCS#8, the only form that the JDK reads. The certificate names the algorithm. */
    private static byte[] asPkcs8(byte[] traditional, PublicKey certified) throws IOException {
        AlgorithmIdentifier algorithm =
                SubjectPublicKeyInfo.getInstance(certified.getEncoded()).getAlgorithm();
        return new PrivateKeyInfo(algorithm, traditional).getEncoded();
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
