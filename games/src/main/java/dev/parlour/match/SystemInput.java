package dev.parlour.match;

import dev.parlour.protocol.Payload;
import java.util.List;

/**
 * An input of the rules that is not a player's move. The names of these records and their components are stored, in
 * journals and in replays.
 */
public sealed interface SystemInput {

    /** The game's timer of this name has run out. */
    record Timer(String name) implements SystemInput {}

    /** A player has taken a seat of a shared world. */
    record Joined(int seat) implements SystemInput {}

    /** A seat of a shared world has become free. */
    record Left(int seat) implements SystemInput {}

    /** A player has resigned, run out of time or stayed away. */
    record Forfeited(int seat) implements SystemInput {}

    /** One tick, with the inputs that came since the last. */
    record Tick(List<SeatInput> inputs) implements SystemInput {
        public static final Tick IDLE = new Tick(List.of());

        /** The most inputs that a server gives one tick from one seat. */
        public static final int MAX_INPUTS_PER_SEAT = 8;

        /** The longest input that a server takes, as JSON. */
        public static final int MAX_INPUT_CHARS = 256;
    }

    /** What a seat sent for a tick. */
    record SeatInput(int seat, Payload input) {}
}
