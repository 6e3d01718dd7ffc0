package dev.parlour.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.game.RaceGame.Add;
import dev.parlour.game.RaceGame.Options;
import dev.parlour.game.RaceGame.Total;
import dev.parlour.game.RaceGame.Track;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Shows that sound games pass the contract, and that each check catches the fault that it is for. */
class GameContractTest {
    private abstract static class RaceContract extends GameContract {
        RaceContract(Game<?, ?, ?, ?> game) {
            super(game);
        }

        @Override
        protected List<? extends Record> sampleMoves(Payload view, int seat, RandomGenerator random) {
            return List.of(new Add(1), new Add(2), new Add(7));
        }
    }

    private static class Endless extends RaceGame {
        @Override
        public Status status(AtomicInteger total) {
            return Status.toMove(0, 1);
        }
    }

    @Nested
    class ASoundGame extends RaceContract {
        ASoundGame() {
            super(new RaceGame());
        }
    }

    @Nested
    class AWorldWithNoEndAndNoBots extends RaceContract {
        AWorldWithNoEndAndNoBots() {
            super(new Endless());
        }

        @Override
        protected boolean ends() {
            return false;
        }
    }

    @Test
    void playsUnderEveryEnumValueAndTheOptionsSupplied() {
        Set<Options> tried = new HashSet<>();
        RaceGame race = new RaceGame() {
            @Override
            public AtomicInteger start(Setup<Options> setup) {
                tried.add(setup.options());
                return super.start(setup);
            }
        };
        new RaceContract(race) {
            @Override
            protected List<Options> moreOptions() {
                return List.of(new Options(Track.FLAT, 5));
            }
        }.randomPlaythroughsEnd();
        assertThat(tried)
                .containsExactlyInAnyOrder(
                        new Options(Track.FLAT, 0), new Options(Track.UP_HILL, 0), new Options(Track.FLAT, 5));
    }

    @Test
    void catchesAGameThatNeverEnds() {
        assertFails(contract(new Endless())::randomPlaythroughsEnd, "has not ended after 2000 moves");
    }

    @Test
    void catchesAnUndeclaredEventOnlyInAGameThatDeclaresSome() {
        contract(announcing(List.of())).randomPlaythroughsEnd();
        contract(announcing(List.of(RaceGame.Add.class))).randomPlaythroughsEnd();
        assertFails(
                contract(announcing(List.of(RaceGame.Total.class)))::randomPlaythroughsEnd, "events() does not list");
    }

    private static RaceGame announcing(List<Class<?>> declared) {
        return new RaceGame() {
            @Override
            public List<Class<?>> events() {
                return declared;
            }

            @Override
            public Step<AtomicInteger> play(AtomicInteger total, int seat, Add move, Dice dice) {
                return Step.to(new AtomicInteger(total.get() + 1), move);
            }
        };
    }

    @Test
    void catchesAGameThatWaitsForNobody() {
        RaceGame stuck = new RaceGame() {
            @Override
            public Status status(AtomicInteger total) {
                return Status.toMove();
            }
        };
        assertFails(contract(stuck)::randomPlaythroughsEnd, "nobody may move");
    }

    @Test
    void asksForSampleMovesWhenThereAreNoBots() {
        assertFails(new GameContract(new RaceGame()) {}::randomPlaythroughsEnd, "sampleMoves must offer");
    }

    @Test
    void namesTheOptionsSeedAndMovesOfACrash() {
        RaceGame crashing = new RaceGame() {
            @Override
            public Step<AtomicInteger> play(AtomicInteger total, int seat, Add move, Dice dice) {
                if (total.get() > 10) {
                    throw new IllegalStateException("out of breath");
                }
                return super.play(total, seat, move, dice);
            }
        };
        assertThatThrownBy(contract(crashing)::randomPlaythroughsEnd)
                .hasMessageContainingAll("out of breath", "game race {\"track\":\"flat\"", "then tried, seat")
                .message()
                .containsPattern("seed [0-9a-f]{64}")
                .containsPattern("move 1, seat [01]: \\{\"kind\":\"add\",\"amount\":[12]}");
    }

    @Test
    void catchesChanceThatDoesNotComeFromTheDice() {
        RaceGame moody = new RaceGame() {
            private int mood;

            @Override
            public Step<AtomicInteger> play(AtomicInteger total, int seat, Add move, Dice dice) {
                return Step.to(new AtomicInteger(total.get() + 1), new Total(mood++));
            }
        };
        assertFails(contract(moody)::theSameSeedAndMovesGiveTheSameStates, "A replay differs at move 1");
    }

    @Test
    void catchesARefusalThatChangesTheState() {
        RaceGame careless = new RaceGame() {
            @Override
            Step<AtomicInteger> refuse(AtomicInteger total) {
                total.incrementAndGet();
                return super.refuse(total);
            }
        };
        assertFails(contract(careless)::aRefusalChangesNothing, "changed the state");
    }

    @Test
    void catchesARefusalThatChangesWhatNoViewShows() {
        RaceGame secretive = new RaceGame() {
            @Override
            Step<AtomicInteger> refuse(AtomicInteger total) {
                total.addAndGet(2);
                return super.refuse(total);
            }

            @Override
            public Total view(AtomicInteger total, Viewer viewer) {
                return new Total(0);
            }
        };
        assertFails(contract(secretive)::aRefusalChangesNothing, "A replay differs");
    }

    @Test
    void catchesARefusalWithNoMessage() {
        RaceGame curt = new RaceGame() {
            @Override
            Step<AtomicInteger> refuse(AtomicInteger total) {
                return Step.refuse("no", "");
            }
        };
        assertFails(contract(curt)::aRefusalChangesNothing, "needs a reason in snake_case and a message");
    }

    @Test
    void catchesABotThatCheatsAtOneLevel() {
        class Cheating extends RaceGame implements HasBots<Options, Add, Total> {
            @Override
            public Bot<Add, Total> bot(Level level, Options options, RandomGenerator random) {
                return (view, seat, budget) -> new Add(level == Level.HARD ? 3 : 1);
            }
        }
        GameContract contract = new GameContract(new Cheating()) {};
        assertThatCode(contract::randomPlaythroughsEnd).doesNotThrowAnyException();
        assertFails(contract::botsMakeOnlyLegalMoves, "The HARD bot made an illegal move: Add 1 or 2.");
    }

    private static final class Listing extends RaceGame implements ListsMoves<Add, Total> {
        private final List<Add> late;

        Listing(Add... late) {
            this.late = List.of(late);
        }

        @Override
        public List<Add> legalMoves(Total view, int seat) {
            return view.total() < 10 ? List.of(new Add(1)) : late;
        }
    }

    @Test
    void catchesAListedMoveThatIsRefused() {
        assertThatThrownBy(contract(new Listing(new Add(1), new Add(3)))::everyListedMoveIsAccepted)
                .hasMessageContainingAll("legalMoves was refused: Add 1 or 2.", "move 1, seat", "\"amount\":3")
                .message()
                .containsPattern("seed [0-9a-f]{64}");
    }

    @Test
    void catchesASeatThatMayMoveAndHasNoMoveListed() {
        assertFails(contract(new Listing())::everyListedMoveIsAccepted, "legalMoves lists nothing");
    }

    @Test
    void catchesASnapshotThatLosesSomething() {
        class Forgetful extends RaceGame implements Ticks<AtomicInteger> {
            @Override
            public int ticksPerSecond(AtomicInteger total) {
                return 1;
            }

            @Override
            public AtomicInteger tick(AtomicInteger total) {
                return new AtomicInteger(total.get() + 1);
            }

            @Override
            public String snapshot(AtomicInteger total) {
                return String.valueOf(total.get() % 10);
            }

            @Override
            public AtomicInteger restore(String snapshot) {
                return new AtomicInteger(Integer.parseInt(snapshot));
            }
        }
        assertFails(contract(new Forgetful())::aSnapshotRestoresAGameThatTicks, "A restored snapshot differs");
    }

    /** Each reading adds to the text, so it never comes back as it was sent. */
    record Drifting(String text) {
        Drifting {
            text += "!";
        }
    }

    /** A game of one move, whose options, move and view are whatever a test needs. */
    private abstract static class OneMove<O, M, V> implements Game<O, Boolean, M, V> {
        private final O options;
        private final V view;

        OneMove(O options, V view) {
            this.options = options;
            this.view = view;
        }

        @Override
        public About about() {
            return new About("one-move", "One move", "Move once.");
        }

        @Override
        public O defaults() {
            return options;
        }

        @Override
        public Boolean start(Setup<O> setup) {
            return false;
        }

        @Override
        public Status status(Boolean moved) {
            return moved ? Status.drawn("moved") : Status.toMove(0);
        }

        @Override
        public Step<Boolean> play(Boolean moved, int seat, M move, Dice dice) {
            return Step.to(true);
        }

        @Override
        public V view(Boolean moved, Viewer viewer) {
            return view;
        }
    }

    @Test
    void catchesOptionsThatDoNotSurviveJson() {
        var game = new OneMove<Drifting, Add, Total>(new Drifting(""), new Total(0)) {};
        assertFails(contract(game)::optionsMovesAndViewsSurviveJson, "Drifting changed on its way through JSON");
    }

    @Test
    void catchesAViewThatDoesNotSurviveJson() {
        var game = new OneMove<Total, Add, Drifting>(new Total(0), new Drifting("")) {};
        assertFails(contract(game)::optionsMovesAndViewsSurviveJson, "Drifting changed on its way through JSON");
    }

    @Test
    void catchesAMoveThatDoesNotSurviveJson() {
        GameContract contract = new GameContract(new OneMove<Total, Drifting, Total>(new Total(0), new Total(0)) {}) {
            @Override
            protected List<Drifting> sampleMoves(Payload view, int seat, RandomGenerator random) {
                return List.of(new Drifting(""));
            }
        };
        assertFails(contract::optionsMovesAndViewsSurviveJson, "A move changed on its way through JSON");
    }

    private static GameContract contract(Game<?, ?, ?, ?> game) {
        return new RaceContract(game) {};
    }

    private static void assertFails(ThrowingCallable check, String complaint) {
        assertThatThrownBy(check).isInstanceOf(AssertionError.class).hasMessageContaining(complaint);
    }
}
