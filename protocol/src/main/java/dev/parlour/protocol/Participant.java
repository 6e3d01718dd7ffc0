package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/**
 * A player in a list or a record. The fields mean what they do in {@link Occupant}.
 *
 * @param team the same number for partners, in a game of teams
 * @param profile as in {@link Player}
 */
public record Participant(
        String name,
        boolean guest,
        boolean bot,
        @Nullable Level level,
        @Nullable Integer rating,
        @Nullable Integer ratingChange,
        @Nullable Boolean provisional,
        @Nullable Integer team,
        @Nullable String profile) {

    /** Makes a participant whose name leads to their profile, if they have one. */
    public Participant(
            String name,
            boolean guest,
            boolean bot,
            @Nullable Level level,
            @Nullable Integer rating,
            @Nullable Integer ratingChange,
            @Nullable Boolean provisional,
            @Nullable Integer team) {
        this(name, guest, bot, level, rating, ratingChange, provisional, team, null);
    }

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
