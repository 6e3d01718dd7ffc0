package dev.parlour.game;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Shows that games which tick pass the contract, and that each check for such games can fail. */
class RealTimeContractTest {
    /** A race on {@link Ticks}, which nobody may enter until ticks have brought the total to 5. */
    private static class RollingStart extends RaceGame implements Ticks<AtomicInteger> {
        @Override
        public Status status(AtomicInteger total) {
            return total.get() < 5 ? Status.toMove() : super.status(total);
        }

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
            return total.toString();
        }

        @Override
        public AtomicInteger restore(String snapshot) {
            return new AtomicInteger(Integer.parseInt(snapshot));
        }
    }

    private static class RaceContract extends GameContract {
        RaceContract(RollingStart game) {
            super(game);
        }

        @Override
        protected List<RaceGame.Add> sampleMoves(Payload view, int seat, RandomGenerator random) {
            return List.of(new RaceGame.Add(1), new RaceGame.Add(7));
        }
    }

    @Nested
    class ARealTimeGame extends GameContract {
        ARealTimeGame() {
            super(new Sprint());
        }
    }

    @Nested
    class AGameOfTicksWithACountdown extends RaceContract {
        AGameOfTicksWithACountdown() {
            super(new RollingStart());
        }
    }

    @Test
    void catchesAMatchThatNeverEnds() {
        GameContract contract = new GameContract(new Sprint()) {
            @Override
            protected Record baseOptions() {
                return new Sprint.Options(Integer.MAX_VALUE);
            }

            @Override
            protected int maxTicks() {
                return 100;
            }
        };
        assertFails(contract::randomPlaythroughsEnd, "has not ended after 100 ticks");
    }

    @Test
    void catchesACountdownThatDoesNotTick() {
        Sprint stuck = new Sprint() {
            @Override
            public int ticksPerSecond(Track track) {
                return 0;
            }
        };
        assertFails(contract(stuck)::randomPlaythroughsEnd, "it does not tick");
    }

    @Test
    void catchesATickWhoseChanceIsNotFromTheDice() {
        Sprint moody = new Sprint() {
            private int mood;

            @Override
            public Step<Track> tick(Track track, List<Input<Push>> inputs, Dice dice) {
                return super.tick(track, inputs, () -> mood++ / 7);
            }
        };
        assertFails(contract(moody)::theSameSeedAndMovesGiveTheSameStates, "A replay differs");
    }

    @Test
    void catchesATickThatRefusesASecondInputOfASeat() {
        Sprint strict = new Sprint() {
            @Override
            public Step<Track> tick(Track track, List<Input<Push>> inputs, Dice dice) {
                return inputs.stream().map(Input::seat).distinct().count() < inputs.size()
                        ? Step.refuse("twice", "Push once.")
                        : super.tick(track, inputs, dice);
            }
        };
        assertFails(contract(strict)::aTickTakesAnyInputsAndLeavesTheOldStateAlone, "may not refuse a tick");
    }

    @Test
    void catchesATickThatChangesTheOldState() {
        RollingStart careless = new RollingStart() {
            @Override
            public AtomicInteger tick(AtomicInteger total) {
                return new AtomicInteger(total.incrementAndGet());
            }
        };
        assertFails(new RaceContract(careless)::aTickTakesAnyInputsAndLeavesTheOldStateAlone, "changed the old state");
    }

    @Test
    void catchesAListedInputThatBreaksATick() {
        class Listing extends Sprint implements ListsMoves<Sprint.Push, Sprint.Track> {
            @Override
            public List<Push> legalMoves(Track view, int seat) {
                return List.of(new Push(0, "Rest"));
            }

            @Override
            public Step<Track> tick(Track track, List<Input<Push>> inputs, Dice dice) {
                inputs.forEach(each -> dice.roll(each.input().strength()));
                return super.tick(track, inputs, dice);
            }
        }
        assertFails(contract(new Listing())::everyListedMoveIsAccepted, "at least one side");
    }

    @Test
    void catchesAForfeitInMidMatchThatLeavesTheSeatIn() {
        Sprint lenient = new Sprint() {
            @Override
            public Step<Track> onForfeit(Track track, int seat, Dice dice) {
                return track.tick() > COUNTDOWN ? Step.to(track) : super.onForfeit(track, seat, dice);
            }
        };
        assertFails(contract(lenient)::everyTimerForfeitJoinAndLeaveIsAccepted, "has forfeited, yet is to move");
    }

    @Test
    void catchesAStateThatLosesSomethingAsJson() {
        Sprint forgetful = new Sprint() {
            /** The class of a list is not in its JSON, so a restored state has lost it. */
            @Override
            public Track view(Track track, Viewer viewer) {
                return new Track(track.runners() instanceof CopyOnWriteArrayList ? 1 : 0, 0, track.runners());
            }

            @Override
            public Step<Track> tick(Track track, List<Input<Push>> inputs, Dice dice) {
                Track next = ((Step.Accepted<Track>) super.tick(track, inputs, dice)).state();
                return Step.to(new Track(next.goal(), next.tick(), new CopyOnWriteArrayList<>(next.runners())));
            }
        };
        assertFails(contract(forgetful)::aSnapshotRestoresAGameThatTicks, "A restored snapshot differs");
    }

    @Test
    void catchesABotWhoseInputIsTooLong() {
        Sprint wordy = new Sprint() {
            @Override
            public Bot<Push, Track> bot(Level level, Options options, RandomGenerator random) {
                return (view, seat, budget) -> new Push(1, "Go".repeat(200));
            }
        };
        assertFails(contract(wordy)::botsMakeOnlyLegalMoves, "input is too long");
    }

    private static GameContract contract(Sprint game) {
        return new GameContract(game) {};
    }

    private static void assertFails(ThrowingCallable check, String complaint) {
        assertThatThrownBy(check).isInstanceOf(AssertionError.class).hasMessageContaining(complaint);
    }
}
