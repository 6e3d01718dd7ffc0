package dev.parlour.cli.games.shootout;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.dialogue.SetupPrompts;
import dev.parlour.cli.room.RoomView;
import dev.parlour.games.shootout.Footballer;
import dev.parlour.games.shootout.Rosters;
import dev.parlour.games.shootout.ShootoutEvent;
import dev.parlour.games.shootout.ShootoutMove;
import dev.parlour.games.shootout.ShootoutView;
import dev.parlour.games.shootout.ShootoutView.Phase;
import dev.parlour.games.shootout.Team;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Football Shootout, line by line: a team's name, its five legends, and then one of two choices at a time. */
final class ShootoutDialogue implements Dialogue {
    private final List<List<Footballer>> legends = Rosters.of(0).legends();

    /** The picks are kept when the name is refused, so that only the name is typed again. */
    private final List<Integer> picks = new ArrayList<>();

    private String name = "";

    /** The player's team in the match that this is a rematch of. */
    private @Nullable Team lastTeam;

    @Override
    public void rematchOf(RoomView finished) {
        Integer seat = finished.room().seat();
        Team team = seat == null ? null : view(finished).teams().get(seat);
        lastTeam = team != null && team.fielded() ? team : null;
    }

    @Override
    public List<String> recap(RoomView roomView) {
        List<ShootoutEvent.Play> plays = view(roomView).history();
        return plays.isEmpty()
                ? List.of()
                : ShootoutText.wrap(plays.get(plays.size() - 1).commentary());
    }

    @Override
    public Optional<String> defaultPlayerName() {
        return Optional.of("Football Fan");
    }

    @Override
    public Optional<Payload> prepare(SetupPrompts prompts) throws InterruptedException {
        new ShootoutSetup(prompts, new Random()).run();
        return Optional.empty();
    }

    @Override
    public List<String> help() {
        return List.of("Choose by number or by name. Both sides choose at once, in secret.", ShootoutText.COUNTERS);
    }

    @Override
    public List<String> describeEvent(Payload event, RoomView roomView) {
        ShootoutEvent news = event.asOneOf(ShootoutEvent.class);
        List<String> lines = new ArrayList<>(List.of(""));
        lines.addAll(ShootoutText.wrap(news.commentary()));
        ShootoutView view = view(roomView);
        if (news instanceof ShootoutEvent.Fielded && view.phase() == Phase.TOSS) {
            view.teams().forEach(team -> lines.addAll(ShootoutText.sheet(team)));
        }
        return lines;
    }

    @Override
    public List<String> draw(RoomView roomView) {
        ShootoutView view = view(roomView);
        if (!view.teams().stream().allMatch(Team::fielded)) {
            return List.of();
        }
        Result result = roomView.update().result();
        String stage = result != null ? ShootoutText.ending(result) : ShootoutText.round(view.round());
        List<Team> teams = view.teams();
        return List.of(stage + ": " + teams.get(0).name() + " " + view.score().get(0) + " - "
                + view.score().get(1) + " " + teams.get(1).name());
    }

    @Override
    public boolean asksForText(RoomView roomView) {
        return view(roomView).phase() == Phase.TEAMS && name.isEmpty();
    }

    @Override
    public List<String> choices(RoomView roomView) {
        if (asksForText(roomView)) {
            return List.of();
        }
        ShootoutView view = view(roomView);
        List<String> lines = new ArrayList<>(
                ShootoutText.wrap(view.phase() == Phase.TEAMS ? ShootoutText.askForPick(pair()) : view.prompt()));
        List<String> labels = labels(view);
        IntStream.range(0, labels.size()).forEach(at -> lines.add("  " + (at + 1) + ". " + labels.get(at)));
        return lines;
    }

    @Override
    public String prompt(RoomView roomView) {
        if (!asksForText(roomView)) {
            return "Choose 1 or 2:";
        }
        return lastTeam == null
                ? "Name your team:"
                : "Name your team, or press Enter to field " + lastTeam.name() + " again:";
    }

    @Override
    public ParsedLine parseBlank(RoomView roomView) {
        if (!asksForText(roomView)) {
            return new ParsedLine.Partial();
        }
        if (lastTeam == null) {
            return new ParsedLine.Reply(ShootoutText.BLANK_NAME);
        }
        picks.clear();
        picks.addAll(lastTeam.picks());
        name = lastTeam.name();
        return submitTeam();
    }

    @Override
    public ParsedLine parse(String line, RoomView roomView) {
        if (asksForText(roomView)) {
            name = line;
            return submitTeam();
        }
        ShootoutView view = view(roomView);
        List<String> labels = labels(view);
        List<Integer> matches = matches(line, labels);
        if (matches.size() != 1) {
            return new ParsedLine.Reply("That is not one of the two: " + String.join(" or ", labels) + ".");
        }
        if (view.phase() == Phase.TEAMS) {
            picks.add(matches.get(0));
            return submitTeam();
        }
        return ParsedLine.move(
                new ShootoutMove.Choose(view.choices().get(matches.get(0)).word()));
    }

    private ParsedLine submitTeam() {
        if (picks.size() < legends.size()) {
            return new ParsedLine.Partial();
        }
        ParsedLine sheet = ParsedLine.move(new ShootoutMove.Team(name, List.copyOf(picks)));
        name = "";
        return sheet;
    }

    private List<Footballer> pair() {
        return legends.get(picks.size());
    }

    private List<String> labels(ShootoutView view) {
        return view.phase() == Phase.TEAMS
                ? pair().stream().map(ShootoutText::shirt).toList()
                : view.choices().stream().map(ShootoutText::choice).toList();
    }

    /** Takes a number, or else the start of a label, or else the start of any word in one. */
    private static List<Integer> matches(String line, List<String> labels) {
        if (line.matches("[12]\\.?")) {
            return List.of(line.charAt(0) - '1');
        }
        String typed = plain(line);
        List<Integer> holding = IntStream.range(0, labels.size())
                .filter(at -> plain(labels.get(at)).contains(typed))
                .boxed()
                .toList();
        return holding.size() == 1
                ? holding
                : holding.stream()
                        .filter(at -> plain(labels.get(at)).startsWith(typed))
                        .toList();
    }

    /** Drops case and accents, and puts a space before each word. */
    private static String plain(String text) {
        return " "
                + Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                        .replaceAll("\\p{M}", "")
                        .replaceAll("[ _-]+", " ");
    }

    private static ShootoutView view(RoomView roomView) {
        return roomView.view(ShootoutView.class);
    }
}
