package dev.parlour.match;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.Describes;
import dev.parlour.game.DropIn;
import dev.parlour.game.Game;
import dev.parlour.game.HasExport;
import dev.parlour.game.HasHeavyMoves;
import dev.parlour.game.LimitsRating;
import dev.parlour.game.ListsMoves;
import dev.parlour.game.Setup;
import dev.parlour.game.Sitter;
import dev.parlour.game.Ticks;
import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Description;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one place where payloads become a game's own records and back. */
@SuppressWarnings("unchecked") // The classes, and the optional interfaces' type arguments, are the game's own.
final class RulesAdapter<O, S, M, V> implements Rules {
    private final Game<O, S, M, V> game;
    private final Class<O> optionsType;
    private final Class<M> moveType;
    private final Class<V> viewType;
    private final GameInfo info;

    RulesAdapter(Game<O, S, M, V> game) {
        this.game = game;
        List<Class<?>> types = Codec.typeArguments(game.getClass(), Game.class);
        optionsType = (Class<O>) types.get(0);
        moveType = (Class<M>) types.get(2);
        viewType = (Class<V>) types.get(3);
        About about = game.about();
        List<Level> levels = game instanceof DropIn ? List.of() : DefaultBots.levels(game);
        info = new GameInfo(
                about.id(),
                about.title(),
                Payload.of(game.defaults()),
                choices(optionsType),
                levels,
                game instanceof DropIn,
                about.rules());
    }

    private static Map<String, List<String>> choices(Class<?> options) {
        if (!options.isRecord()) {
            throw new IllegalArgumentException("A game's options must be a record, and " + options + " is not.");
        }
        Map<String, List<String>> choices = new LinkedHashMap<>();
        for (RecordComponent option : options.getRecordComponents()) {
            if (option.getType().isEnum()) {
                choices.put(
                        option.getName(),
                        Arrays.stream(option.getType().getEnumConstants())
                                .map(constant -> Codec.word((Enum<?>) constant))
                                .toList());
            }
        }
        return choices;
    }

    @Override
    public GameInfo info() {
        return info;
    }

    @Override
    public ClassLoader classLoader() {
        return game.getClass().getClassLoader();
    }

    @Override
    public int version() {
        return game.version();
    }

    @Override
    public int versionFor(Payload options) {
        return game.versionFor(options.as(optionsType));
    }

    @Override
    public Payload options(@Nullable Payload given) {
        return given == null ? info.options() : Payload.of(given.over(game.defaults(), optionsType));
    }

    @Override
    public Payload move(Payload given) {
        return Payload.ofKind(given.asOneOf(moveType));
    }

    @Override
    public Payload typedOptions(Map<String, String> typed) {
        Map<String, Object> fields = new LinkedHashMap<>();
        typed.forEach((name, text) -> {
            RecordComponent option = option(name.strip());
            boolean textual =
                    option.getType() == String.class || option.getType().isEnum();
            fields.put(option.getName(), textual ? text.strip() : Payload.scalar(text.strip()));
        });
        return options(Payload.of(fields));
    }

    private RecordComponent option(String name) {
        List<RecordComponent> all = List.of(optionsType.getRecordComponents());
        return all.stream()
                .filter(option -> option.getName().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadJsonException("%s has no option '%s'. %s"
                        .formatted(
                                info.title(),
                                name,
                                all.isEmpty()
                                        ? "It has none."
                                        : all.stream()
                                                .map(RecordComponent::getName)
                                                .collect(Collectors.joining(", ", "Its options are: ", ".")))));
    }

    @Override
    public JsonTypes jsonTypes() {
        return new JsonTypes(optionsType, moveType, viewType, game.events());
    }

    @Override
    public int seats(Payload options) {
        return game.seats(options.as(optionsType));
    }

    @Override
    public boolean rateable(Payload options) {
        return seats(options) == 2
                && !info.dropIn()
                && (!(game instanceof LimitsRating) || ((LimitsRating<O>) game).rateable(options.as(optionsType)));
    }

    @Override
    public Optional<HasExport> export() {
        return game instanceof HasExport export ? Optional.of(export) : Optional.empty();
    }

    @Override
    public Match start(Payload options, List<Sitter> sitters, Seed seed) {
        S state = game.start(new Setup<>(options.as(optionsType), sitters, seed.dice(0)));
        return new MatchAdapter<>(new MatchAdapter.Context<>(game, moveType, seed), state, 0, 0);
    }

    @Override
    public Match resume(MatchSnapshot snapshot, Seed seed) {
        S state = ((Ticks<S>) game).restore(snapshot.state());
        return new MatchAdapter<>(
                new MatchAdapter.Context<>(game, moveType, seed), state, snapshot.moves(), snapshot.ticks());
    }

    @Override
    public boolean ticks() {
        return game instanceof Ticks;
    }

    @Override
    public boolean hasHeavyMoves() {
        return game instanceof HasHeavyMoves;
    }

    @Override
    public Description describe(Payload options) {
        Payload details =
                game instanceof Describes ? Payload.of(((Describes<O>) game).describe(options.as(optionsType))) : null;
        return new Description(id(), options, seats(options), details);
    }

    @Override
    public Optional<List<Payload>> legalMoves(Payload view, int seat) {
        return game instanceof ListsMoves
                ? Optional.of(((ListsMoves<M, V>) game)
                        .legalMoves(view.as(viewType), seat).stream()
                                .map(Payload::ofKind)
                                .toList())
                : Optional.empty();
    }

    @Override
    public PayloadBot bot(Level level, Payload options, RandomGenerator random) {
        Bot<M, V> bot = DefaultBots.make(game, level, options.as(optionsType), random);
        return new PayloadBot() {
            @Override
            public Payload move(Payload view, int seat, Budget budget) {
                return Payload.ofKind(bot.move(view.as(viewType), seat, budget));
            }

            @Override
            public void gameOver(Payload view, int seat) {
                bot.gameOver(view.as(viewType), seat);
            }
        };
    }
}
