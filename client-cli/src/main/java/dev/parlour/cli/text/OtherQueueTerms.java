package dev.parlour.cli.text;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.QueueList;
import dev.parlour.protocol.ServerMessage.Queued;
import dev.parlour.protocol.TimeControl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The terms on which someone else waits for a quick match. A player in the queue may accept them. */
public record OtherQueueTerms(
        String game, Payload options, @Nullable TimeControl clock, boolean rated) {

    /** Returns the terms in the queue for the same game that differ from the player's own. */
    public static List<OtherQueueTerms> in(QueueList queue, Queued own) {
        OtherQueueTerms mine = new OtherQueueTerms(own.game(), own.options(), own.clock(), own.rated());
        return queue.waiting().stream()
                .map(waiting ->
                        new OtherQueueTerms(waiting.game(), waiting.options(), waiting.clock(), waiting.rated()))
                .filter(terms -> terms.game().equals(own.game()) && !terms.equals(mine))
                .toList();
    }

    public String label() {
        return RoomText.terms(options, clock, rated);
    }

    /** Returns the request that accepts these terms. */
    public ClientMessage.Queue request() {
        return new ClientMessage.Queue(game, options, clock, rated);
    }
}
