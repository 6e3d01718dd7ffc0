package dev.parlour.cli.games.shootout;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.canvas.TextField;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.games.shootout.Footballer;
import dev.parlour.games.shootout.Position;
import dev.parlour.games.shootout.Rosters;
import dev.parlour.games.shootout.Shootout;
import dev.parlour.games.shootout.ShootoutMove;
import dev.parlour.games.shootout.Team;
import java.util.Arrays;
import java.util.List;

/** The team sheet as a form: a name, then a row for each position. It keeps all of it if the sheet is refused. */
final class TeamPicker {
    private static final int NAME = -1;

    /** What has been filled in. It outlives a match, so that nothing is typed again for the next. */
    static final class Draft {
        private final TextField name = new TextField(Shootout.MAX_NAME_LENGTH);
        private final int[] picks = new int[Position.values().length];
    }

    /** One legend of a row, or in the row {@link #NAME} the team's name, as a target for the mouse. */
    private record Slot(int row, int pick) {}

    private final GameControls controls;
    private final List<List<Footballer>> legends = Rosters.of(0).legends();
    private final TextField name;
    private final int[] picks;
    private int row = NAME;

    TeamPicker(GameControls controls, Draft draft) {
        name = draft.name;
        picks = draft.picks;
        this.controls = controls;
    }

    /** Fills an empty sheet from a team that was fielded before this program ran, so that a rematch has it too. */
    void remember(Team team) {
        if (team.fielded() && name.isEmpty()) {
            name.press(new Key.Pasted(team.name()));
            Arrays.setAll(picks, team.picks()::get);
        }
    }

    void press(Key key, Team other) {
        if (key == Key.Named.ENTER || (key == Key.Arrow.DOWN && !atLastRow())) {
            advance(other);
        } else if (key instanceof Key.Click click && click.target() instanceof Slot slot) {
            choose(slot);
        } else if (row == NAME) {
            name.press(key);
        } else if (key == Key.Arrow.UP || key == Key.Named.BACKSPACE) {
            row--;
        } else if (key == Key.Arrow.LEFT || key == Key.Arrow.RIGHT) {
            picks[row] = 1 - picks[row];
        } else if (key.is('1') || key.is('2')) {
            picks[row] = key.is('1') ? 0 : 1;
            advance(other);
        }
    }

    /** A click never sends the sheet, so that it can still be looked over. */
    private void choose(Slot slot) {
        if (slot.row() == NAME) {
            row = NAME;
        } else if (name.text().isBlank()) {
            controls.say(ShootoutText.BLANK_NAME);
        } else {
            picks[slot.row()] = slot.pick();
            row = Math.max(row, Math.min(slot.row() + 1, picks.length - 1));
        }
    }

    private void advance(Team other) {
        if (name.text().isBlank()) {
            controls.say(ShootoutText.BLANK_NAME);
        } else if (other.isCalled(name.text())) {
            controls.say(other.nameTaken());
            row = NAME;
        } else if (atLastRow()) {
            controls.move(new ShootoutMove.Team(
                    name.text().strip(), Arrays.stream(picks).boxed().toList()));
        } else {
            row++;
        }
    }

    private boolean atLastRow() {
        return row == picks.length - 1;
    }

    boolean isTyping() {
        return row == NAME && !name.isEmpty();
    }

    String hints() {
        return row == NAME
                ? "Type a name · Enter: next"
                : "←→: pick · ↑: back · Enter: " + (atLastRow() ? "play" : "next");
    }

    void draw(Canvas canvas) {
        Canvas form = canvas.middle(72, 15);
        String question = row == NAME ? "Name your team." : ShootoutText.askForPick(legends.get(row));
        form.centre(0, question, TextStyle.BOLD);
        Canvas box = form.region(0, 2, form.width(), 3).frame("Team", row == NAME ? TextStyle.ACCENT : TextStyle.FAINT);
        box.clickable(new Slot(NAME, 0));
        if (row == NAME) {
            name.draw(box, "");
        } else {
            box.write(0, 0, name.text().strip(), TextStyle.ACCENT.bold());
        }
        Canvas sheet = form.region(0, 6, form.width(), 9)
                .frame("Legends", row == NAME ? TextStyle.FAINT : TextStyle.ACCENT)
                .middle(form.width(), picks.length);
        legends.forEach(pair -> drawPair(sheet, pair));
    }

    private void drawPair(Canvas sheet, List<Footballer> pair) {
        int y = TeamsPage.drawPosition(sheet, pair.get(0));
        for (int pick = 0; pick < pair.size(); pick++) {
            boolean picked = y <= row && picks[y] == pick;
            TextStyle chosen = y == row ? TextStyle.ACCENT.bold().inverse() : TextStyle.BOLD;
            TextStyle other = y == row ? TextStyle.PLAIN : TextStyle.FAINT;
            int x = 11 + pick * 28;
            sheet.region(x, y, 28, 1).clickable(new Slot(y, pick));
            sheet.write(x, y, picked ? (y == row ? "›" : "●") : "", TextStyle.ACCENT);
            sheet.write(x + 1, y, " " + ShootoutText.shirt(pair.get(pick)) + " ", picked ? chosen : other);
        }
    }
}
