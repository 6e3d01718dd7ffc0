package dev.parlour.protocol;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game that a server offers.
 *
 * @param options the default options
 * @param choices for each option that takes one of a few words, those words
 * @param bots the levels at which the server can play it
 * @param dropIn whether it is a shared world, which starts at once and which people join and leave as they like
 * @param rules how to play, in plain text; given over HTTP and left out of {@code welcome}
 */
public record GameInfo(
        String id,
        String title,
        Payload options,
        Map<String, List<String>> choices,
        List<Level> bots,
        boolean dropIn,
        @Nullable String rules) {

    /** Gives the short form that {@code welcome} carries. */
    public GameInfo withoutRules() {
        return new GameInfo(id, title, options, choices, bots, dropIn, null);
    }
}
