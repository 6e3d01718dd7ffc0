package dev.parlour.games.snakes;

import dev.parlour.game.Dice;
import dev.parlour.game.RealTimeGame.Input;
import dev.parlour.game.Setup;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game of Snakes drawn in text, in the top left corner of the field. A digit is the head of that seat's snake, each
 * other cell of it is an arrow that points towards the head, and {@code *} is food.
 */
final class DrawnGame {
    static final Snakes RULES = new Snakes();

    /** These dice put all new food on one cell, which is far from any picture. */
    static final Dice DICE = () -> 30;

    /** In the order of {@link Direction}. */
    private static final String ARROWS = "^v<>";

    private final int width;
    private final int height;
    private final List<Input<Steer>> inputs = new ArrayList<>();
    private final List<Record> events = new ArrayList<>();
    private SnakesState state;

    /** Starts from a picture, just after the countdown. */
    DrawnGame(Snakes.Options options, String picture) {
        List<String> lines = picture.lines().toList();
        width = lines.get(0).length();
        height = lines.size();
        String marks = IntStream.range(0, Field.HEIGHT)
                .mapToObj(y -> ("%-" + Field.WIDTH + "s").formatted(y < height ? lines.get(y) : ""))
                .collect(Collectors.joining());
        int seats = (int) marks.chars().filter(Character::isDigit).count();
        List<Snake> snakes = new ArrayList<>();
        Trails trails = new Trails(List.of());
        for (int seat = 0; seat < seats; seat++) {
            List<Integer> body = bodyFrom(marks.indexOf('0' + seat), marks);
            snakes.add(new Snake(seat, Field.direction(body.get(1), body.get(0)), List.of(), body.size(), 0, 0, false));
            trails = trails.withBody(seat, seats, body);
        }
        List<Integer> food = IntStream.range(0, Field.CELLS)
                .filter(cell -> marks.charAt(cell) == '*')
                .boxed()
                .toList();
        state = new SnakesState(options, options.startsAt(), snakes, trails, food);
    }

    /** Starts as the rules do, before the countdown. */
    DrawnGame(Snakes.Options options, int seats, Dice dice) {
        width = Field.WIDTH;
        height = Field.HEIGHT;
        state = RULES.start(new Setup<>(options, Collections.nCopies(seats, new Sitter("Ada", false)), dice));
    }

    private static List<Integer> bodyFrom(int cell, String marks) {
        List<Integer> body = new ArrayList<>(List.of(cell));
        for (Direction to : Direction.values()) {
            int behind = Field.next(cell, to.opposite(), Field.Edge.WALL);
            if (behind != Field.NONE && marks.charAt(behind) == arrow(to)) {
                body.addAll(bodyFrom(behind, marks));
            }
        }
        return body;
    }

    private static char arrow(Direction to) {
        return ARROWS.charAt(List.of(Direction.values()).indexOf(to));
    }

    /** Adds inputs to the next tick. */
    DrawnGame steer(int seat, Direction... turns) {
        Stream.of(turns).forEach(to -> inputs.add(new Input<>(seat, new Steer(to))));
        return this;
    }

    DrawnGame tick(int count) {
        for (int tick = 0; tick < count; tick++) {
            tick(DICE);
        }
        return this;
    }

    DrawnGame tick(Dice dice) {
        follow(RULES.tick(state, List.copyOf(inputs), dice));
        inputs.clear();
        return this;
    }

    DrawnGame forfeit(int seat) {
        follow(RULES.onForfeit(state, seat, DICE));
        return this;
    }

    private void follow(Step<SnakesState> step) {
        Step.Accepted<SnakesState> accepted = (Step.Accepted<SnakesState>) step;
        state = accepted.state();
        events.addAll(accepted.events());
    }

    SnakesState state() {
        return state;
    }

    SnakesView view() {
        return RULES.view(state, new Viewer(null, false));
    }

    Status status() {
        return RULES.status(state);
    }

    List<Record> events() {
        return events;
    }

    /** Draws the view, over the same area as the first picture. */
    String picture() {
        SnakesView view = view();
        StringBuilder marks = new StringBuilder(".".repeat(Field.CELLS));
        view.food().forEach(cell -> marks.setCharAt(cell, '*'));
        for (int seat = 0; seat < view.snakes().size(); seat++) {
            List<Integer> body = view.body(seat);
            for (int age = 0; age < body.size(); age++) {
                int cell = body.get(age);
                marks.setCharAt(
                        cell,
                        age == 0 ? Character.forDigit(seat, 10) : arrow(Field.direction(cell, body.get(age - 1))));
            }
        }
        return IntStream.range(0, height)
                .mapToObj(y -> marks.substring(Field.cell(0, y), Field.cell(width, y)) + "\n")
                .collect(Collectors.joining());
    }
}
