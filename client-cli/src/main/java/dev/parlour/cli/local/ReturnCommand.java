package dev.parlour.cli.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.client.ClientException;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourClient;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds and resolves the command that returns to a game as the right one of several saved players. */
public final class ReturnCommand {
    private static final int TAG_LENGTH = 8;

    private ReturnCommand() {}

    /** Returns the command that brings this player back to a room. */
    public static String command(String code, ServerAddress server, Player player) {
        return "./parlour play --join " + code + " --server " + server + " --as " + tag(player);
    }

    /** Returns the command that brings this player back to a tournament. */
    public static String toTournament(String code, ServerAddress server, Player player) {
        return "./parlour play --tournament " + code + " --server " + server + " --as " + tag(player);
    }

    /**
     * Names a saved player for {@code --as}. Names change and repeat, and the id is private, so it is a hash of the id.
     */
    static String tag(Player player) {
        return UUID.nameUUIDFromBytes(player.id().getBytes(UTF_8)).toString().substring(0, TAG_LENGTH);
    }

    /**
     * Finds the saved player that {@code --as} names.
     *
     * @throws CommandFailure if there is none
     */
    public static IdentityFiles.Identity findByTag(IdentityFiles identityFiles, String tag) {
        return identityFiles.saved().stream()
                .filter(saved -> tag(saved.player()).equalsIgnoreCase(tag.strip()))
                .findFirst()
                .orElseThrow(() ->
                        CommandFailure.wrongUsage("No player " + tag + " is saved on this machine for this server."
                                + " If you logged out, log in again; the game is then among your own."));
    }

    /**
     * Finds the saved players who have a seat in a room and are not in use. It finds none unless there are several
     * players to choose from, since a single one is taken in any case.
     *
     * @param name if given, only players of this name count
     */
    public static List<IdentityFiles.Identity> seatedIn(
            ServerAddress room, IdentityFiles identityFiles, @Nullable String name) {
        return among(identityFiles.idle(name), saved -> hasSeat(saved, room, identityFiles));
    }

    /** Does the same for the players who have entered or created a tournament. */
    public static List<IdentityFiles.Identity> takingPartIn(
            String code, ServerAddress server, IdentityFiles identityFiles, @Nullable String name) {
        return among(
                identityFiles.idle(name),
                saved -> welcome(saved, server)
                        .map(Welcome::tournaments)
                        .filter(codes -> codes.contains(code))
                        .isPresent());
    }

    private static List<IdentityFiles.Identity> among(
            List<IdentityFiles.Identity> idle, Predicate<IdentityFiles.Identity> wanted) {
        return idle.size() < 2 ? List.of() : idle.stream().filter(wanted).toList();
    }

    private static boolean hasSeat(IdentityFiles.Identity saved, ServerAddress room, IdentityFiles identityFiles) {
        if (identityFiles.seats(saved.player()).stream()
                .anyMatch(seat -> seat.room().equalsIgnoreCase(room.room()))) {
            return true;
        }
        return welcome(saved, room).stream()
                .flatMap(welcome -> welcome.rooms().stream())
                .anyMatch(code -> code.equalsIgnoreCase(room.room()));
    }

    /** Greets the server as a saved player. It gives nothing if the server no longer knows them. */
    private static Optional<Welcome> welcome(IdentityFiles.Identity saved, ServerAddress server) {
        try (var client = ParlourClient.connect(ClientSettings.of(server).withToken(saved.token()), event -> {})) {
            return Optional.of(client.welcome().join());
        } catch (CompletionException e) {
            if (e.getCause() instanceof ClientException why && why.refusal().isEmpty()) {
                throw CommandFailure.cannotConnect(why);
            }
            return Optional.empty();
        }
    }
}
