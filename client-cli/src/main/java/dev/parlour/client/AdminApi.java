package dev.parlour.client;

import dev.parlour.protocol.Admin;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.Results;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The operator's routes. Each method waits for its answer, and throws a {@link ClientException} if the server refuses
 * or cannot be reached. A player is named by id or by registered name.
 */
public final class AdminApi {

    /** A deletion reads every journal. */
    private static final Duration CHANGE_TIMEOUT = Duration.ofMinutes(30);

    private final ParlourApi api;
    private final String token;

    /** Asks this server, with its admin token. */
    public AdminApi(ServerAddress server, String token) {
        this.api = new ParlourApi(server);
        this.token = token;
    }

    /** Returns every room that is waiting or playing. */
    public List<Admin.Room> rooms() throws InterruptedException {
        List<Admin.Room> rooms = new ArrayList<>();
        boolean more = true;
        for (int number = 1; more; number++) {
            Admin.Rooms page = api.ask(request("rooms?size=100&page=" + number), Admin.Rooms.class);
            rooms.addAll(page.rooms());
            more = page.more();
        }
        return rooms;
    }

    /** Opens a match whose seats are kept for its players, and returns its code. With a key it is safe to repeat. */
    public String createMatch(Admin.NewMatch match) throws InterruptedException {
        HttpRequest.Builder request = request("rooms")
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(Codec.write(match)));
        return api.ask(request, Admin.CreatedMatch.class).room();
    }

    /** Returns a page of finished games: the first, or the one that follows an earlier page's {@code next}. */
    public Results results(@Nullable String after) throws InterruptedException {
        return api.ask(request(after == null ? "results" : "results?after=" + ParlourApi.escape(after)), Results.class);
    }

    /** Returns every room that is set aside, or waits for its game to be mended. */
    public List<Admin.DamagedRoom> damaged() throws InterruptedException {
        List<Admin.DamagedRoom> rooms = new ArrayList<>();
        boolean more = true;
        for (int number = 1; more; number++) {
            Admin.DamagedRooms page = api.ask(request("damaged?size=100&page=" + number), Admin.DamagedRooms.class);
            rooms.addAll(page.rooms());
            more = page.more();
        }
        return rooms;
    }

    /** Brings back such a room, if it can now be read and run. */
    public Admin.Done restore(String room) throws InterruptedException {
        return change("restore", HeldRooms.canonical(room));
    }

    /** Returns the players who are connected. */
    public List<Player> players() throws InterruptedException {
        return api.ask(request("players"), Admin.Players.class).players();
    }

    /** Returns the players who are banned. */
    public List<Player> bans() throws InterruptedException {
        return api.ask(request("bans"), Admin.Players.class).players();
    }

    /** Ends a room as aborted. */
    public Admin.Done end(String room) throws InterruptedException {
        return change("end", HeldRooms.canonical(room));
    }

    /** Bans a player, and closes their connections. */
    public Admin.Done ban(String player) throws InterruptedException {
        return change("ban", player);
    }

    /** Lifts a ban. */
    public Admin.Done unban(String player) throws InterruptedException {
        return change("unban", player);
    }

    /** Gives an account a random password, and ends its tokens. */
    public Admin.Done resetPassword(String player) throws InterruptedException {
        return change("reset-password", player);
    }

    /** Deletes a player, and takes the name out of their games. */
    public Admin.Done delete(String player) throws InterruptedException {
        return change("delete", player);
    }

    /**
     * Saves a consistent copy of the server's data, which only its owner can read, and returns its size in bytes. A
     * file that is already there is replaced once the new one is whole and on the disk.
     */
    public long backup(Path file) throws IOException, InterruptedException {
        Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), "backup", ".partial");
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                downloadBackup(out);
                out.getFD().sync();
            }
            return Files.size(Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private void downloadBackup(OutputStream out) throws IOException, InterruptedException {
        Admin.Backup backup = api.ask(request("backup").POST(HttpRequest.BodyPublishers.noBody()), Admin.Backup.class);
        String target = "?target=" + ParlourApi.escape(backup.id());
        Long size = backup.size();
        while (size == null) {
            // The server holds each answer back for a second, unless the backup is made sooner.
            size = api.ask(request("backup" + target), Admin.Backup.class).size();
        }
        long received = 0;
        while (received < size) {
            byte[] part = api.download(request("backup/part" + target + "&from=" + received));
            out.write(part);
            received += part.length;
        }
    }

    private Admin.Done change(String command, String target) throws InterruptedException {
        HttpRequest.Builder request = request(command + "?target=" + ParlourApi.escape(target));
        return api.ask(request.timeout(CHANGE_TIMEOUT).POST(HttpRequest.BodyPublishers.noBody()), Admin.Done.class);
    }

    private HttpRequest.Builder request(String route) {
        return api.request("admin/" + route).header("Authorization", "Bearer " + token);
    }
}
