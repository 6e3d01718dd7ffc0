package dev.parlour.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.protocol.Payload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Shows that the guide's games of many seats pass the contract, and that each check for such games can fail. */
class TableContractTest {
    private abstract static class LockersContract extends GameContract {
        LockersContract(Lockers game) {
            super(game);
        }

        @Override
        protected List<Lockers.Put> sampleMoves(Payload view, int seat, RandomGenerator random) {
            return List.of(new Lockers.Put(random.nextInt(100)));
        }

        @Override
        protected Object withOtherSecrets(Object state, int seat, Dice dice) {
            Map<Object, Object> changed = new HashMap<>((Map<?, ?>) state);
            changed.replaceAll((owner, number) -> owner.equals(seat) ? number : dice.roll(100));
            return changed;
        }
    }

    @Nested
    class ATable extends GameContract {
        ATable() {
            super(new HighCard());
        }
    }

    @Nested
    class AWorld extends LockersContract {
        AWorld() {
            super(new Lockers());
        }
    }

    @Test
    void catchesAFaultAtOneNumberOfSeats() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    Status ranking(List<Integer> scores) {
                        return super.ranking(scores.size() == 3 ? List.of(1, 2) : scores);
                    }
                })::randomPlaythroughsEnd,
                ", 3 seats");
    }

    @Test
    void catchesAnEmptyRangeOfSeats() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public int minSeats(Options options) {
                        return 5;
                    }
                })::randomPlaythroughsEnd,
                "from 5 to 4 players");
    }

    @Test
    void catchesAWinnerWithNoSeat() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    Status ranking(List<Integer> scores) {
                        return Status.won(3, "won");
                    }
                })::randomPlaythroughsEnd,
                "gives the win to seat 3");
    }

    @Test
    void catchesPartnersInDifferentPlaces() {
        assertFails(
                contract(new HighCard.Pairs() {
                    @Override
                    Status ranking(List<Integer> scores) {
                        return Status.byScore(scores, "points");
                    }
                })::randomPlaythroughsEnd,
                "Partners must share a place");
    }

    @Test
    void catchesAMisaddressedEventOfAMove() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public Step<State> play(State state, int seat, Play move, Dice dice) {
                        return Step.to(state, Addressed.to(2, move));
                    }
                })::randomPlaythroughsEnd,
                "addressed the event play to seat 2, but its seats are 0 to 1");
    }

    @Test
    void catchesAMisaddressedEventOfTheStart() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public List<Addressed> startEvents(State first) {
                        return List.of(Addressed.to(-1, new Play(1)));
                    }
                })::randomPlaythroughsEnd,
                "to seat -1");
    }

    @Test
    void catchesARefusedTimer() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public Step<State> onTimer(State state, String name, Dice dice) {
                        return Step.refuse("no", "No.");
                    }
                })::everyTimerForfeitJoinAndLeaveIsAccepted,
                "may not refuse Timer");
    }

    @Test
    void catchesTwoTimersOfOneName() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public List<Timer> timers(State state) {
                        return Collections.nCopies(2, super.timers(state).get(0));
                    }
                })::randomPlaythroughsEnd,
                "same name");
    }

    @Test
    void catchesAForfeitedSeatThatIsToMove() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public Step<State> onForfeit(State state, int seat, Dice dice) {
                        return Step.to(state);
                    }
                })::everyTimerForfeitJoinAndLeaveIsAccepted,
                "has forfeited, yet is to move");
    }

    @Test
    void catchesAForfeitedSeatThatIsNotOut() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public boolean isOut(State state, int seat) {
                        return false;
                    }
                })::everyTimerForfeitJoinAndLeaveIsAccepted,
                "isOut is false");
    }

    @Test
    void catchesASeatThatIsOutAndToMove() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public boolean isOut(State state, int seat) {
                        return seat == 1;
                    }
                })::randomPlaythroughsEnd,
                "is out, yet is to move");
    }

    @Test
    void catchesAViewThatShowsTheOthersCards() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public View view(State state, Viewer viewer) {
                        return super.view(state, new Viewer(viewer.seat(), true));
                    }
                })::aViewDoesNotChangeWithWhatItsViewerMayNotKnow,
                "The seat's view changes");
    }

    @Test
    void catchesAViewThatShowsWatchersTheCards() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public View view(State state, Viewer viewer) {
                        return super.view(state, new Viewer(viewer.seat(), viewer.seat() == null));
                    }
                })::aViewDoesNotChangeWithWhatItsViewerMayNotKnow,
                "A watcher's view changes");
    }

    @Test
    void catchesATurnThatTellsWhatTheViewHides() {
        assertFails(
                contract(new HighCard() {
                    @Override
                    public boolean hidesTurn(State state) {
                        return false;
                    }
                })::aViewDoesNotChangeWithWhatItsViewerMayNotKnow,
                "Who is to move changes");
    }

    @Test
    void catchesALeaveThatChangesTheOldState() {
        assertFails(
                contract(new Lockers() {
                    @Override
                    public Step<Map<Integer, Integer>> onLeft(Map<Integer, Integer> lockers, int seat, Dice dice) {
                        lockers.remove(seat);
                        return Step.to(lockers);
                    }
                })::everyTimerForfeitJoinAndLeaveIsAccepted,
                "changed the old state");
    }

    @Test
    void catchesALeakByTheHook() {
        assertFails(
                contract(new Lockers() {
                    @Override
                    public View view(Map<Integer, Integer> lockers, Viewer viewer) {
                        return new View(lockers.get(0));
                    }
                })::aViewDoesNotChangeWithWhatItsViewerMayNotKnow,
                "The seat's view changes");
    }

    @Test
    void theGuideQuotesTheseGames() throws IOException {
        StringBuilder sources = new StringBuilder();
        for (String name : List.of("HighCard", "Lockers", "TableContractTest")) {
            sources.append(Files.readString(Path.of("src/test/java/dev/parlour/game", name + ".java")));
        }
        String code = sources.toString().replaceAll("\\s", "");
        String guide = Files.readString(Path.of("../docs/writing-a-game.md"));
        assertThat(Pattern.compile("(?s)```java\n(.*?)```")
                        .matcher(guide.substring(guide.indexOf("## Many seats")))
                        .results()
                        .flatMap(block -> Stream.of(block.group(1).split("\n\n", -1))))
                .isNotEmpty()
                .allMatch(method -> code.contains(method.replaceAll("\\s", "")));
    }

    private static GameContract contract(Game<?, ?, ?, ?> game) {
        return game instanceof Lockers lockers ? new LockersContract(lockers) {} : new GameContract(game) {};
    }

    private static void assertFails(ThrowingCallable check, String complaint) {
        assertThatThrownBy(check).isInstanceOf(AssertionError.class).hasMessageContaining(complaint);
    }
}
