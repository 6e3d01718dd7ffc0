package dev.parlour.games.snakes;

import java.util.Arrays;
import java.util.List;

/** A game of Snakes after so many ticks, counting those of the countdown. */
public record SnakesState(Snakes.Options options, int ticks, List<Snake> snakes, Trails trails, List<Integer> food) {
    /** Counts the moves made so far. */
    int step() {
        return Math.max(0, ticks - options.startsAt());
    }

    SnakesView view() {
        SnakesView.Snake[] shown = new SnakesView.Snake[snakes.size()];
        Arrays.setAll(shown, seat -> shown(snakes.get(seat)));
        return new SnakesView(
                Field.WIDTH,
                Field.HEIGHT,
                options.edge(),
                options.mode(),
                options.speed(),
                options.startsAt(),
                options.endsAt(),
                step(),
                food,
                List.of(shown),
                trails.byStep(step()));
    }

    private SnakesView.Snake shown(Snake snake) {
        return new SnakesView.Snake(
                snake.length(),
                snake.eaten(),
                snake.onField() ? null : snake.crashedAt(),
                snake.onField() || snake.out() ? null : options.backAt(snake),
                snake.out() ? true : null);
    }
}
