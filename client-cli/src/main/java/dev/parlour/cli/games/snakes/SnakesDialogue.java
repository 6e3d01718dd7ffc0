package dev.parlour.cli.games.snakes;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.room.RoomView;
import dev.parlour.games.snakes.Field;
import dev.parlour.games.snakes.SnakesEvent;
import dev.parlour.games.snakes.SnakesView;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;

/** Snakes line by line, which is enough to step through a replay. */
final class SnakesDialogue implements Dialogue {
    private static final String NEEDS_A_SCREEN = "Snakes needs the full screen.";

    @Override
    public List<String> help() {
        return List.of(NEEDS_A_SCREEN);
    }

    @Override
    public List<String> describeEvent(Payload event, RoomView roomView) {
        return event.asOneOf(SnakesEvent.class) instanceof SnakesEvent.Crashed crashed
                ? List.of(SnakesText.SHARED.crashOf(crashed.seat(), roomView))
                : List.of();
    }

    /** Each head is drawn as the number of its seat, from 1. */
    @Override
    public List<String> draw(RoomView roomView) {
        SnakesView view = roomView.view(SnakesView.class);
        Canvas canvas = new Canvas(FieldPicture.COLUMNS + 2, FieldPicture.ROWS + 2, false, false);
        canvas.frame("", TextStyle.PLAIN);
        Canvas field = canvas.region(1, 1, FieldPicture.COLUMNS, FieldPicture.ROWS);
        new FieldPicture(view, null).draw(field);
        List<String> scores = new ArrayList<>();
        for (int seat = 0; seat < view.snakes().size(); seat++) {
            String number = String.valueOf(seat + 1);
            if (view.onField(seat)) {
                field.write(Field.column(view.head(seat)), Field.row(view.head(seat)) / 2, number, TextStyle.PLAIN);
            }
            scores.add(number + "  " + roomView.name(seat) + " has eaten "
                    + view.snakes().get(seat).eaten() + ".");
        }
        List<String> lines = new ArrayList<>(canvas.toString().lines().toList());
        lines.addAll(scores);
        return lines;
    }

    @Override
    public String prompt(RoomView roomView) {
        return NEEDS_A_SCREEN;
    }

    @Override
    public ParsedLine parse(String line, RoomView roomView) {
        return new ParsedLine.Reply(NEEDS_A_SCREEN);
    }
}
