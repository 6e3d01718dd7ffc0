package dev.parlour.match;

import dev.parlour.protocol.Codec;
import java.util.List;

/**
 * The types of a game that travel as JSON.
 *
 * @param events records, or sealed interfaces of them; empty if the game declares none
 */
public record JsonTypes(Class<?> options, Class<?> move, Class<?> view, List<Class<?>> events) {
    /** Says whether the game may give this event, as it may any if it declares none. */
    public boolean allows(Record event) {
        return events.isEmpty()
                || events.stream()
                        .anyMatch(family -> Codec.variants(family)
                                .containsValue(Events.unwrapped(event).getClass()));
    }
}
