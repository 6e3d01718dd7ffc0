package dev.parlour.cli.bot;

import dev.parlour.cli.room.Ranking;
import dev.parlour.protocol.Result;
import org.jspecify.annotations.Nullable;

/**
 * A finished game.
 *
 * @param turns the bot's own, with any that a timer or a takeback ended
 * @param ticks how many were run, in a game that ticks
 */
public record BotOutcome(
        String room,
        int seat,
        int turns,
        Result result,
        @Nullable Long ticks) {
    String sentence() {
        Ranking ranking = new Ranking(result);
        String behind = ranking.isGraded() ? "came " + ranking.ordinal(seat) : "lost";
        String verdict =
                ranking.winners().isEmpty() ? "no winner" : ranking.winners().contains(seat) ? "won" : behind;
        return "Room " + room + ": " + verdict + " (" + result.reason() + ") after "
                + (ticks == null ? turns + " turns." : ticks + " ticks.");
    }
}
