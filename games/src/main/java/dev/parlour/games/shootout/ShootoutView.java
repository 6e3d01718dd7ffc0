package dev.parlour.games.shootout;

import dev.parlour.games.shootout.ShootoutEvent.Play;
import dev.parlour.games.shootout.ShootoutEvent.Toss;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer knows of a match. Teams, score and chosen are by seat.
 *
 * @param round 0 up to the toss, 1 to 5 in the phases and 6 in extra time; after the match, the last one played
 * @param attacker the seat that attacks in this round; null up to the toss and after the match
 * @param prompt the viewer's question, or else what the match is waiting for
 * @param choices what the viewer may choose now
 * @param chosen who has made this round's secret choice
 * @param pending the viewer's own secret choice, until the other side has chosen too
 * @param history the plays so far, oldest first
 */
public record ShootoutView(
        Phase phase,
        int round,
        List<Team> teams,
        List<Integer> score,
        @Nullable Integer attacker,
        String prompt,
        List<Choice> choices,
        List<Boolean> chosen,
        @Nullable Choice pending,
        @Nullable Toss toss,
        List<Play> history) {
    /** The number of phases before any extra time. */
    public static final int ROUNDS = 5;

    /** The round that is extra time. */
    public static final int EXTRA_ROUND = ROUNDS + 1;

    /** How far the match has come. */
    public enum Phase {
        TEAMS,
        TOSS,
        PLAY,
        EXTRA_TIME,
        OVER
    }
}
