package dev.parlour.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page of the listed tournaments, newest first. Pages count from 1. */
public record TournamentList(List<Item> tournaments, int page, boolean more) {

    /**
     * A tournament in a list. The fields mean what they do in {@link Tournament}.
     *
     * @param entrants how many there are
     */
    public record Item(
            String code,
            String name,
            String creator,
            String game,
            Payload options,
            @Nullable TimeControl clock,
            boolean rated,
            Tournament.Format format,
            Tournament.Status status,
            @Nullable Boolean cancelled,
            int round,
            @Nullable Integer rounds,
            long date,
            int entrants) {
        /** Makes the item for a tournament that has so many entrants. */
        public static Item of(Tournament whole, int entrants) {
            return new Item(
                    whole.code(),
                    whole.name(),
                    whole.creator(),
                    whole.game(),
                    whole.options(),
                    whole.clock(),
                    whole.rated(),
                    whole.format(),
                    whole.status(),
                    whole.cancelled(),
                    whole.round(),
                    whole.rounds(),
                    whole.date(),
                    entrants);
        }
    }
}
