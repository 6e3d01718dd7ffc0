package dev.parlour.cli.games.snakes;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.room.Ranking;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.snakes.Snakes;
import dev.parlour.games.snakes.SnakesView;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The panel beside the field: the time left, and two rows for each snake. They are in order of place at the end. */
final class SnakesScores {
    private static final int HURRY_SECONDS = 10;

    private SnakesScores() {}

    static void draw(Canvas canvas, RoomView roomView, SnakesView view) {
        long millis = (view.endsAt() - view.startsAt() - view.step()) * 1000L / view.speed();
        TextStyle clock = millis <= HURRY_SECONDS * 1000L ? TextStyle.ACCENT.bold() : TextStyle.BOLD;
        canvas.write(0, 0, RoomText.time(millis) + " left", clock);
        canvas.write(0, 1, view.mode() == Snakes.Mode.TIMED ? "Most food" : "Last alive", TextStyle.FAINT);

        Result result = roomView.update().result();
        Ranking ranking = result == null || new Ranking(result).places().isEmpty() ? null : new Ranking(result);
        List<Integer> seats = IntStream.range(0, view.snakes().size())
                .boxed()
                .sorted(Comparator.comparing(
                        seat -> ranking == null ? 0 : ranking.places().get(seat)))
                .toList();
        int y = 3;
        for (int seat : seats) {
            boolean mine = roomView.isMine(seat);
            TextStyle style = view.onField(seat) ? TextStyle.PLAIN : TextStyle.FAINT;
            canvas.write(
                    0, y, TextWidth.clip(roomView.name(seat), canvas.width()), mine ? TextStyle.BOLD.inverse() : style);
            FieldPicture.drawSample(canvas, 0, y + 1, seat, mine);
            String standing = ranking == null ? state(roomView, view, seat) : ranking.ordinal(seat);
            canvas.write(4, y + 1, "%-3d %s".formatted(view.snakes().get(seat).eaten(), standing), style);
            y += 2;
        }
    }

    private static String state(RoomView roomView, SnakesView view, int seat) {
        if (!view.onField(seat)) {
            return view.snakes().get(seat).backAt() == null ? "out" : "×";
        }
        Occupant player = roomView.room().players().get(seat);
        boolean away = roomView.room().status() == RoomStatus.PLAYING && player != null && !player.connected();
        return away ? "away" : "";
    }
}
