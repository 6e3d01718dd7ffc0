package dev.parlour.cli.games.shootout;

import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.room.RoomView;
import dev.parlour.games.shootout.Footballer;
import dev.parlour.games.shootout.ShootoutView;
import dev.parlour.games.shootout.Team;
import java.util.List;
import java.util.Locale;

/** A team as it is shown. The viewer's own is on the left, and attacks to the right. */
record ShownTeam(int seat, Team team, boolean left) {
    private static final TextStyle BLUE = TextStyle.of(32);

    /** Gives the left side and the right. */
    static List<ShownTeam> both(RoomView roomView, ShootoutView view) {
        int near = roomView.nearSeat();
        return List.of(
                new ShownTeam(near, view.teams().get(near), true),
                new ShownTeam(1 - near, view.teams().get(1 - near), false));
    }

    static ShownTeam of(List<ShownTeam> sides, int seat) {
        return sides.get(sides.get(0).seat() == seat ? 0 : 1);
    }

    static String number(Footballer player) {
        return String.format(Locale.ROOT, "%2d", player.number());
    }

    String name() {
        return team.fielded() ? team.name() : team.captain();
    }

    TextStyle style() {
        return left ? TextStyle.ACCENT : BLUE;
    }

    TextStyle boldStyle() {
        return style().bold();
    }

    /** One side's shirts are in inverse, so that the sides differ without colour too. */
    TextStyle shirt() {
        return left ? boldStyle().inverse() : boldStyle();
    }
}
