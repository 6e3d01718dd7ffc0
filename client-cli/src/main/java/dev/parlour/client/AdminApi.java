package dev.parlour.client;

import dev.parlour.protocol.Admin;
import dev.parlour.protocol.Player;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * The operator's routes. Each method waits for its answer, and throws a {@link ClientException} if the server refuses
 * or cannot be reached. A player is named by id or by registered name.
 */
public final class AdminApi {

    /** A deletion reads every journal. */
    private static final Duration PATIENCE = Duration.ofMinutes(30);

    private final ParlourApi api;
    private final String token;

    /** Asks this server, with its admin token. */
    public AdminApi(ServerAddress server, String token) {
        this.api = new ParlourApi(server);
        this.token = token;
    }

    /** Gives every room that is waiting or playing. */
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

    /** Gives the players who are connected. */
    public List<Player> players() throws InterruptedException {
        return api.ask(request("players"), Admin.Players.class).players();
    }

    /** Gives the players who are banned. */
    public List<Player> bans() throws InterruptedException {
        return api.ask(request("bans"), Admin.Players.class).players();
    }

    /** Ends a room as aborted. */
    public Admin.Done end(String room) throws InterruptedException {
        return change("end", Places.canonical(room));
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

    private Admin.Done change(String command, String target) throws InterruptedException {
        HttpRequest.Builder request = request(command + "?target=" + ParlourApi.escape(target));
        return api.ask(request.timeout(PATIENCE).POST(HttpRequest.BodyPublishers.noBody()), Admin.Done.class);
    }

    private HttpRequest.Builder request(String route) {
        return api.request("admin/" + route).header("Authorization", "Bearer " + token);
    }
}
