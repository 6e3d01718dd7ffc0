package dev.parlour.games.snakes;

import dev.parlour.game.Dice;
import dev.parlour.game.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** The next state of a game while it is being made. It changes its own copies, and never the state before. */
final class NextState {
    /** Food that finds no free cell in so many tries waits for the next tick. */
    private static final int FOOD_TRIES = 20;

    private final Snakes.Options options;
    private final List<Snake> snakes;
    private final List<Integer> food;
    private final List<Record> events = new ArrayList<>();
    private int ticks;
    private int step;
    private Trails trails;

    NextState(SnakesState before) {
        options = before.options();
        snakes = new ArrayList<>(before.snakes());
        food = new ArrayList<>(before.food());
        ticks = before.ticks();
        step = before.step();
        trails = before.trails();
    }

    void steer(int seat, Direction to) {
        Snake snake = snakes.get(seat);
        if (snake.onField()) {
            snakes.set(seat, ticks < options.startsAt() ? snake.aimed(to) : snake.steered(to));
        }
    }

    void tick(Dice dice) {
        ticks++;
        if (ticks > options.startsAt()) {
            step++;
            move();
            bringBack();
            addFood(dice);
        }
    }

    /** Moves all the snakes first and looks for crashes afterwards, so the order of the seats decides nothing. */
    private void move() {
        List<Snake> before = List.copyOf(snakes);
        List<Integer> heads = new ArrayList<>(snakes.size());
        for (int seat = 0; seat < snakes.size(); seat++) {
            Snake snake = snakes.get(seat).turned();
            int head = snake.onField() ? Field.next(trails.head(seat), snake.heading(), options.edge()) : Field.NONE;
            heads.add(head);
            snakes.set(seat, food.contains(head) ? snake.fed() : snake);
        }
        // Two heads that pass through each other need no rule of their own: each lands on the other's neck.
        BitSet bodies = trails.after(heads).occupied(snakes, 1);
        List<Integer> entered = new ArrayList<>(heads);
        for (int seat = 0; seat < snakes.size(); seat++) {
            Integer head = heads.get(seat);
            if (!before.get(seat).onField()) {
                continue;
            }
            if (head == Field.NONE || bodies.get(head) || Collections.frequency(heads, head) > 1) {
                snakes.set(seat, before.get(seat).crashed(step, options.mode() == Snakes.Mode.LAST_ALIVE));
                entered.set(seat, Field.NONE);
                events.add(new SnakesEvent.Crashed(seat, head == Field.NONE ? trails.head(seat) : head));
            } else if (food.remove(head)) {
                events.add(new SnakesEvent.Ate(seat, head));
            }
        }
        trails = trails.after(entered);
    }

    private void bringBack() {
        for (int seat = 0; seat < snakes.size(); seat++) {
            Snake snake = snakes.get(seat);
            if (!snake.onField() && !snake.out() && step >= options.backAt(snake)) {
                enter(seat);
            }
        }
    }

    /** Puts a snake in its own lane, or else in the next that is clear. If none is, it stays off the field. */
    private void enter(int seat) {
        BitSet occupied = trails.occupied(snakes, 0);
        for (int offset = 0; offset < snakes.size(); offset++) {
            Lane lane = Lane.of((snakes.get(seat).lane() + offset) % snakes.size(), snakes.size());
            if (lane.isClear(occupied)) {
                snakes.set(seat, snakes.get(seat).backIn(lane));
                trails = trails.withBody(seat, snakes.size(), lane.body());
                food.removeAll(lane.body());
                return;
            }
        }
    }

    /** Keeps two more pieces of food than there are seats. None lies at the edge, where a wall would make it a trap. */
    void addFood(Dice dice) {
        int wanted = snakes.size() + 2;
        if (food.size() >= wanted) {
            return;
        }
        BitSet occupied = trails.occupied(snakes, 0);
        for (int tries = 0; tries < FOOD_TRIES && food.size() < wanted; tries++) {
            int cell = Field.cell(1 + dice.roll(Field.WIDTH - 2), 1 + dice.roll(Field.HEIGHT - 2));
            if (!occupied.get(cell) && !food.contains(cell)) {
                food.add(cell);
            }
        }
    }

    void forfeit(int seat) {
        if (snakes.get(seat).onField()) {
            events.add(new SnakesEvent.Crashed(seat, trails.head(seat)));
        }
        snakes.set(seat, snakes.get(seat).crashed(step, true));
    }

    Step.Accepted<SnakesState> done() {
        SnakesState state =
                new SnakesState(options, ticks, List.copyOf(snakes), trails.trimmedTo(snakes), List.copyOf(food));
        return new Step.Accepted<>(state, List.copyOf(events));
    }
}
