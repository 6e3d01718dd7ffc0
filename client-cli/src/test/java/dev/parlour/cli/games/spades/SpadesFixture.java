package dev.parlour.cli.games.spades;

import dev.parlour.cli.screen.ScreenFixture;
import dev.parlour.games.spades.SpadesMove;
import dev.parlour.games.spades.SpadesView;
import dev.parlour.games.spades.SpadesView.Phase;
import java.util.function.BooleanSupplier;

/** Plays Spades on a {@link ScreenFixture}: everyone bids 3, and plays the first card that they may. */
final class SpadesFixture {
    private SpadesFixture() {}

    static SpadesView view(ScreenFixture game) {
        return game.roomView().view(SpadesView.class);
    }

    static void step(ScreenFixture game) {
        int seat = game.roomView().update().toMove().get(0);
        SpadesView view = game.viewOf(seat).as(SpadesView.class);
        game.play(
                seat,
                view.phase() == Phase.BIDDING
                        ? new SpadesMove.Bid(3)
                        : new SpadesMove.Play(view.playable().get(0)));
    }

    /** Plays on, slowly enough for every scene to pass, and stops right after the move that meets the condition. */
    static void playUntil(ScreenFixture game, BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            step(game.advanceClock(10_000));
        }
    }

    /** Plays on until the viewer must follow suit. */
    static void playUntilFollowing(ScreenFixture game) {
        playUntil(
                game,
                () -> game.roomView().mayMove()
                        && !view(game).trick().isEmpty()
                        && view(game).playable().size() > 1
                        && view(game).playable().size() < view(game).hand().size());
    }
}
