package dev.parlour.match;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.Describes;
import dev.parlour.game.DropIn;
import dev.parlour.game.Game;
import dev.parlour.game.HandlesForfeits;
import dev.parlour.game.HasExport;
import dev.parlour.game.HasFootprint;
import dev.parlour.game.HasHeavyMoves;
import dev.parlour.game.HasSeatRange;
import dev.parlour.game.HasTeams;
import dev.parlour.game.HasTimers;
import dev.parlour.game.HidesTurn;
import dev.parlour.game.LabelsBots;
import dev.parlour.game.LimitsRating;
import dev.parlour.game.ListsMoves;
import dev.parlour.game.RealTimeGame;
import dev.parlour.game.Setup;
import dev.parlour.game.Sitter;
import dev.parlour.game.WantsStandIns;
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
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Game} whose options, moves and views are passed as payloads, so that callers need not know its types. This
 * class and {@link Match} convert between payloads and the game's records. Methods that take options expect them as
 * {@link #options} gives them, with the defaults filled in.
 */
@SuppressWarnings("unchecked") // The game is only ever given its own states, and values bound to its own classes.
public final class Rules {
    private final Game<Object, Object, Object, Object> game;
    private final Class<Object> optionsType;
    private final Class<?> moveType;
    private final Class<?> viewType;
    private final @Nullable TickRules tickRules;
    private final GameInfo info;

    private Rules(Game<Object, Object, Object, Object> game) {
        this.game = game;
        List<Class<?>> types = Codec.typeArguments(game.getClass(), Game.class);
        optionsType = (Class<Object>) types.get(0);
        moveType = types.get(2);
        viewType = types.get(3);
        tickRules = TickRules.of(game, types.get(1));
        About about = game.about();
        List<Level> levels = game instanceof DropIn ? List.of() : DefaultBots.levels(game);
        if (game instanceof WantsStandIns && (levels.isEmpty() || game instanceof HandlesForfeits)) {
            throw new IllegalArgumentException(
                    about.id() + " wants stand-ins, so it needs bots and may not handle forfeits.");
        }
        if (game instanceof HasTimers && tickRules != null) {
            throw new IllegalArgumentException(about.id() + " ticks, so it counts its ticks and may not have timers.");
        }
        Payload defaults = Payload.of(game.defaults());
        info = new GameInfo(
                about.id(),
                about.title(),
                defaults,
                choices(optionsType),
                levels,
                game instanceof DropIn,
                about.rules(),
                seats(defaults),
                minSeats(defaults),
                game instanceof RealTimeGame ? true : null,
                afterForfeit());
    }

    private GameInfo.@Nullable AfterForfeit afterForfeit() {
        return switch (forfeitPolicy(Integer.MAX_VALUE)) {
            case END -> null;
            case RULES -> GameInfo.AfterForfeit.OUT;
            case STAND_IN -> GameInfo.AfterForfeit.STAND_IN;
        };
    }

    /** Wraps a game. */
    public static Rules of(Game<?, ?, ?, ?> game) {
        return new Rules((Game<Object, Object, Object, Object>) game);
    }

    /** Gives the game's id. */
    public String id() {
        return info.id();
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

    /** Describes the game to clients. */
    public GameInfo info() {
        return info;
    }

    /** Gives the game's class loader, from which its web view is loaded if it has one. */
    public ClassLoader classLoader() {
        return game.getClass().getClassLoader();
    }

    /** Gives the version of these rules. */
    public int version() {
        return game.version();
    }

    /** Gives the version under which a new game with these options is played and stored. */
    public int versionFor(Payload options) {
        return game.versionFor(options.as(optionsType));
    }

    /**
     * Checks options and fills in the defaults.
     *
     * @throws BadJsonException with the cause, if the game does not take them
     */
    public Payload options(@Nullable Payload given) {
        return given == null ? info.options() : Payload.of(given.over(game.defaults(), optionsType));
    }

    /**
     * Binds a move to its record, which drops unknown fields and makes equal moves equal.
     *
     * @throws BadJsonException with the cause, if it is no move of this game
     */
    public Payload move(Payload given) {
        return Payload.ofKind(given.asOneOf(moveType));
    }

    /**
     * Reads options as a person types them, and fills in the defaults. Here an unknown name is a mistake.
     *
     * @throws BadJsonException with the cause
     */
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
        for (RecordComponent option : all) {
            if (option.getName().equalsIgnoreCase(name)) {
                return option;
            }
        }
        String names = all.stream().map(RecordComponent::getName).collect(Collectors.joining(", "));
        String hint = all.isEmpty() ? "It has none." : "Its options are: " + names + ".";
        throw new BadJsonException(info.title() + " has no option '" + name + "'. " + hint);
    }

    /** Gives the types of the options, moves, view and events. */
    public JsonTypes jsonTypes() {
        return new JsonTypes(optionsType, moveType, viewType, game.events());
    }

    /** Gives the most that can play. */
    public int seats(Payload options) {
        return game.seats(options.as(optionsType));
    }

    /** Gives the fewest with whom the game can start. */
    public int minSeats(Payload options) {
        if (game instanceof HasSeatRange) {
            return ((HasSeatRange<Object>) game).minSeats(options.as(optionsType));
        }
        return game instanceof DropIn ? 1 : seats(options);
    }

    /** Gives the teams at a table of so many seats. */
    public Teams teams(Payload options, int seats) {
        if (!(game instanceof HasTeams)) {
            return Teams.none(seats);
        }
        Object bound = options.as(optionsType);
        return new Teams(IntStream.range(0, seats)
                .mapToObj(seat -> ((HasTeams<Object>) game).team(bound, seat))
                .toList());
    }

    /** Says what a forfeit does at a table of so many seats. */
    public ForfeitPolicy forfeitPolicy(int seats) {
        if (seats > 2 && game instanceof HandlesForfeits) {
            return ForfeitPolicy.RULES;
        }
        return seats > 2 && game instanceof WantsStandIns ? ForfeitPolicy.STAND_IN : ForfeitPolicy.END;
    }

    /** Gives the level of a bot that takes a person's place, or nothing for a game with no bots. */
    public Optional<Level> standInLevel() {
        return info.bots().contains(Level.NORMAL)
                ? Optional.of(Level.NORMAL)
                : info.bots().stream().findFirst();
    }

    /** Says whether it is ever a secret who is to move. */
    public boolean hidesTurn() {
        return game instanceof HidesTurn;
    }

    /** Says whether games with these options may be rated: they must have opponents, and the game must allow it. */
    public boolean rateable(Payload options) {
        return minSeats(options) >= 2
                && teams(options, minSeats(options)).bySeat().stream()
                                .distinct()
                                .count()
                        >= 2
                && !info.dropIn()
                && (!(game instanceof LimitsRating) || ((LimitsRating<Object>) game).rateable(options.as(optionsType)));
    }

    /** Gives the game's own file format, if it has one. */
    public Optional<HasExport> export() {
        return game instanceof HasExport export ? Optional.of(export) : Optional.empty();
    }

    /** Begins a game. */
    public Match start(Payload options, List<Sitter> sitters, Seed seed) {
        StepDice dice = new StepDice(seed, 0);
        Object state = game.start(new Setup<>(options.as(optionsType), sitters, dice));
        return new Match(
                context(options, info.dropIn() ? seats(options) : sitters.size(), seed),
                state,
                0,
                0,
                dice.wereRolled());
    }

    /** Restores a game that ticks from a snapshot. */
    public Match resume(MatchSnapshot snapshot, Payload options, int seats, Seed seed) {
        Object state =
                Objects.requireNonNull(tickRules, "The game does not tick").restore(snapshot.state());
        return new Match(context(options, seats, seed), state, snapshot.moves(), snapshot.ticks(), false);
    }

    private Match.Context context(Payload options, int seats, Seed seed) {
        return new Match.Context(game, tickRules, moveType, teams(options, seats), seed);
    }

    /** Says whether the game moves by itself. */
    public boolean ticks() {
        return tickRules != null;
    }

    /** Says whether the game is a {@link RealTimeGame}, whose players send inputs in place of moves while it ticks. */
    public boolean isRealTime() {
        return game instanceof RealTimeGame;
    }

    /** Says whether the game tells how much memory its state takes. */
    public boolean hasFootprint() {
        return game instanceof HasFootprint;
    }

    /** Says whether any move may take too long for an event loop. */
    public boolean hasHeavyMoves() {
        return game instanceof HasHeavyMoves;
    }

    /** Describes a game with these options, for {@code /api/games/ID}. */
    public Description describe(Payload options) {
        Payload details = game instanceof Describes
                ? Payload.of(((Describes<Object>) game).describe(options.as(optionsType)))
                : null;
        Teams teams = teams(options, seats(options));
        return new Description(
                id(), options, seats(options), details, minSeats(options), teams.exist() ? teams.bySeat() : null);
    }

    /** Lists the moves of a seat that may move, from its view, if the game can. */
    public Optional<List<Payload>> legalMoves(Payload view, int seat) {
        return game instanceof ListsMoves
                ? Optional.of(((ListsMoves<Object, Object>) game)
                        .legalMoves(view.as(viewType), seat).stream()
                                .map(Payload::ofKind)
                                .toList())
                : Optional.empty();
    }

    /** Says whether a seat that has sent this input need not send it again, as {@link RealTimeGame#isInEffect} does. */
    public boolean isInEffect(Payload view, int seat, Payload input) {
        return game instanceof RealTimeGame<Object, Object, Object, Object> realTime
                && realTime.isInEffect(view.as(viewType), seat, input.asOneOf(moveType));
    }

    /** Says whether exactly two players can play with these options. */
    public boolean isForTwo(Payload options) {
        return minSeats(options) <= 2 && seats(options) >= 2;
    }

    /** Gives what players see in place of a bot's level, if the game says so for these options. */
    public Optional<String> botLabel(Payload options) {
        return game instanceof LabelsBots
                ? ((LabelsBots<Object>) game).botLabel(options.as(optionsType))
                : Optional.empty();
    }

    /** Makes a bot, at one of the levels that {@link #info} lists. */
    public Bot<Payload, Payload> bot(Level level, Payload options, RandomGenerator random) {
        Bot<Object, Object> bot =
                DefaultBots.make(game, level, options.as(optionsType), teams(options, seats(options)), random);
        return new Bot<>() {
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
