package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One position of a game, as the receiver was shown it then.
 *
 * @param events what led to it, as far as the receiver may know it
 * @param clocks milliseconds left by seat, absent without a clock
 */
public record Frame(
        Payload view,
        List<Integer> toMove,
        List<Payload> events,
        @Nullable List<Long> clocks) {}
