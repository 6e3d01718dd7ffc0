package dev.parlour.match;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.game.Game;
import dev.parlour.game.HasBots;
import dev.parlour.game.HasExport;
import dev.parlour.game.HasScores;
import dev.parlour.game.JudgesTimeouts;
import dev.parlour.game.LimitsRating;
import dev.parlour.game.Score;
import dev.parlour.game.Setup;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Codec;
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
import org.jspecify.annotations.Nullable;

/** The one place where payloads become a game's own records and back. */
@SuppressWarnings("unchecked") // The classes, and the optional interfaces' type arguments, are the game's own.
final class BoundRules<O, S, M, V> implements Rules {
    private final Game<O, S, M, V> game;
    private final Class<O> optionsType;
    private final Class<M> moveType;
    private final Class<V> viewType;
    private final GameInfo info;

    BoundRules(Game<O, S, M, V> game) {
        this.game = game;
        List<Class<?>> types = Codec.typeArguments(game.getClass(), Game.class);
        optionsType = (Class<O>) types.get(0);
        moveType = (Class<M>) types.get(2);
        viewType = (Class<V>) types.get(3);
        About about = game.about();
        List<Level> levels = game instanceof HasBots ? List.of(Level.values()) : List.of();
        info = new GameInfo(
                about.id(), about.title(), Payload.of(game.defaults()), choices(optionsType), levels, about.rules());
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
    public int version() {
        return game.version();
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
    public List<String> optionNames() {
        return Arrays.stream(optionsType.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
    }

    @Override
    public int seats(Payload options) {
        return game.seats(options.as(optionsType));
    }

    @Override
    public boolean rateable(Payload options) {
        return seats(options) == 2
                && (!(game instanceof LimitsRating) || ((LimitsRating<O>) game).rateable(options.as(optionsType)));
    }

    @Override
    public Optional<HasExport> export() {
        return game instanceof HasExport export ? Optional.of(export) : Optional.empty();
    }

    @Override
    public Match start(Payload options, List<Sitter> sitters, Seed seed) {
        return new Position(game.start(new Setup<>(options.as(optionsType), sitters, seed.dice(0))), seed, 0);
    }

    @Override
    public Robot bot(Level level, Payload options, RandomGenerator random) {
        Bot<M, V> bot = ((HasBots<O, M, V>) game).bot(level, options.as(optionsType), random);
        return new Robot() {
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

    private final class Position implements Match {
        private final S state;
        private final Seed seed;
        private final long moves;
        private final Status status;

        Position(S state, Seed seed, long moves) {
            this.state = state;
            this.seed = seed;
            this.moves = moves;
            this.status = game.status(state);
        }

        @Override
        public Status status() {
            return status;
        }

        @Override
        public Step<Match> play(int seat, Payload move) {
            if (!toMove().contains(seat)) {
                throw new IllegalArgumentException("Seat " + seat + " may not move now.");
            }
            Step<S> step = game.play(state, seat, move.asOneOf(moveType), seed.dice(moves + 1));
            if (step instanceof Step.Accepted<S> accepted) {
                return new Step.Accepted<>(new Position(accepted.state(), seed, moves + 1), accepted.events());
            }
            Step.Refused<S> refused = (Step.Refused<S>) step;
            return Step.refuse(refused.reason(), refused.message());
        }

        @Override
        public Payload view(Viewer viewer) {
            return Payload.of(game.view(state, viewer));
        }

        @Override
        public boolean couldWin(int seat) {
            return !(game instanceof JudgesTimeouts) || ((JudgesTimeouts<S>) game).couldWin(state, seat);
        }

        @Override
        public Optional<Score> score() {
            return game instanceof HasScores && status instanceof Status.Over over && over.winner() != null
                    ? Optional.of(((HasScores<S>) game).score(state, over.winner()))
                    : Optional.empty();
        }
    }
}
