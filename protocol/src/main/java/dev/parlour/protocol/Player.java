package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/**
 * The player that a connection belongs to. Only that player is ever told the {@code id}.
 *
 * @param profile for a player of the operator's own login, whose name may change or be shared: what stands for the name
 *     in {@code /api/players/NAME}
 */
public record Player(
        String id,
        String name,
        boolean guest,
        boolean bot,
        @Nullable String profile) {

    /** Makes a guest, or an account with a password. */
    public Player(String id, String name, boolean guest, boolean bot) {
        this(id, name, guest, bot, null);
    }
}
