package dev.parlour.cli.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Player;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The identities that this user has on one server, in numbered files. A client locks the one that it plays as, so a
 * second client is a second player. A folder that cannot be used costs a warning, and never the game.
 */
public final class Keyring implements AutoCloseable {
    private static final int MAX_IDENTITIES = 1000;

    private static final int MAX_ROOMS = 36;

    public record Identity(Player player, String token) {}

    private final Path folder;
    private final Consumer<String> warn;
    private @Nullable FileChannel lock;
    private int slot;

    public Keyring(Path config, ServerAddress server, Consumer<String> warn) {
        this.folder = config.resolve(URLEncoder.encode(server.toString().toLowerCase(Locale.ROOT), UTF_8));
        this.warn = warn;
    }

    /** Finds Parlour's folder among the user's settings. */
    public static Path configFolder(Map<String, String> environment, String system, Path home) {
        Path named = Path.of(environment.getOrDefault("XDG_CONFIG_HOME", ""));
        Path usual = home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".config");
        if (system.startsWith("Windows") && environment.containsKey("APPDATA")) {
            usual = Path.of(environment.get("APPDATA"));
        }
        return (named.isAbsolute() ? named : usual).resolve("parlour");
    }

    /** Takes the first identity that is not in use and has this name, if one is given; or else room for a new one. */
    public Optional<Identity> claim(@Nullable String name) {
        try {
            Files.createDirectories(folder);
            if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
            Optional<Identity> saved = claimSaved(name);
            if (saved.isEmpty()) {
                claimEmpty();
            }
            return saved;
        } catch (IOException e) {
            cannotSave(e);
            return Optional.empty();
        }
    }

    private Optional<Identity> claimSaved(@Nullable String name) throws IOException {
        // Logging in twice leaves one account in two files.
        Set<String> playing = new HashSet<>();
        for (slot = 1; slot <= MAX_IDENTITIES; slot++) {
            Optional<Identity> saved = read().filter(
                            identity -> !playing.contains(identity.player().id())
                                    && (name == null || identity.player().name().equalsIgnoreCase(name.strip())));
            if (saved.isPresent() && tryLock()) {
                return saved;
            }
            saved.ifPresent(identity -> playing.add(identity.player().id()));
        }
        return Optional.empty();
    }

    private void claimEmpty() throws IOException {
        for (slot = 1; slot <= MAX_IDENTITIES; slot++) {
            if (tryLock() && read().isEmpty()) {
                return;
            }
            close();
        }
        throw new IOException("it holds " + MAX_IDENTITIES + " players already");
    }

    public void save(Identity identity) {
        if (lock == null) {
            return;
        }
        try {
            // A temporary file is its owner's alone from the start.
            Path draft = Files.createTempFile(folder, "new", ".tmp");
            Files.writeString(draft, Codec.write(identity), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(draft, file(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            cannotSave(e);
        }
    }

    /** Gives the latest rooms that were noted for a player, newest first. The server keeps no such list for a guest. */
    public List<String> rooms(Player player) {
        try {
            return Files.readAllLines(roomsFile(player)).stream()
                    .filter(code -> !code.isBlank())
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    public void noteRoom(Player player, String code) {
        List<String> known = rooms(player);
        if (lock != null && !known.contains(code)) {
            try {
                Files.write(
                        roomsFile(player),
                        Stream.concat(Stream.of(code), known.stream())
                                .limit(MAX_ROOMS)
                                .toList());
            } catch (IOException e) {
                warn.accept("Cannot note room " + code + " in " + folder + ": " + e.getMessage());
            }
        }
    }

    private Path roomsFile(Player player) {
        return folder.resolve(URLEncoder.encode(player.id(), UTF_8) + ".rooms");
    }

    public void forget() {
        try {
            if (lock != null) {
                Files.deleteIfExists(file());
            }
        } catch (IOException e) {
            throw Stop.failed("Cannot delete " + file() + ".");
        }
    }

    @Override
    public void close() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            warn.accept("Cannot unlock " + file() + ".");
        }
        lock = null;
    }

    private boolean tryLock() throws IOException {
        lock = FileChannel.open(folder.resolve(slot + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean held;
        try {
            held = lock.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            held = false;
        }
        if (!held) {
            close();
        }
        return held;
    }

    private Optional<Identity> read() throws IOException {
        try {
            return Files.exists(file())
                    ? Optional.of(Codec.read(new String(Files.readAllBytes(file()), UTF_8), Identity.class))
                    : Optional.empty();
        } catch (BadJsonException e) {
            return Optional.empty();
        }
    }

    private Path file() {
        return folder.resolve(slot + ".json");
    }

    private void cannotSave(IOException why) {
        warn.accept("You will be a new guest next time, because " + folder + " cannot be written: " + why.getMessage());
    }
}
