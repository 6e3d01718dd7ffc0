package dev.parlour.cli.games.shootout;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.TextStyle;
import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.text.RoomText;
import dev.parlour.games.shootout.Footballer;
import dev.parlour.games.shootout.ShootoutEvent;
import dev.parlour.games.shootout.ShootoutEvent.Play;
import dev.parlour.games.shootout.ShootoutView;
import java.util.ArrayList;
import java.util.List;

/** Draws the parts of a match: the scoreboard, the teams around the pitch, the commentary and the summary. */
record MatchPicture(List<ShownTeam> sides, RevealedMatch revealed) {
    private static final int SHEET_COLUMNS = 21;

    private record Line(String text, TextStyle style) {}

    void drawScore(Canvas canvas, String caption) {
        ShownTeam left = sides.get(0);
        ShownTeam right = sides.get(1);
        int columns = (canvas.width() - 13) / 2;
        String score = "  " + revealed.goals(left) + " - " + revealed.goals(right) + "  ";
        canvas.region(0, 0, columns, 1).right(0, TextWidth.clip(left.name(), columns), left.boldStyle());
        canvas.write(columns + 2, 0, score, TextStyle.BOLD.inverse());
        canvas.write(columns + 13, 0, TextWidth.clip(right.name(), columns), right.boldStyle());
        canvas.centre(1, caption, TextStyle.FAINT);
    }

    void drawField(Canvas canvas) {
        int columns = (canvas.width() - 2 * SHEET_COLUMNS - 1) | 1;
        new Pitch(canvas.region(SHEET_COLUMNS, 0, columns, canvas.height())).draw(sides, revealed);
        for (ShownTeam side : sides) {
            int x = side.left() ? 0 : SHEET_COLUMNS + columns + 1;
            Canvas sheet = canvas.region(x, (canvas.height() - 7) / 2, SHEET_COLUMNS - 1, 7);
            Integer attacker = revealed.attacker();
            if (attacker != null) {
                String attacking = side.left() ? "Attacking →" : "← Attacking";
                sheet.write(3, 0, attacker == side.seat() ? attacking : "Defending", side.style());
            }
            sheet.write(3, 3, side.team().fielded() ? "" : "Picking a team…", TextStyle.FAINT);
            for (Footballer player : side.team().players()) {
                int y = 2 + player.position().ordinal();
                sheet.write(0, y, ShownTeam.number(player), side.shirt());
                sheet.write(3, y, player.name(), TextStyle.PLAIN);
            }
        }
    }

    void drawBanner(Canvas canvas, CommentaryPlayback.Banner banner) {
        ShownTeam side = ShownTeam.of(sides, banner.seat());
        Canvas board = canvas.middle(canvas.width(), 7);
        boolean goal = banner.text() == LargeText.GOAL;
        int y = banner.text().draw(board, 0, goal ? side.style() : TextStyle.GOOD);
        String caption = goal ? "Goal for " + side.name() : "Next goal wins";
        board.centre(y + 1, TextWidth.clip(caption, board.width()), TextStyle.BOLD);
    }

    /** Shows as many whole remarks as fit, the latest in its side's colour and the others faint. */
    void drawCommentary(Canvas canvas) {
        List<ShootoutEvent> events = new ArrayList<>(revealed.events());
        events.removeIf(event -> event.commentary().isEmpty());
        if (revealed.current() != null) {
            events.add(revealed.current());
        }
        List<Line> lines = new ArrayList<>();
        for (int index = events.size() - 1; index >= 0; index--) {
            List<Line> remark = remark(events.get(index), lines.isEmpty(), canvas.width() - 2);
            if (!lines.isEmpty() && lines.size() + remark.size() > canvas.height()) {
                break;
            }
            lines.addAll(0, remark);
        }
        for (int y = 0; y < lines.size(); y++) {
            canvas.write(0, y, lines.get(y).text(), lines.get(y).style());
        }
    }

    /** The whole remark is wrapped first, so that no word jumps to the next line as it grows. */
    private List<Line> remark(ShootoutEvent event, boolean latest, int columns) {
        List<Line> lines = new ArrayList<>();
        double share = latest && revealed.current() != null ? revealed.progress() : 1;
        int letters = (int) Math.ceil(share * event.commentary().length());
        for (String line : TextWidth.wrap(event.commentary(), columns)) {
            int count = line.codePointCount(0, line.length());
            String said = line.substring(0, line.offsetByCodePoints(0, Math.max(0, Math.min(letters, count))));
            lines.add(new Line(
                    (latest && lines.isEmpty() ? "› " : "  ") + said, latest ? style(event) : TextStyle.FAINT));
            letters -= count;
        }
        return lines;
    }

    private TextStyle style(ShootoutEvent event) {
        if (event instanceof Play play) {
            boolean scored = revealed.current() == null && CommentaryPlayback.isGoal(play);
            return scored
                    ? TextStyle.GOOD.bold()
                    : ShownTeam.of(sides, play.attacker()).boldStyle();
        }
        return event instanceof ShootoutEvent.PhaseChange phase
                ? ShownTeam.of(sides, phase.attacker()).style()
                : TextStyle.BOLD;
    }

    void drawSummary(Canvas canvas) {
        Canvas table = canvas.frame("Match summary", TextStyle.GOOD);
        if (revealed.plays().isEmpty()) {
            table.centre(table.height() / 2, "The match ended before a ball was kicked.", TextStyle.PLAIN);
            return;
        }
        table.write(0, 0, "   Attack        Choice              Defence       Outcome", TextStyle.FAINT);
        table.right(0, "Score", TextStyle.FAINT);
        for (Play play : revealed.plays()) {
            int y = play.round();
            ShownTeam side = ShownTeam.of(sides, play.attacker());
            table.write(0, y, y == ShootoutView.EXTRA_ROUND ? "ET" : Integer.toString(y), TextStyle.FAINT);
            table.write(3, y, TextWidth.clip(side.name(), 13), side.style());
            table.write(17, y, RoomText.label(ShootoutText.choice(play.attack())), TextStyle.PLAIN);
            table.write(37, y, RoomText.label(ShootoutText.choice(play.defence())), TextStyle.PLAIN);
            table.write(
                    51, y, outcome(play), CommentaryPlayback.isGoal(play) ? TextStyle.GOOD.bold() : TextStyle.PLAIN);
            List<Integer> score = play.score();
            table.right(
                    y,
                    score.get(sides.get(0).seat()) + "-"
                            + score.get(sides.get(1).seat()),
                    TextStyle.BOLD);
        }
    }

    private static String outcome(Play play) {
        return switch (play.outcome()) {
            case GOAL -> "GOAL " + play.shooter().substring(play.shooter().lastIndexOf(' ') + 1);
            case TACKLED -> "Tackled";
            case BLOCKED -> "Blocked";
            case SAVED -> "Saved, countered";
        };
    }
}
