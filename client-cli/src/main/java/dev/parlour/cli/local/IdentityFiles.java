package dev.parlour.cli.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.cli.console.CommandFailure;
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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The identities that this user has on one server, in numbered files. A client locks the one that it plays as, so a
 * second client is a second player. If the folder is unusable, the client warns and plays on.
 */
public final class IdentityFiles implements AutoCloseable {
    private static final int MAX_IDENTITIES = 1000;

    private static final int MAX_ROOMS = 36;
    private static final int NO_SLOT = 0;

    /** A line of a player's list of rooms: a code, and the seat if it was noted. */
    private static final Pattern NOTED_SEAT = Pattern.compile("(\\S+)(?: (\\d{1,9}))?");

    public record Identity(Player player, String token) {
        boolean is(Player other) {
            return player.id().equals(other.id());
        }
    }

    private final Path folder;
    private final Consumer<String> warn;
    /** The ids of the players found locked by other clients. Logging in twice leaves one account in two files. */
    private final Set<String> inUse = new HashSet<>();

    private @Nullable FileChannel lock;
    /** Whether the identity is used without its lock, which another client holds. */
    private boolean shared;

    private int slot;

    public IdentityFiles(Path config, ServerAddress server, Consumer<String> warn) {
        this(config.resolve(URLEncoder.encode(server.toString().toLowerCase(Locale.ROOT), UTF_8)), warn);
    }

    private IdentityFiles(Path folder, Consumer<String> warn) {
        this.folder = folder;
        this.warn = warn;
    }

    /** Returns the folder of this server's files. */
    public Path folder() {
        return folder;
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

    /** Locks the first free identity, of this name if one is given. If there is none, it locks an empty slot. */
    public Optional<Identity> claim(@Nullable String name) {
        try {
            Files.createDirectories(folder);
            if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
            Optional<Identity> saved = claimSaved(name, 1);
            if (saved.isEmpty()) {
                claimEmptyBut(NO_SLOT);
            }
            return saved;
        } catch (IOException e) {
            cannotSave(e);
            return Optional.empty();
        }
    }

    /** Claims this player's identity. If another client has it locked, the two share it. */
    Optional<Identity> claimPlayer(Player player) {
        close();
        try {
            for (slot = 1; slot <= MAX_IDENTITIES; slot++) {
                Optional<Identity> saved = read(slot).filter(identity -> identity.is(player));
                if (saved.isPresent()) {
                    shared = !tryLock();
                    return saved;
                }
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
        return Optional.empty();
    }

    /** Returns every identity, in use or not. */
    List<Identity> saved() {
        List<Identity> all = new ArrayList<>();
        try {
            for (int each = 1; each <= MAX_IDENTITIES; each++) {
                read(each).ifPresent(all::add);
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
        return all;
    }

    /** Returns one identity for each player that {@link #claim} could take, without keeping any lock. */
    List<Identity> idle(@Nullable String name) {
        Map<String, Identity> idle = new LinkedHashMap<>();
        try {
            for (var next = claimSaved(name, 1); next.isPresent(); next = claimSaved(name, slot + 1)) {
                idle.putIfAbsent(next.get().player().id(), next.get());
                close();
            }
        } catch (IOException e) {
            cannotSave(e);
        }
        return List.copyOf(idle.values());
    }

    private Optional<Identity> claimSaved(@Nullable String name, int firstSlot) throws IOException {
        for (slot = firstSlot; slot <= MAX_IDENTITIES; slot++) {
            Optional<Identity> saved = read(slot)
                    .filter(identity -> !inUse.contains(identity.player().id())
                            && (name == null || identity.player().name().equalsIgnoreCase(name.strip())));
            if (saved.isPresent() && tryLock()) {
                return saved;
            }
            saved.ifPresent(identity -> inUse.add(identity.player().id()));
        }
        return Optional.empty();
    }

    private void claimEmptyBut(int skipped) throws IOException {
        for (slot = 1; slot <= MAX_IDENTITIES; slot++) {
            if (slot != skipped && tryLock() && read(slot).isEmpty()) {
                return;
            }
            close();
        }
        throw new IOException("it holds " + MAX_IDENTITIES + " players already");
    }

    public void save(Identity identity) {
        try {
            if (shared
                    && read(slot).filter(saved -> saved.is(identity.player())).isEmpty()) {
                // The file stays with the client that has it locked.
                shared = false;
                claimEmptyBut(NO_SLOT);
            }
            if (isHeld()) {
                // A temporary file is created readable only by its owner.
                Path draft = Files.createTempFile(folder, "new", ".tmp");
                Files.writeString(draft, Codec.write(identity), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
                Files.move(draft, file(slot), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            cannotSave(e);
        }
    }

    /** Saves an account in its own file if that is free, and else in a new one, so never over a guest of that name. */
    void saveAccount(Identity account) {
        if (claim(account.player().name())
                .filter(saved -> !saved.is(account.player()))
                .isPresent()) {
            saveApart(account);
        } else {
            save(account);
        }
    }

    /** Copies an identity to a file of its own, before another takes its place in the one that is held. */
    void saveApart(Identity identity) {
        if (lock != null) {
            try (IdentityFiles other = new IdentityFiles(folder, warn)) {
                // A second channel on the held lock file would release the lock when it closed.
                other.claimEmptyBut(slot);
                other.save(identity);
            } catch (IOException e) {
                cannotSave(e);
            }
        }
    }

    /**
     * Returns the latest seats that were noted for a player, newest first. The server keeps no such list for a guest.
     */
    public List<SavedSeat> seats(Player player) {
        try {
            return Files.readAllLines(roomsFile(player)).stream()
                    .map(NOTED_SEAT::matcher)
                    .filter(Matcher::matches)
                    .map(line ->
                            new SavedSeat(line.group(1), line.group(2) == null ? null : Integer.valueOf(line.group(2))))
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    public void note(Player player, SavedSeat seat) {
        List<SavedSeat> known = seats(player);
        if (isHeld() && !known.contains(seat)) {
            try {
                Files.write(
                        roomsFile(player),
                        Stream.concat(
                                        Stream.of(seat),
                                        known.stream().filter(old -> !old.room().equals(seat.room())))
                                .limit(MAX_ROOMS)
                                .map(each -> each.room() + (each.number() == null ? "" : " " + each.number()))
                                .toList());
            } catch (IOException e) {
                warn.accept("Cannot note room " + seat.room() + " in " + folder + ": " + e.getMessage());
            }
        }
    }

    private boolean isHeld() {
        return lock != null || shared;
    }

    private Path roomsFile(Player player) {
        return folder.resolve(URLEncoder.encode(player.id(), UTF_8) + ".rooms");
    }

    public void forget() {
        try {
            if (isHeld()) {
                Files.deleteIfExists(file(slot));
            }
        } catch (IOException e) {
            throw CommandFailure.failed("Cannot delete " + file(slot) + ".");
        }
    }

    @Override
    public void close() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            warn.accept("Cannot unlock " + file(slot) + ".");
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

    private Optional<Identity> read(int number) throws IOException {
        try {
            return Files.exists(file(number))
                    ? Optional.of(Codec.read(new String(Files.readAllBytes(file(number)), UTF_8), Identity.class))
                    : Optional.empty();
        } catch (BadJsonException e) {
            return Optional.empty();
        }
    }

    private Path file(int number) {
        return folder.resolve(number + ".json");
    }

    private CommandFailure unreadable(IOException why) {
        return CommandFailure.failed("Cannot read the players saved in " + folder + ": " + why.getMessage());
    }

    private void cannotSave(IOException why) {
        warn.accept("You will be a new guest next time, because " + folder + " cannot be written: " + why.getMessage());
    }
}
