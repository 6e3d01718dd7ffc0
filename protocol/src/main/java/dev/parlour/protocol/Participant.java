package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/**
 * A player in a list or a record. The fields mean what they do in {@link Occupant}.
 *
 * @param team the same number for partners, in a game of teams
 */
public record Participant(
        String name,
        boolean guest,
        boolean bot,
        @Nullable Level level,
        @Nullable Integer rating,
        @Nullable Integer ratingChange,
        @Nullable Boolean provisional,
        @Nullable Integer team) {

    /** Makes a participant whose rating is not marked as provisional. */
    public Participant(
            String name,
            boolean guest,
            boolean bot,
            @Nullable Level level,
            @Nullable Integer rating,
            @Nullable Integer ratingChange) {
        this(name, guest, bot, level, rating, ratingChange, null, null);
    }
}
