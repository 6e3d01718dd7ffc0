package dev.parlour.cli.fullscreen;

import dev.parlour.cli.canvas.TextWidth;
import java.util.List;

/** A cell of a screen, counted from 0, and what a terminal sends for the mouse on it. */
public record ScreenPoint(int x, int y) {

    /** Finds where a text first begins. */
    public static ScreenPoint of(String text, String screen) {
        List<String> rows = screen.lines().toList();
        for (int y = 0; y < rows.size(); y++) {
            int index = rows.get(y).indexOf(text);
            if (index >= 0) {
                return new ScreenPoint(TextWidth.width(rows.get(y).substring(0, index)), y);
            }
        }
        throw new AssertionError("There is no " + text + " on\n" + screen);
    }

    public ScreenPoint plus(int dx, int dy) {
        return new ScreenPoint(x + dx, y + dy);
    }

    String click() {
        return report(0, 'M') + report(0, 'm');
    }

    String dragTo(ScreenPoint to) {
        return report(0, 'M') + to.report(32, 'M') + to.report(0, 'm');
    }

    String report(int button, char end) {
        return "\u001B[<" + button + ";" + (x + 1) + ";" + (y + 1) + end;
    }
}
