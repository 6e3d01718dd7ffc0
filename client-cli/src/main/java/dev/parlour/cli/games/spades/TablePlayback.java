package dev.parlour.cli.games.spades;

import dev.parlour.games.spades.SpadesEvent;
import dev.parlour.games.spades.SpadesView.Phase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Paces the table. Bots answer faster than a person can read a trick, and a hand's last card arrives together with the
 * next deal, so updates wait here until what came before them has been seen.
 */
final class TablePlayback {
    static final long TRICK_MILLIS = 1_600;
    static final long SHEET_MILLIS = 5_000;

    /** Shorter than a bot's usual pause, so that the table catches up. */
    static final long CARD_MILLIS = 250;

    /** One picture, of the table or of the score sheet, and the least time for which it stays. */
    record Scene(SpadesRoomView table, boolean sheet, long millis) {}

    private final LongSupplier clock;
    private final Deque<Scene> scenes = new ArrayDeque<>();
    private long shownAt;
    private @Nullable SpadesRoomView latest;

    TablePlayback(LongSupplier clock) {
        this.clock = clock;
    }

    void add(SpadesRoomView table) {
        SpadesRoomView before = latest;
        latest = table;
        // The room sends its view again when somebody comes or goes, which must not cut a scene short.
        if (before != null && before.view().equals(table.view())) {
            return;
        }
        long now = clock.getAsLong();
        List<SpadesEvent> events = table.events();
        // Only a replay shows all hands before the end, and there the viewer sets the pace.
        boolean paced = before != null && before.view().hands() == null && !events.isEmpty();
        // Whoever has just moved has seen the table, and wants to see their card at once.
        boolean moved = before != null && before.roomView().mayMove();
        if (!paced || (!isBehind() && (moved || now - shownAt >= current().millis()))) {
            scenes.clear();
            shownAt = now;
        }
        boolean over = table.view().phase() == Phase.OVER;
        if (events.stream().anyMatch(SpadesEvent.HandScored.class::isInstance)) {
            scenes.add(new Scene(table.beforeScoring(), false, TRICK_MILLIS));
            if (!over) {
                scenes.add(new Scene(table, true, SHEET_MILLIS));
            }
        }
        scenes.add(new Scene(table, over, table.finishedTrick() == null ? CARD_MILLIS : TRICK_MILLIS));
    }

    /** Gives the scene to show now. There is one as soon as an update has been added. */
    Scene current() {
        advance();
        return scenes.getFirst();
    }

    private void advance() {
        while (scenes.size() > 1
                && clock.getAsLong() - shownAt >= scenes.getFirst().millis()) {
            shownAt += scenes.removeFirst().millis();
        }
    }

    /** Says whether the game has gone further than the scene that is shown. */
    boolean isBehind() {
        advance();
        return scenes.size() > 1;
    }

    /** Goes on to the score sheet if one is waiting, and otherwise to the game as it stands. */
    void skip() {
        do {
            scenes.removeFirst();
        } while (scenes.size() > 1 && !scenes.getFirst().sheet());
        shownAt = clock.getAsLong();
    }
}
