package dev.parlour.server.store;

import dev.parlour.protocol.Player;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Everyone who has said hello. */
public interface Players {

    /** Stores a player, new or changed, with a token that stands for them. */
    CompletableFuture<Void> save(Player player, String tokenHash);

    CompletableFuture<Optional<Player>> withToken(String tokenHash);

    /** Gives the codes of the rooms where the player has a seat and the game is not over. */
    CompletableFuture<List<String>> unfinishedRooms(String playerId);
}
