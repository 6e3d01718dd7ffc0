package dev.parlour.cli.admin;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.console.Terminal;
import dev.parlour.cli.local.TextFiles;
import dev.parlour.client.AdminApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Admin;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Player;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The {@code admin} command, with which an operator manages a running server. */
@Command(
        name = "admin",
        description = "Looks after a running server, with the token in its data folder.",
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nA PLAYER is a registered name, or an id from rooms, players or bans. A guest goes by id.")
public final class AdminCommand {

    private final Terminal terminal;

    @Option(
            names = "--server",
            paramLabel = "URL",
            scope = ScopeType.INHERIT,
            description = "The server's address. Default: localhost:8080.")
    private ServerAddress server = ServerAddress.parse("localhost");

    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The server's data folder. Default: PARLOUR_DATA, or ./data.")
    private Path data = Path.of(System.getenv().getOrDefault("PARLOUR_DATA", "data"));

    @Option(
            names = "--admin-token-file",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "The token's file, if it is elsewhere. Default: PARLOUR_ADMIN_TOKEN_FILE.")
    private @Nullable String tokenFile = System.getenv("PARLOUR_ADMIN_TOKEN_FILE");

    public AdminCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Command(name = "rooms", description = "Lists the rooms that are waiting or playing, private ones too.")
    void rooms() throws InterruptedException {
        List<Admin.Room> rooms = api().rooms();
        terminal.sayRow("room", "game", "status", "opened", "players");
        for (Admin.Room room : rooms) {
            Listing listing = room.listing();
            terminal.sayRow(
                    listing.room(),
                    listing.game(),
                    Codec.word(listing.status()),
                    Instant.ofEpochMilli(listing.date()).truncatedTo(ChronoUnit.SECONDS),
                    room.people().stream()
                            .map(player -> player.id() + " " + player.name())
                            .collect(Collectors.joining(", ")));
        }
    }

    @Command(name = "players", description = "Lists the players who are connected.")
    void players() throws InterruptedException {
        list(api().players());
    }

    @Command(name = "bans", description = "Lists the players who are banned.")
    void bans() throws InterruptedException {
        list(api().bans());
    }

    @Command(name = "end", description = "Ends a room as aborted, which changes no rating.")
    void end(@Parameters(paramLabel = "ROOM") String room) throws InterruptedException {
        tell(api().end(room));
    }

    @Command(name = "damaged", description = "Lists the rooms that are set aside, or wait for their game to be mended.")
    void damaged() throws InterruptedException {
        List<Admin.DamagedRoom> rooms = api().damaged();
        terminal.sayRow("room", "state", "cause");
        for (Admin.DamagedRoom room : rooms) {
            Long date = room.setAside();
            terminal.sayRow(
                    room.room(),
                    date == null
                            ? "waiting"
                            : "set aside " + Instant.ofEpochMilli(date).truncatedTo(ChronoUnit.SECONDS),
                    room.cause());
        }
    }

    @Command(name = "restore", description = "Brings back a damaged room, if it can now be read and run.")
    void restore(@Parameters(paramLabel = "ROOM") String room) throws InterruptedException {
        tell(api().restore(room));
    }

    @Command(name = "ban", description = "Closes a player's connections, and refuses their tokens and logins.")
    void ban(@Parameters(paramLabel = "PLAYER") String player) throws InterruptedException {
        tell(api().ban(player));
    }

    @Command(name = "unban", description = "Lets a banned player back in.")
    void unban(@Parameters(paramLabel = "PLAYER") String player) throws InterruptedException {
        tell(api().unban(player));
    }

    @Command(name = "reset-password", description = "Prints a new password for an account, and logs it out everywhere.")
    void resetPassword(@Parameters(paramLabel = "PLAYER") String player) throws InterruptedException {
        tell(api().resetPassword(player));
    }

    @Command(name = "delete", description = "Deletes an account for good. Its games stay, without the name.")
    void delete(
            @Parameters(paramLabel = "PLAYER") String player,
            @Option(names = "--yes", description = "Confirms that this cannot be undone.") boolean confirmed)
            throws InterruptedException {
        CommandFailure.require(confirmed, "A deletion cannot be undone. Add --yes to go ahead.");
        tell(api().delete(player));
    }

    @Command(name = "backup", description = "Saves a consistent copy of the server's data, while games go on.")
    void backup(@Parameters(paramLabel = "FILE") Path file) throws InterruptedException {
        CommandFailure.require(
                Files.isRegularFile(file) || !Files.exists(file), file + " is not a file. Name a file to write.");
        CommandFailure.require(
                !Files.exists(Path.of(file + "-wal")),
                file + " is a database that is in use, or was not closed. Name another file.");
        try {
            terminal.say("Saved a backup of " + api().backup(file) + " bytes in " + file + ".");
        } catch (IOException e) {
            String why =
                    e instanceof FileSystemException ? "its folder is missing, or closed to this user" : e.getMessage();
            throw CommandFailure.wrongUsage(
                    "Cannot write " + file + " (" + why + "). Mend that, or name another file.");
        }
    }

    private void list(List<Player> players) {
        terminal.sayRow("id", "kind", "name");
        players.forEach(player -> terminal.sayRow(player.id(), player.guest() ? "guest" : "account", player.name()));
    }

    private void tell(Admin.Done done) {
        terminal.say(done.message());
        if (done.password() != null) {
            terminal.say("The new password is " + done.password());
        }
    }

    private AdminApi api() {
        Path file = tokenFile == null || tokenFile.isBlank() ? data.resolve(Admin.TOKEN_FILE) : Path.of(tokenFile);
        if (!Files.isReadable(file)) {
            throw CommandFailure.wrongUsage(
                    "Cannot read the admin token in " + file
                            + ". Run this as the server's user, and name its folder with --data or the file with --admin-token-file.");
        }
        String token = TextFiles.read(file.toString(), text -> text.lines().collect(Collectors.joining("\n")))
                .strip();
        CommandFailure.require(token.matches("[!-~]+"), file + " does not hold an admin token.");
        return new AdminApi(server, token);
    }
}
