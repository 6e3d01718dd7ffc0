package dev.parlour.cli.games.shootout;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.games.shootout.Footballer;
import dev.parlour.games.shootout.Position;
import dev.parlour.games.shootout.ShootoutEvent.Outcome;
import dev.parlour.games.shootout.ShootoutEvent.Play;
import dev.parlour.games.shootout.ShootoutView;
import java.util.List;
import java.util.stream.IntStream;

/** The pitch from above, with the ten shirts and the ball. */
final class Pitch {
    /** A place: the percentage of the way to the goal that a side attacks, and a lane from -3 to 3. */
    private record Spot(int along, int lane) {}

    // Each shape is in the order of Position.
    private static final List<Spot> KICK_OFF = shape(35, 0, 22, 2, 3, 0, 36, -3, 22, -2);
    private static final List<Spot> AT_THE_BOX = shape(76, -2, 28, 2, 3, 0, 62, 0, 60, -3);
    private static final List<Spot> BREAKING = shape(60, -2, 22, 2, 3, 0, 40, 0, 32, -3);
    private static final List<Spot> THROUGH = shape(72, 0, 28, 2, 3, 0, 56, -2, 40, -3);
    private static final List<Spot> DEFENDING = shape(62, -1, 22, 1, 3, 0, 40, 3, 22, -1);
    private static final List<Spot> BEATEN = shape(62, -1, 40, 1, 3, 0, 58, 3, 36, -1);

    private final Canvas canvas;

    Pitch(Canvas canvas) {
        this.canvas = canvas;
    }

    private static List<Spot> shape(int... numbers) {
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(at -> new Spot(numbers[2 * at], numbers[2 * at + 1]))
                .toList();
    }

    void draw(List<ShownTeam> sides, RevealedMatch revealed) {
        drawLines();
        for (ShownTeam side : sides) {
            for (Footballer player : side.team().players()) {
                Spot spot = shape(side, revealed).get(player.position().ordinal());
                String number = Integer.toString(player.number());
                int x = x(side, spot.along()) - (side.left() ? 0 : number.length() - 1);
                canvas.write(x, y(spot.lane()), number, side.shirt());
            }
        }
        Integer attacker = revealed.attacker();
        if (attacker == null) {
            canvas.write(canvas.width() / 2, y(0), "●", TextStyle.BOLD);
        } else {
            drawBall(ShownTeam.of(sides, attacker), revealed);
        }
    }

    private static List<Spot> shape(ShownTeam side, RevealedMatch revealed) {
        Integer attacker = revealed.attacker();
        if (attacker == null) {
            return KICK_OFF;
        }
        boolean attacking = attacker == side.seat();
        return switch (revealed.round()) {
            case ShootoutView.EXTRA_ROUND -> attacking ? THROUGH : BEATEN;
            case 3, 4 -> attacking ? BREAKING : DEFENDING;
            default -> attacking ? AT_THE_BOX : DEFENDING;
        };
    }

    /** The ball takes the same path for every outcome until the commentary ends, so that it spoils nothing. */
    private void drawBall(ShownTeam side, RevealedMatch revealed) {
        Position carrier = revealed.round() == ShootoutView.EXTRA_ROUND ? Position.STRIKER : Position.MIDFIELDER;
        int from = shape(side, revealed).get(carrier.ordinal()).along() + 6;
        Play play = revealed.play();
        int x = x(side, from);
        int lane = 0;
        if (revealed.current() instanceof Play) {
            x = x(side, from + (int) ((86 - from) * revealed.progress()));
        } else if (play != null && CommentaryPlayback.isGoal(play)) {
            x = side.left() == (play.outcome() == Outcome.GOAL) ? canvas.width() - 1 : 0;
        } else if (play != null) {
            x = x(side, 70);
            lane = play.outcome() == Outcome.BLOCKED ? 1 : -1;
        }
        canvas.write(x, y(lane), "●", TextStyle.BOLD);
    }

    private void drawLines() {
        int middle = canvas.width() / 2;
        int last = canvas.height() - 1;
        canvas.frame("", TextStyle.GOOD);
        for (int y = 0; y <= last; y++) {
            canvas.write(middle, y, y == 0 ? "┬" : y == last ? "┴" : "│", TextStyle.GOOD);
        }
        canvas.write(middle - 2, y(0) - 1, List.of("╭─┴─╮", "│   │", "╰─┬─╯"), TextStyle.GOOD);
        canvas.write(0, y(0) - 2, List.of("├────┐", "║    │", "║    │", "║    │", "├────┘"), TextStyle.GOOD);
        canvas.write(
                canvas.width() - 6,
                y(0) - 2,
                List.of("┌────┤", "│    ║", "│    ║", "│    ║", "└────┤"),
                TextStyle.GOOD);
    }

    private int x(ShownTeam side, int along) {
        int x = 1 + Math.round(along * (canvas.width() - 3) / 100f);
        return side.left() ? x : canvas.width() - 1 - x;
    }

    private int y(int lane) {
        int middle = canvas.height() / 2;
        return middle + lane * (middle - 1) / 3;
    }
}
