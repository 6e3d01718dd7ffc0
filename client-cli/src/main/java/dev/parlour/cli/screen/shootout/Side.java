package dev.parlour.cli.screen.shootout;

import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.games.shootout.Footballer;
import dev.parlour.games.shootout.ShootoutView;
import dev.parlour.games.shootout.Team;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A team as it is shown. The viewer's own is on the left, and attacks to the right. */
record Side(int seat, Team team, boolean left) {
    private static final Ink BLUE = Ink.of(32);

    /** Gives the left side and the right. */
    static List<Side> both(Scene scene, ShootoutView view) {
        int near = Objects.requireNonNullElse(scene.room().seat(), 0);
        return List.of(
                new Side(near, view.teams().get(near), true),
                new Side(1 - near, view.teams().get(1 - near), false));
    }

    static Side of(List<Side> sides, int seat) {
        return sides.get(sides.get(0).seat() == seat ? 0 : 1);
    }

    static String number(Footballer player) {
        return String.format(Locale.ROOT, "%2d", player.number());
    }

    String name() {
        return team.fielded() ? team.name() : team.captain();
    }

    Ink ink() {
        return left ? Ink.ACCENT : BLUE;
    }

    /** The shirts differ without colour too. */
    Ink shirt() {
        return left ? ink().bold().inverse() : ink().bold();
    }
}
