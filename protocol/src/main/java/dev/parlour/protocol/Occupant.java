package dev.parlour.protocol;

import org.jspecify.annotations.Nullable;

/**
 * The player in a seat of a room.
 *
 * @param guest not registered, so the name may be anyone's
 * @param level set for the server's own bots
 * @param rating in this game; absent for the server's own bots
 * @param ratingChange what a finished rated game did to the rating
 * @param provisional true if the rating rests on too few recent games to be trusted
 * @param team the same number for partners, in a game of teams
 * @param forfeited why this player is out of a game that others played on, as one of the reasons in {@link Result}
 * @param standIn true while a bot plays this seat for its owner
 * @param profile as in {@link Player}
 */
public record Occupant(
        String name,
        boolean guest,
        boolean bot,
        boolean connected,
        @Nullable Level level,
        @Nullable Integer rating,
        @Nullable Integer ratingChange,
        @Nullable Boolean provisional,
        @Nullable Integer team,
        @Nullable String forfeited,
        @Nullable Boolean standIn,
        @Nullable String profile) {

    /** Makes an occupant whose rating is not marked as provisional. */
    public Occupant(
            String name,
            boolean guest,
            boolean bot,
            boolean connected,
            @Nullable Level level,
            @Nullable Integer rating,
            @Nullable Integer ratingChange) {
        this(name, guest, bot, connected, level, rating, ratingChange, null, null, null, null, null);
    }
}
