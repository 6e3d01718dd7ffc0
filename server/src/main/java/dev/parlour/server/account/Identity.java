package dev.parlour.server.account;

import dev.parlour.protocol.Player;
import java.util.List;

/** A player, the token that proves it, and their unfinished games. */
public record Identity(Player player, String token, List<String> rooms) {
    @Override
    public String toString() {
        return "Identity[" + player.name() + "]";
    }
}
