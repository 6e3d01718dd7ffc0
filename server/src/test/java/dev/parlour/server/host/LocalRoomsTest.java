package dev.parlour.server.host;

import static dev.parlour.server.testing.CountingGame.add;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.options.LimitOptions;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.room.Timeouts;
import dev.parlour.server.testing.CountingGame;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.RecordingPeer;
import dev.parlour.server.testing.Schedulers;
import dev.parlour.server.testing.TableGame;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalRoomsTest {
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final Executor loop = tasks::add;
    private final ManualTime time = new ManualTime();
    private final HeldJournal journal = new HeldJournal();
    private final Random random = new Random(1);
    private final RecordingPeer anne = new RecordingPeer("Anne");
    private final RecordingPeer jack = new RecordingPeer("Jack");
    private final List<RecordingPeer> bots = new ArrayList<>();
    private final LocalRooms rooms = new LocalRooms(
            new HostServices(
                    new Catalog(List.of(new CountingGame(), new TableGame.WithStandIns())),
                    journal,
                    time,
                    new Timeouts(Duration.ofSeconds(60), Duration.ofMinutes(10)),
                    () -> Seed.draw(random),
                    (bot, rules, all) -> newBot(bot),
                    Schedulers.forRooms(Runnable::run),
                    new RoomCapacity(new LimitOptions(), false),
                    rematch -> {},
                    news -> {}),
            () -> loop);

    private void then(Runnable event) {
        event.run();
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
    }

    private RecordingPeer newBot(SeatedPlayer seated) {
        RecordingPeer bot = new RecordingPeer(seated.player());
        bots.add(bot);
        return bot;
    }

    private CompletableFuture<Void> say(RecordingPeer who, ClientMessage.ToRoom message) {
        CompletableFuture<Void> done = rooms.submit(message.room(), new RoomCommand.Request(who.caller(0), message));
        then(() -> {});
        return done;
    }

    private CompletableFuture<Void> adds(RecordingPeer who, int amount, int turn) {
        return say(who, new ClientMessage.Move(who.room().room(), add(amount), turn));
    }

    private void startATable() {
        GameTerms terms = new GameTerms("stand-ins", 1, Payload.of(new TableGame.Options(3, 3, false, 0)), null, false);
        List<RoomSpec.Place> places = List.of(place(0, anne), place(1, jack), place(2, new RecordingPeer("Mary")));
        then(() -> rooms.open(RoomSpec.ofInvite("key", terms, false, places)));
        then(journal::succeed);
    }

    private void open(String key) {
        GameTerms terms = new GameTerms("tally", 1, Payload.of(new CountingGame.Options(2)), null, true);
        then(() -> rooms.open(RoomSpec.ofInvite(key, terms, false, List.of(place(0, anne), place(1, jack)))));
    }

    private static RoomSpec.Place place(int seat, RecordingPeer who) {
        return new RoomSpec.Place(seat, who.visitor().seatedIn(Rules.of(new CountingGame())), who, null);
    }

    private void start() {
        open("key");
        then(journal::succeed);
    }

    private CompletableFuture<Void> anneAdds(int amount) {
        return adds(anne, amount, 0);
    }

    private static int total(RecordingPeer seenBy) {
        return seenBy.update().view().as(CountingGame.State.class).total();
    }

    private static ErrorCode refusal(CompletableFuture<?> done) {
        return done.handle((nothing, failure) -> ((Refusal) failure).code()).getNow(null);
    }

    @Test
    void nobodyHearsOfAMoveUntilItIsCommittedNotEvenByAsking() {
        start();
        anneAdds(5);
        then(() -> rooms.tell(anne.update().room(), new RoomCommand.Join(jack.caller(0), jack.visitor())));
        assertThat(List.of(total(anne), total(jack))).containsOnly(0);

        then(journal::succeed);

        assertThat(List.of(total(anne), total(jack))).containsOnly(5);
    }

    @Test
    void aMoveWhoseCommitFailedIsNeverShownAndCanBeMadeAgain() {
        start();
        CompletableFuture<Void> first = anneAdds(5);
        then(journal::fail);
        assertThat(List.of(refusal(first), refusal(anneAdds(5)))).containsOnly(ErrorCode.UNAVAILABLE);

        then(() -> time.advance(Duration.ofSeconds(1)));
        assertThat(total(jack)).isZero();
        anneAdds(7);
        then(journal::succeed);

        assertThat(total(jack)).isEqualTo(7);
    }

    @Test
    void aFailedCommitThatHadSucceededIsAppliedOnce() {
        start();
        anneAdds(5);
        then(journal::storeButReportFailure);
        then(() -> time.advance(Duration.ofSeconds(1)));

        assertThat(anneAdds(5)).isCompleted();
        assertThat(List.of(total(anne), total(jack))).containsOnly(5);
        assertThat(anne.all(ServerMessage.Failure.class)).isEmpty();
    }

    @Test
    void aCreationThatStallsAndIsTriedAgainMakesOneRoom() {
        open("key");
        open("key");
        then(journal::storeButReportFailure);
        then(() -> time.advance(Duration.ofSeconds(1)));
        open("key");

        assertThat(journal.rooms).hasSize(1);
        assertThat(jack.rooms).isEqualTo(journal.rooms.keySet());
        assertThat(jack.update().seq()).isEqualTo(1);
    }

    @Test
    void aCodeThatAnotherRoomHasIsPassedOver() {
        start();
        String code = anne.update().room();
        open("other key");
        then(journal::succeed);
        String otherCode = anne.update().room();
        then(() -> time.advance(Duration.ofHours(1)));
        then(journal::succeed);
        then(journal::succeed);
        then(() -> time.advance(Duration.ofHours(1)));
        journal.rooms.put(otherCode, journal.rooms.get(code));

        open("other key");
        then(journal::succeed);

        assertThat(anne.update().room()).isNotIn(code, otherCode);
    }

    @Test
    void aFinishedRoomLeavesMemoryAndComesBackForWhoeverAsks() {
        start();
        String code = anne.update().room();
        anneAdds(100);
        then(journal::succeed);
        then(() -> List.of(anne, jack).forEach(peer -> rooms.tell(code, new RoomCommand.Gone(peer))));
        assertThat(rooms.size()).isZero();

        RecordingPeer again = new RecordingPeer("Jack");
        then(() -> rooms.tell(code, new RoomCommand.Join(again.caller(0), again.visitor())));

        assertThat(again.update().result().winner()).isZero();
    }

    @Test
    void askingForARoomThatNeverExistedLeavesNothingBehind() {
        CompletableFuture<Void> done = rooms.submit("AAAAAAAA", new RoomCommand.Join(anne.caller(0), anne.visitor()));
        then(() -> {});

        assertThat(refusal(done)).isEqualTo(ErrorCode.NO_SUCH_ROOM);
        assertThat(rooms.size()).isZero();
    }

    @Test
    void stepsBehindACommitShareTheNextAndAreShownInOrder() {
        start();
        List<CompletableFuture<Void>> moves = List.of(adds(anne, 1, 0), adds(jack, 2, 0), adds(anne, 4, 1));
        assertThat(journal.inFlight())
                .singleElement()
                .matches(commit -> commit.entries().size() == 1);

        then(journal::succeed);
        assertThat(moves).extracting(CompletableFuture::isDone).containsExactly(true, false, false);
        assertThat(total(jack)).isEqualTo(1);
        assertThat(journal.inFlight())
                .singleElement()
                .matches(commit -> commit.entries().size() == 2);

        then(journal::succeed);
        assertThat(jack.all(ServerMessage.Update.class))
                .extracting(update -> update.view().as(CountingGame.State.class).total())
                .containsExactly(0, 1, 3, 7);
    }

    @Test
    void aRoomRunsOnly64StepsAheadOfTheStore() {
        start();
        for (int move = 0; move < 65; move++) {
            adds(move % 2 == 0 ? anne : jack, 1, move / 2);
        }

        then(journal::succeed);
        assertThat(journal.inFlight().get(0).entries()).hasSize(63);
        then(journal::succeed);
        then(journal::succeed);
        assertThat(total(jack)).isEqualTo(65);
    }

    @Test
    void aRoomRunsOnlyHalfASecondAheadOfTheStore() {
        start();
        adds(anne, 1, 0);
        adds(jack, 1, 0);
        then(() -> time.advance(Duration.ofMillis(501)));
        adds(anne, 1, 1);

        then(journal::succeed);

        assertThat(journal.inFlight().get(0).entries()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailedCommitTakesTheStepsBehindItAndEachRetryCountsOnce(boolean wasStored) {
        start();
        List<CompletableFuture<Void>> moves = List.of(adds(anne, 1, 0), adds(jack, 2, 0));

        then(wasStored ? journal::storeButReportFailure : journal::fail);
        assertThat(moves).extracting(LocalRoomsTest::refusal).containsOnly(ErrorCode.UNAVAILABLE);
        assertThat(journal.inFlight()).isEmpty();
        then(() -> time.advance(Duration.ofSeconds(1)));
        assertThat(total(jack)).isEqualTo(wasStored ? 1 : 0);

        adds(anne, 1, 0);
        adds(jack, 2, 0);
        while (!journal.inFlight().isEmpty()) {
            then(journal::succeed);
        }
        assertThat(total(anne)).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aResignationWhoseCommitFailedCostsTheSeatOnlyIfItWasStored(boolean wasStored) {
        startATable();
        say(anne, new ClientMessage.Resign(anne.room().room()));

        then(wasStored ? journal::storeButReportFailure : journal::fail);
        then(() -> time.advance(Duration.ofSeconds(1)));

        assertThat(anne.room().seat()).isEqualTo(wasStored ? null : 0);
        assertThat(bots).filteredOn(bot -> !bot.rooms.isEmpty()).hasSize(wasStored ? 1 : 0);
    }
}
