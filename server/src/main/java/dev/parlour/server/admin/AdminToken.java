package dev.parlour.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.match.Seed;
import dev.parlour.server.options.SecretFile;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The secret that an admin request must carry. Only its hash is held, so nothing can print it. */
public final class AdminToken {

    private static final int BYTES = 32;

    private final byte[] hash;

    private AdminToken(String token) {
        hash = hash(token);
    }

    /**
     * Reads the token in a file. If there is no such file, it first writes one that only its owner can read.
     *
     * @throws IOException with one line of advice
     */
    public static AdminToken loadOrCreate(Path file, SecureRandom random) throws IOException {
        if (!Files.exists(file)) {
            create(file, random);
        }
        return new AdminToken(read(file));
    }

    /** Gives the text of the token in a file. */
    public static String read(Path file) throws IOException {
        String token = SecretFile.read(file, "the admin token in");
        if (!token.matches("[!-~]{32,512}")) {
            throw new IOException("Cannot use the admin token in " + file
                    + ": a token is 32 to 512 ASCII characters with no space. Delete the file to get a new one.");
        }
        return token;
    }

    private static void create(Path file, SecureRandom random) throws IOException {
        byte[] secret = new byte[BYTES];
        random.nextBytes(secret);
        try {
            // A temporary file is its owner's alone from the start, and the move leaves no half-written token.
            Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), "admin", null);
            Files.writeString(draft, HexFormat.of().formatHex(secret) + "\n");
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            String why =
                    e instanceof FileSystemException ? "its folder is missing, or closed to this user" : e.getMessage();
            throw new IOException(
                    "Cannot keep the admin token in %s (%s). Mend that, or choose another with --admin-token-file."
                            .formatted(file, why),
                    e);
        }
    }

    /** Checks an {@code Authorization} header in constant time. */
    boolean matches(String authorization) {
        String[] words = authorization.split(" +", 2);
        return words.length == 2 && words[0].equalsIgnoreCase("Bearer") && MessageDigest.isEqual(hash, hash(words[1]));
    }

    private static byte[] hash(String token) {
        return Seed.sha256(token.getBytes(UTF_8));
    }
}
