package dev.parlour.cli.games.snakes;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.games.snakes.Direction;
import dev.parlour.games.snakes.Field;
import dev.parlour.games.snakes.SnakesEvent;
import dev.parlour.games.snakes.SnakesView;
import dev.parlour.games.snakes.Steer;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The whole field with the scores beside it. The keys steer, and a turn shows before the server has confirmed it. */
final class SnakesScreen implements GameScreen {
    private static final int LEAST_SCORE_COLUMNS = 13;
    private static final int MOST_SCORE_COLUMNS = 24;
    private static final long CRASH_MILLIS = 1_500;
    private static final int LABEL_DISTANCE = 2;
    private static final TextStyle NOTE = FieldPicture.onGround(231).bold();

    /** The letters of W, A, S, D and of vi. */
    private static final Map<Direction, String> LETTERS =
            Map.of(Direction.UP, "wk", Direction.DOWN, "sj", Direction.LEFT, "ah", Direction.RIGHT, "dl");

    private static final Map<Direction, String> ARROWS =
            Map.of(Direction.UP, "↑", Direction.DOWN, "↓", Direction.LEFT, "←", Direction.RIGHT, "→");

    private record Crash(int seat, int cell, long at) {}

    private final GameControls controls;
    private final PendingTurns turns = new PendingTurns();
    private final List<Crash> crashes = new ArrayList<>();
    private @Nullable SnakesView latest;

    /** The step at which the player's snake last came onto the field. */
    private int enteredAt;

    SnakesScreen(GameControls controls) {
        this.controls = controls;
    }

    @Override
    public void update(RoomView roomView) {
        SnakesView view = roomView.view(SnakesView.class);
        long now = controls.now();
        boolean rewound = latest != null && view.step() < latest.step();
        crashes.removeIf(crash -> rewound || now - crash.at() > CRASH_MILLIS);
        for (Payload event : roomView.update().events()) {
            if (event.asOneOf(SnakesEvent.class) instanceof SnakesEvent.Crashed crashed) {
                crashes.add(new Crash(crashed.seat(), crashed.cell(), now));
            }
        }
        turns.update(view.step(), Objects.requireNonNullElse(roomView.update().ack(), 0L), now);
        if (!isSteering(roomView, view)) {
            turns.clear();
            enteredAt = view.step() + 1;
        }
        latest = view;
    }

    private static boolean isSteering(RoomView roomView, SnakesView view) {
        return roomView.mayMove() && view.onField(roomView.nearSeat());
    }

    /** Gives the ticks until the first move, which are none in a game that has begun or ended. */
    private static long countdown(RoomView roomView, SnakesView view) {
        Long tick = roomView.update().tick();
        return tick == null || roomView.update().result() != null ? 0 : Math.max(0, view.startsAt() - tick);
    }

    @Override
    public void press(Key key, RoomView roomView) {
        SnakesView view = Objects.requireNonNull(latest);
        Direction to = direction(key);
        if (to == null || !isSteering(roomView, view)) {
            return;
        }
        Direction heading = view.heading(roomView.nearSeat());
        // A held key would only repeat what the server knows.
        if (to != turns.last(heading)) {
            long number = controls.input(Payload.ofKind(new Steer(to)));
            turns.add(to, number, controls.now(), heading, countdown(roomView, view) > 0);
        }
    }

    private static @Nullable Direction direction(Key key) {
        for (Direction to : Direction.values()) {
            boolean arrow = key instanceof Key.Arrow pressed && pressed.name().equals(to.name());
            if (arrow || LETTERS.getOrDefault(to, "").chars().anyMatch(letter -> key.is((char) letter))) {
                return to;
            }
        }
        return null;
    }

    @Override
    public void draw(RoomView roomView, Canvas canvas) {
        SnakesView view = Objects.requireNonNull(latest);
        int framed = FieldPicture.COLUMNS + 2;
        int scoreColumns = Math.max(LEAST_SCORE_COLUMNS, Math.min(MOST_SCORE_COLUMNS, canvas.width() - framed - 1));
        int top = canvas.height() >= FieldPicture.ROWS + 2 ? 1 : 0;
        Canvas whole = canvas.middle(framed + 1 + scoreColumns, FieldPicture.ROWS + 2 * top);
        drawEdges(whole.region(0, 0, framed, whole.height()), view.edge(), top > 0);

        Canvas field = whole.region(1, top, FieldPicture.COLUMNS, FieldPicture.ROWS);
        FieldPicture picture = new FieldPicture(view, roomView.room().seat());
        if (isSteering(roomView, view)) {
            turns.next()
                    .ifPresent(to -> picture.reachInto(Field.next(view.head(roomView.nearSeat()), to, view.edge())));
        }
        picture.draw(field);
        drawNotes(field, roomView, view);
        SnakesScores.draw(whole.region(framed + 1, top, scoreColumns, FieldPicture.ROWS), roomView, view);
    }

    /** A wall is a line, and an edge that wraps is dotted. The smallest window has no rows to spare for them. */
    private static void drawEdges(Canvas box, Field.Edge edge, boolean hasRows) {
        boolean wall = edge == Field.Edge.WALL;
        TextStyle style = wall ? TextStyle.ACCENT : TextStyle.FAINT;
        for (int y = 0; y < box.height(); y++) {
            box.write(0, y, wall ? "│" : ":", style);
            box.right(y, wall ? "│" : ":", style);
        }
        if (hasRows) {
            String rule = (wall ? "─" : "·").repeat(FieldPicture.COLUMNS);
            box.write(0, 0, "╭" + rule + "╮", style);
            box.write(0, box.height() - 1, "╰" + rule + "╯", style);
        }
    }

    private void drawNotes(Canvas field, RoomView roomView, SnakesView view) {
        int middle = FieldPicture.ROWS / 2;
        for (Crash crash : crashes) {
            if (controls.now() - crash.at() <= CRASH_MILLIS) {
                field.write(Field.column(crash.cell()), Field.row(crash.cell()) / 2, "×", NOTE);
                if (roomView.isMine(crash.seat()) && !view.onField(crash.seat())) {
                    boolean returns = roomView.mayMove();
                    field.centre(middle, returns ? SnakesText.SHARED.comingBack() : SnakesText.SHARED.crashed(), NOTE);
                }
            }
        }
        long ticks = countdown(roomView, view);
        if (ticks > 0) {
            field.centre(middle - 1, "  " + (ticks + view.speed() - 1) / view.speed() + "  ", NOTE.inverse());
            field.centre(middle + 1, SnakesText.SHARED.goal(view.mode()), NOTE);
        }
        boolean justBack = enteredAt > 0 && view.step() - enteredAt < view.speed();
        if (isSteering(roomView, view)
                && (ticks > 0 || justBack || roomView.update().paused() != null)) {
            pointOut(field, view, roomView.nearSeat());
        }
    }

    /** Labels the player's snake, with the way that it is about to go. */
    private void pointOut(Canvas field, SnakesView view, int seat) {
        int head = view.head(seat);
        int row = Field.row(head) / 2;
        String label = " You " + ARROWS.get(turns.next().orElse(view.heading(seat))) + " ";
        int x = Math.max(0, Math.min(Field.column(head) - label.length() / 2, field.width() - label.length()));
        field.write(x, row < LABEL_DISTANCE ? row + LABEL_DISTANCE : row - LABEL_DISTANCE, label, NOTE.inverse());
    }

    @Override
    public String hints(RoomView roomView) {
        return roomView.mayMove() ? "Arrows, WASD or hjkl: steer" : "";
    }

    @Override
    public String help() {
        return SnakesText.SHARED.steer() + """
                 H, J, K and L work too. Two quick turns both count. The game goes on while you read this.

                Your snake is the white one, or without colour the only solid one. The number beside each name is the \
                food that its snake has eaten. The field is 20 rows high, and its top and bottom are edges like its \
                sides, even where the window has no room to draw them.""";
    }

    @Override
    public boolean listsPlayers() {
        return true;
    }
}
