package dev.parlour.match;

import dev.parlour.game.Addressed;
import dev.parlour.game.Step;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Picks out of a step's events those that a receiver may know, as payloads. */
public final class Events {
    private static final String MISADDRESSED = "The game addressed the event";

    private Events() {}

    /** Gives the public events, and those addressed to this seat. A watcher has no seat. */
    public static List<Payload> visibleTo(@Nullable Integer seat, List<? extends Record> events) {
        List<Payload> visible = new ArrayList<>(events.size());
        for (Record event : events) {
            if (!(event instanceof Addressed addressed)
                    || (seat != null && addressed.seats().contains(seat))) {
                visible.add(Payload.ofKind(unwrapped(event)));
            }
        }
        return visible;
    }

    /** Gives every event, for a game that is over. */
    public static List<Payload> all(List<? extends Record> events) {
        return events.stream().map(Events::unwrapped).map(Payload::ofKind).toList();
    }

    /** Gives the game's own record, whether or not it is addressed. */
    public static Record unwrapped(Record event) {
        return event instanceof Addressed addressed ? addressed.event() : event;
    }

    /** Says whether a move was refused for a misaddressed event. A game may use the same reason for its own refusals. */
    public static boolean isMisaddressing(Step.Refused<?> refused) {
        return refused.reason().equals(Match.NO_SUCH_SEAT) && refused.message().startsWith(MISADDRESSED);
    }

    /** Describes the first event that is addressed to a seat which the game does not have. */
    static Optional<String> misaddressed(List<? extends Record> events, int seats) {
        for (Record event : events) {
            for (int seat : event instanceof Addressed addressed ? addressed.seats() : List.<Integer>of()) {
                if (seat < 0 || seat >= seats) {
                    return Optional.of("%s %s to seat %d, but its seats are 0 to %d."
                            .formatted(
                                    MISADDRESSED,
                                    Payload.ofKind(unwrapped(event)).kind(),
                                    seat,
                                    seats - 1));
                }
            }
        }
        return Optional.empty();
    }
}
