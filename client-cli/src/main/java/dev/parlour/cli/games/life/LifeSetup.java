package dev.parlour.cli.games.life;

import dev.parlour.cli.dialogue.SetupPrompts;
import dev.parlour.games.life.Life;
import dev.parlour.games.life.LifeMove;
import dev.parlour.games.life.engine.Edge;
import dev.parlour.games.life.engine.Grid;
import dev.parlour.games.life.pattern.Bounds;
import dev.parlour.games.life.pattern.Pattern;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The questions that lead to a new world: its size, and what lives in it at first. */
final class LifeSetup {
    private record Start(String label, Supplier<Optional<Record>> move) {}

    private final SetupPrompts prompts;
    private Life.Options world;

    LifeSetup(SetupPrompts prompts) {
        this.prompts = prompts;
        world = prompts.options().over(new Life().defaults(), Life.Options.class);
    }

    /** Sets the room's options, and returns the move that fills the world. */
    Payload run() {
        if (prompts.option("width").isEmpty() && prompts.option("height").isEmpty()) {
            String question = "How big is the world? Width and height, each up to " + Life.MAX_SIDE + " (Enter for "
                    + size(world.width(), world.height()) + "):";
            world = ask(question, line -> NumberParser.resize(world, line)).orElse(world);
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
            Optional<Optional<Record>> answer =
                    ask("The file's path (Enter to go back):", path -> load(PatternSource.readFile(path)));
            // An empty outer value is a blank line, and an empty inner one is a request for another file.
            if (answer.isEmpty() || answer.get().isPresent()) {
                return answer.flatMap(move -> move);
            }
        }
    }

    private Optional<Record> load(Pattern pattern) {
        PatternFit fit = new PatternFit(pattern, world);
        return chooseSize(fit).map(size -> {
            LifeMove.Load move = fit.load(size);
            world = new Life.Options(
                    size.width(), size.height(), size.edge(), fit.rule().toString());
            prompts.say(world.changesFrom(fit.world()));
            return move;
        });
    }

    /** Asks which of the usable sizes to take. Returns nothing if there is none, or the player wants another file. */
    private Optional<Bounds> chooseSize(PatternFit fit) {
        Grid cells = fit.pattern().cells();
        Bounds own = Objects.requireNonNullElse(
                fit.pattern().bounds(), new Bounds(cells.width(), cells.height(), world.edge()));
        List<Bounds> sizes = fit.usable(fit.current(), own, fit.grown());
        if (!sizes.contains(fit.current())) {
            prompts.say("The pattern does not fit: it needs " + fit.neededSize() + ", and your world is "
                    + size(world.width(), world.height()) + ".");
        }
        if (!PatternFit.isAllowed(own)) {
            prompts.say("The file's own size is beyond the largest, " + size(Life.MAX_SIDE, Life.MAX_SIDE) + ".");
        }
        if (sizes.isEmpty() || sizes.equals(List.of(fit.current()))) {
            return sizes.stream().findFirst();
        }
        List<Optional<Bounds>> items =
                new ArrayList<>(sizes.stream().map(Optional::of).toList());
        items.add(Optional.empty());
        Function<Bounds, String> label = size -> fit.label(size) + (size.edge() == Edge.WRAP ? ", wrapping round" : "");
        return prompts.choose("Which size?", items, item -> item.map(label).orElse("Another file"));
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
