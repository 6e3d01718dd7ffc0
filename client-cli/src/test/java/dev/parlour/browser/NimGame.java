package dev.parlour.browser;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;

/** A game with no view of its own, so that the page lets any move through to the rules.  */
public final class NimGame implements Game<NimGame.Options, NimGame.Heap, NimGame.Take, NimGame.Heap> {

    public record Options(int sticks) {}

    public record Heap(int sticks, int seat) {}

    public record Take(int count) {}

    /** Types a move into the page's generic form. */
    static Browser take(Browser player, int count) {
        return player.type(".table input", "{\"kind\":\"take\",\"count\":" + count + "}\n");
    }

    @Override
    public About about() {
        return new About("nim", "Nim", "Take one, two or three sticks.");
    }

    @Override
    public Options defaults() {
        return new Options(21);
    }

    @Override
    public Heap start(Setup<Options> setup) {
        return new Heap(setup.options().sticks(), 0);
    }

    @Override
    public Status status(Heap heap) {
        return heap.sticks() <= 0 ? Status.won(1 - heap.seat(), "last_stick") : Status.toMove(heap.seat());
    }

    @Override
    public Step<Heap> play(Heap heap, int seat, Take take, Dice dice) {
        if (take.count() < 1) {
            return Step.refuse("too_few", "Take one_stick at least.");
        }
        return take.count() > 3
                ? Step.refuse("greedy", "Three sticks are the most.")
                : Step.to(new Heap(heap.sticks() - take.count(), 1 - seat));
    }

    @Override
    public Heap view(Heap heap, Viewer viewer) {
        return heap;
    }
}
