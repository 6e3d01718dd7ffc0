package dev.parlour.game;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The guide's shared world: each player keeps a secret number, which goes when they do. */
class Lockers
        implements Game<Lockers.Options, Map<Integer, Integer>, Lockers.Put, Lockers.View>,
                DropIn,
                TracksPlayers<Map<Integer, Integer>> {
    record Options() {}

    record Put(int number) {}

    record View(@Nullable Integer own) {}

    @Override
    public About about() {
        return new About("lockers", "Lockers", "Keep a number.");
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public Map<Integer, Integer> start(Setup<Options> setup) {
        return Map.of();
    }

    @Override
    public Status status(Map<Integer, Integer> lockers) {
        return Status.toMove(0, 1);
    }

    @Override
    public Step<Map<Integer, Integer>> play(Map<Integer, Integer> lockers, int seat, Put move, Dice dice) {
        Map<Integer, Integer> next = new HashMap<>(lockers);
        next.put(seat, move.number());
        return Step.to(next);
    }

    @Override
    public Step<Map<Integer, Integer>> onJoined(Map<Integer, Integer> lockers, int seat, Dice dice) {
        return play(lockers, seat, new Put(dice.roll(100)), dice);
    }

    @Override
    public Step<Map<Integer, Integer>> onLeft(Map<Integer, Integer> lockers, int seat, Dice dice) {
        Map<Integer, Integer> next = new HashMap<>(lockers);
        next.remove(seat);
        return Step.to(next);
    }

    @Override
    public View view(Map<Integer, Integer> lockers, Viewer viewer) {
        return new View(viewer.seat() == null ? null : lockers.get(viewer.seat()));
    }
}
