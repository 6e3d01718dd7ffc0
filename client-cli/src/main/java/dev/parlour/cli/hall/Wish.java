package dev.parlour.cli.hall;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.TimeControl;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the command line has already said. Menus ask for the rest.
 *
 * @param entry a room to join or watch
 * @param invite whether to open a room for a friend
 * @param side the name of a seat, such as white
 */
public record Wish(
        @Nullable ClientMessage entry,
        @Nullable String game,
        @Nullable Level bot,
        boolean invite,
        @Nullable String side,
        Map<String, String> options,
        @Nullable TimeControl clock) {

    static final Wish NONE = new Wish(null, null, null, false, null, Map.of(), null);
}
