package dev.parlour.cli.games.life;

import dev.parlour.cli.dialogue.SetupPrompts;
import dev.parlour.games.life.Life;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.engine.Box;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.engine.Rule;
import dev.parlour.games.life.pattern.BadPatternException;
import dev.parlour.games.life.pattern.Bounds;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.games.life.pattern.PatternFile;
import dev.parlour.games.life.pattern.RleWriter;
import dev.parlour.games.life.pattern.RuleParser;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The questions that lead to a new world: its size, and what lives in it at first. */
final class LifeSetup {
    private record Start(String label, Supplier<Optional<Record>> move) {}

    private final SetupPrompts prompts;
    private Life.Options world;

    LifeSetup(SetupPrompts prompts) {
        this.prompts = prompts;
        world = prompts.options().over(new Life().defaults(), Life.Options.class);
    }

    /** Settles the options, and gives the move that fills the world. */
    Payload run() {
        if (prompts.option("width").isEmpty() && prompts.option("height").isEmpty()) {
            String question = "How big is the world? Width and height, each up to " + Life.MAX_SIDE + " (Enter for "
                    + size(world.width(), world.height()) + "):";
            world = ask(question, this::resized).orElse(world);
        }
        List<Start> starts = List.of(
                new Start("Set cells by hand", this::byHand),
                new Start("Generate a start", this::generated),
                new Start("Load a file (RLE, .cells, Life 1.05 or 1.06)", this::fromFile));
        Optional<Record> move = Optional.empty();
        while (move.isEmpty()) {
            move = prompts.choose("What lives in it?", starts, Start::label)
                    .move()
                    .get();
        }
        prompts.setOption("width", world.width());
        prompts.setOption("height", world.height());
        prompts.setOption("edge", Codec.word(world.edge()));
        prompts.setOption("rule", world.rule());
        return Payload.ofKind(move.get());
    }

    private Life.Options resized(String line) {
        List<Integer> sides = NumberParser.size(line);
        return new Life.Options(sides.get(0), sides.get(1), world.edge(), world.rule());
    }

    private Optional<Record> byHand() {
        prompts.say("Type live cells as x,y from 0,0 at the top left. A glider is: 1,0 2,1 0,2 1,2 2,2");
        List<List<Integer>> cells = new ArrayList<>();
        while (true) {
            Optional<List<List<Integer>>> more = ask(
                    cells.isEmpty() ? "Cells (Enter for none):" : "More cells (Enter when done):",
                    line -> line.equalsIgnoreCase("done")
                            ? List.of()
                            : NumberParser.cells(line, world.width(), world.height()));
            if (!cells.addAll(more.orElse(List.of()))) {
                return Optional.of(new LifeMove.Set(cells, true));
            }
        }
    }

    private Optional<Record> generated() {
        Optional<Double> density = ask("What percentage of the cells is alive? (Enter for 30):", NumberParser::share);
        return Optional.of(new LifeMove.Randomize(density.orElse(0.3)));
    }

    private Optional<Record> fromFile() {
        while (true) {
            String path = prompts.ask("The file's path (Enter to go back):");
            if (path.isEmpty()) {
                return Optional.empty();
            }
            try {
                Optional<Record> move =
                        prompts.readFile(path, PatternFile::read).flatMap(this::placed);
                if (move.isPresent()) {
                    return move;
                }
            } catch (BadPatternException e) {
                prompts.say(String.valueOf(e.getMessage()));
            }
        }
    }

    /** Sends the world itself and not the file, which may be far longer than a message can be. */
    private Optional<Record> placed(Pattern pattern) {
        Rule rule = Objects.requireNonNullElseGet(pattern.rule(), () -> RuleParser.parse(world.rule()));
        return room(pattern).map(room -> {
            Grid cells = pattern.placedIn(room.width(), room.height()).orElseThrow();
            Life.Options asked = world;
            world = new Life.Options(room.width(), room.height(), room.edge(), rule.toString());
            prompts.say(world.changesFrom(asked));
            return new LifeMove.Load(RleWriter.write(cells, rule, room.edge()));
        });
    }

    /** Has the player choose between their size, the file's and a grown one, of those that will do. */
    private Optional<Bounds> room(Pattern pattern) {
        Grid cells = pattern.cells();
        Box live = cells.liveBox();
        Bounds mine = new Bounds(world.width(), world.height(), world.edge());
        Bounds own =
                Objects.requireNonNullElse(pattern.bounds(), new Bounds(cells.width(), cells.height(), world.edge()));
        Life.Options grown = world.grownFor(live);
        Bounds roomy = new Bounds(grown.width(), grown.height(), grown.edge());
        if (!holds(mine, live)) {
            prompts.say("The pattern does not fit: it needs " + size(live.width(), live.height())
                    + ", and your world is " + size(mine.width(), mine.height()) + ".");
        }
        if (!isAllowed(own)) {
            prompts.say("The file's own size is beyond the largest, " + size(Life.MAX_SIDE, Life.MAX_SIDE) + ".");
        }
        List<Optional<Bounds>> ways = Stream.of(mine, own, roomy)
                .distinct()
                .filter(room -> isAllowed(room) && holds(room, live))
                .map(Optional::of)
                .collect(Collectors.toCollection(ArrayList::new));
        if (ways.isEmpty() || ways.equals(List.of(Optional.of(mine)))) {
            return ways.isEmpty() ? Optional.empty() : Optional.of(mine);
        }
        ways.add(Optional.empty());
        return prompts.choose(
                "Which size?",
                ways,
                way -> way.map(room -> (room.equals(mine)
                                        ? "Yours, "
                                        : room.equals(own) ? "The file's own, " : "Yours, grown to ")
                                + size(room.width(), room.height())
                                + (room.edge() == Edge.WRAP ? ", wrapping round" : ""))
                        .orElse("Another file"));
    }

    private static boolean holds(Bounds room, Box live) {
        return live.fitsIn(room.width(), room.height());
    }

    private static boolean isAllowed(Bounds room) {
        return Math.max(room.width(), room.height()) <= Life.MAX_SIDE;
    }

    /** Asks until the answer makes sense, or is blank. */
    private <T> Optional<T> ask(String question, Function<String, T> reader) {
        while (true) {
            String line = prompts.ask(question);
            try {
                return line.isEmpty() ? Optional.empty() : Optional.of(reader.apply(line));
            } catch (IllegalArgumentException e) {
                prompts.say(String.valueOf(e.getMessage()));
            }
        }
    }

    private static String size(int width, int height) {
        return width + "x" + height;
    }
}
