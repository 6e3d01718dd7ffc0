package dev.parlour.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlour.match.Match;
import dev.parlour.match.Teams;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@link GameContract} requires of any single state of a {@link Playthrough}. */
final class ContractChecks {
    private static final int TICKS_AHEAD = 3;

    /** Makes a state that differs from the given one only in what a seat may not know. */
    @FunctionalInterface
    interface SecretChanger {
        Object change(Object state, int seat);
    }

    private final Playthrough.Terms terms;
    private final Teams teams;

    ContractChecks(Playthrough.Terms terms) {
        this.terms = terms;
        teams = terms.rules().teams(terms.options(), terms.seats());
    }

    /** Checks a new state and the events that led to it. */
    void checkStep(Match match, List<? extends Record> events, Set<Integer> forfeited) {
        for (Record event : events) {
            assertTrue(
                    terms.rules().jsonTypes().allows(event), () -> "events() does not list the type of " + event + ".");
        }
        Status.Over result = match.result();
        if (result != null) {
            checkPlaces(result.places());
            return;
        }
        for (int seat : match.toMove()) {
            assertTrue(
                    seat >= 0 && seat < terms.seats(),
                    () -> "A game of " + terms.seats() + " seats waits for " + match.toMove() + ".");
            assertFalse(forfeited.contains(seat), () -> "Seat " + seat + " has forfeited, yet is to move.");
            assertFalse(match.isOut(seat), () -> "Seat " + seat + " is out, yet is to move.");
        }
        for (int seat : forfeited) {
            assertTrue(match.isOut(seat), () -> "Seat " + seat + " has forfeited, yet isOut is false.");
        }
        assertTrue(
                match.timers().stream().map(HasTimers.Timer::name).distinct().count()
                        == match.timers().size(),
                () -> "Two timers have the same name: " + match.timers() + ".");
    }

    private void checkPlaces(@Nullable List<Integer> places) {
        assertTrue(
                places == null || teams.sharePlaces(places),
                () -> "Partners must share a place, but the teams " + teams.bySeat() + " have the places " + places
                        + ".");
    }

    /** Checks that a restored snapshot equals the original, now and after a few ticks, which reveal hidden state. */
    void checkSnapshot(Match match) {
        Match original = match;
        for (int tick = 0; tick < TICKS_AHEAD; tick++) {
            Match restored = terms.rules().resume(original.snapshot(), terms.options(), terms.seats(), terms.seed());
            String differs = "A restored snapshot differs, " + tick + " ticks after the last move.";
            assertEquals(describe(original), describe(restored), differs);
            original = original.tickTo(original.ticks() + 1);
            assertEquals(describe(original), describe(restored.tickTo(restored.ticks() + 1)), differs);
        }
    }

    private static String describe(Match match) {
        return match.status() + " " + match.ticksPerSecond() + " " + match.view(new Viewer(null, true));
    }

    /** Checks that a seat is shown the same of two states. So must a watcher be, since any player can also watch. */
    static void checkLooksTheSame(Match real, Match changed, int seat) {
        String secrets = " changes with what seat " + seat + " may not know.";
        Viewer player = new Viewer(seat, false);
        Viewer watcher = new Viewer(null, false);
        assertSameJson(real.view(player), changed.view(player), "The seat's view" + secrets);
        assertSameJson(real.view(watcher), changed.view(watcher), "A watcher's view" + secrets);
        assertEquals(real.toMoveShownTo(seat), changed.toMoveShownTo(seat), "Who is to move" + secrets);
    }

    /** Equal records need not be written out, which saves most of the time. Records that hold arrays are never equal. */
    private static void assertSameJson(Payload expected, Payload actual, String message) {
        if (!expected.as(Object.class).equals(actual.as(Object.class))) {
            assertEquals(expected, actual, message);
        }
    }
}
