package dev.parlour.games.shootout;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import java.util.random.RandomGenerator;

/** A bot of any level. If it joined as an ordinary player, its seat has no club, so it picks legends. */
record ShootoutBot(Club club, RandomGenerator random, ChoiceTactic tactic) implements Bot<ShootoutMove, ShootoutView> {
    @Override
    public ShootoutMove move(ShootoutView view, int seat, Budget budget) {
        if (view.phase() == ShootoutView.Phase.TEAMS) {
            String title = (seat == 0 ? club : club.next()).title();
            boolean taken = view.teams().get(1 - seat).isCalled(title + " Legends");
            return new ShootoutMove.Team(
                    title + (taken ? " Veterans" : " Legends"),
                    random.ints(Rosters.LEGENDS.size(), 0, 2).boxed().toList());
        }
        return new ShootoutMove.Choose(
                view.choices().get(tactic.choose(view, seat)).word());
    }

    @Override
    public void gameOver(ShootoutView view, int seat) {
        tactic.observe(view, seat);
    }
}
