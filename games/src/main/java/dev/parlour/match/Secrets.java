package dev.parlour.match;

import dev.parlour.game.Addressed;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Payload;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds out whether a game hides anything, with no help from its rules. In doubt, it does. */
public final class Secrets {
    private static final int TRIAL_STARTS = 8;
    private static final Viewer WATCHER = new Viewer(null, false);
    private static final Viewer AFTER_THE_END = new Viewer(null, true);

    private Secrets() {}

    /** Says whether any event is for some seats only. */
    public static boolean inEvents(List<? extends Record> events) {
        return events.stream().anyMatch(Addressed.class::isInstance);
    }

    /**
     * Says whether a position hides something from someone.
     *
     * @param afterDice whether the game has ever rolled dice, whose result it may keep from everyone until the end
     */
    public static boolean inPosition(Match match, boolean afterDice) {
        try {
            Object shown = match.viewRecord(WATCHER);
            for (int seat = 0; seat < match.teams().seats(); seat++) {
                if (!areAlike(shown, match.viewRecord(new Viewer(seat, false)))) {
                    return true;
                }
            }
            // Moves that are made at the same time may be sealed, also from those who made them.
            return match.hidesTurn()
                    || (match.toMove().size() > 1 && !shown.equals(match.state()))
                    || (afterDice && !areAlike(shown, match.viewRecord(AFTER_THE_END)));
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            return true; // The view will throw again when it is sent, which is dealt with there.
        }
    }

    /**
     * Says whether a game begins with a secret. One that is kept from everyone, like a shuffled pile, is found by
     * starting again with other dice: the state is then another, but it looks the same.
     */
    public static boolean inStart(Match first, Function<Seed, Match> startAgain) {
        if (inEvents(first.startEvents()) || inPosition(first, first.rolledDice())) {
            return true;
        }
        return first.rolledDice()
                && IntStream.range(0, TRIAL_STARTS)
                        .mapToObj(trial -> startAgain.apply(trialSeed(trial)))
                        .anyMatch(other -> !other.state().equals(first.state())
                                && areAlike(other.viewRecord(WATCHER), first.viewRecord(WATCHER)));
    }

    private static Seed trialSeed(int trial) {
        return new Seed(HexFormat.of().formatHex(Seed.sha256(new byte[] {(byte) trial})));
    }

    /** Writing JSON is the slow way, for views that hold arrays and so are never equal. */
    private static boolean areAlike(Object one, Object other) {
        return one.equals(other)
                || Payload.of(one).toString().equals(Payload.of(other).toString());
    }
}
