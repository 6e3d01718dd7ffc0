package dev.parlour.cli.games.shootout;

import dev.parlour.games.shootout.ShootoutEvent;
import dev.parlour.games.shootout.ShootoutEvent.ExtraTime;
import dev.parlour.games.shootout.ShootoutEvent.PhaseChange;
import dev.parlour.games.shootout.ShootoutEvent.Play;
import dev.parlour.games.shootout.ShootoutView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of the match that the playback has shown so far.
 *
 * @param attacker null until the first phase begins
 * @param plays those whose commentary has been shown in full
 * @param current the event whose commentary is under way, and {@code progress} how far
 */
record RevealedMatch(
        List<ShootoutEvent> events,
        @Nullable ShootoutEvent current,
        double progress,
        int round,
        @Nullable Integer attacker,
        List<Play> plays) {

    static RevealedMatch of(List<ShootoutEvent> events, CommentaryPlayback.@Nullable Playing playing) {
        ShootoutEvent current = playing != null && playing.stage() instanceof CommentaryPlayback.Commentary commentary
                ? commentary.event()
                : null;
        List<ShootoutEvent> begun = new ArrayList<>(events);
        if (current != null) {
            begun.add(current);
        }
        int round = 0;
        Integer attacker = null;
        for (ShootoutEvent event : begun) {
            if (event instanceof PhaseChange phase) {
                round = phase.round();
                attacker = phase.attacker();
            } else if (event instanceof ExtraTime extra) {
                round = ShootoutView.EXTRA_ROUND;
                attacker = extra.attacker();
            } else if (event instanceof Play play) {
                round = play.round();
                attacker = play.attacker();
            }
        }
        List<Play> plays = events.stream()
                .filter(Play.class::isInstance)
                .map(Play.class::cast)
                .toList();
        return new RevealedMatch(events, current, playing == null ? 1 : playing.progress(), round, attacker, plays);
    }

    int goals(ShownTeam side) {
        return plays.isEmpty() ? 0 : plays.get(plays.size() - 1).score().get(side.seat());
    }

    /** Returns this round's play, once its commentary has begun. */
    @Nullable
    Play play() {
        if (current instanceof Play play) {
            return play;
        }
        return round > 0 && plays.size() >= round ? plays.get(round - 1) : null;
    }
}
