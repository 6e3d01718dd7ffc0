package dev.parlour.server.host;

import dev.parlour.game.Game;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.server.bots.BotPool;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.options.LimitOptions;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.room.Timeouts;
import dev.parlour.server.room.TournamentGame;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.RecordingPeer;
import dev.parlour.server.testing.Schedulers;
import dev.parlour.server.time.Uptime;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/** Hosts and bots on the test's own thread and clock, over a store that commits at once unless the test holds it. */
final class HostFixture {
    static final Timeouts TIMEOUTS = new Timeouts(Duration.ofSeconds(20), Duration.ofSeconds(30));
    static final int BOT_DELAY = 600;

    final ManualTime time = new ManualTime();
    final HeldJournal journal = new HeldJournal();
    final LimitOptions limits = new LimitOptions();
    final Queue<Runnable> moveSearches = new ArrayDeque<>();
    final Queue<Runnable> inputSearches = new ArrayDeque<>();
    final Uptime uptime = new Uptime(time);
    boolean commits = true;
    boolean botsSteer = true;

    private final Catalog catalog;
    private final Random random = new Random(1);
    private Queue<Runnable> tasks = new ArrayDeque<>();
    private LocalRooms rooms;
    private int keys;

    HostFixture(Game<?, ?, ?, ?> game) {
        catalog = new Catalog(List.of(game));
        uptime.run();
        restart(true);
    }

    static List<RecordingPeer> people(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> new RecordingPeer("P" + n))
                .toList();
    }

    static ErrorCode refusal(CompletableFuture<?> done) {
        return done.handle((nothing, failure) -> failure == null ? null : ((Refusal) Refusal.unwrap(failure)).code())
                .getNow(null);
    }

    /** Drops all but the store, as a crash does. With {@code lifted} addresses have no shares. */
    void restart(boolean lifted) {
        tasks = new ArrayDeque<>();
        Executor loop = tasks::add;
        BotPool bots = new BotPool(
                moveSearches::add,
                inputSearches::add,
                1,
                uptime,
                Duration.ofMillis(BOT_DELAY),
                new SplittableRandom(1));
        rooms = new LocalRooms(
                new HostServices(
                        catalog,
                        journal,
                        uptime,
                        TIMEOUTS,
                        () -> Seed.draw(random),
                        bots::createBot,
                        Schedulers.forRooms(Runnable::run),
                        new RoomCapacity(limits, lifted),
                        rematch -> {},
                        news -> {}),
                () -> loop);
    }

    /** Opens a room with these people in its first seats, and so many bots after them. */
    CompletableFuture<String> open(Record options, List<RecordingPeer> people, int bots) {
        Rules rules = catalog.games().get(0);
        List<RoomSpec.Place> places = new ArrayList<>();
        people.forEach(who ->
                places.add(new RoomSpec.Place(places.size(), who.visitor().seatedIn(rules), who, null)));
        while (places.size() < people.size() + bots) {
            places.add(
                    new RoomSpec.Place(places.size(), SeatedPlayer.serverBot(Level.EASY, places.size()), null, null));
        }
        GameTerms terms = new GameTerms(rules.id(), rules.version(), rules.options(Payload.of(options)), null, false);
        CompletableFuture<String> done = rooms.open(RoomSpec.ofInvite("key " + keys++, terms, false, places));
        settle();
        return done;
    }

    /** Opens a tournament's game, and gives its code. */
    String openInTournament(Payload options, List<SeatedPlayer> players) {
        Rules rules = catalog.games().get(0);
        GameTerms terms = new GameTerms(rules.id(), rules.version(), rules.options(options), null, false);
        CompletableFuture<String> done = rooms.open(RoomSpec.ofTournament(
                "key " + keys++, terms, players, new TournamentGame("CONTEST2", "The Cup", 1, List.of())));
        settle();
        return done.join();
    }

    CompletableFuture<Void> submit(String code, RoomCommand command) {
        CompletableFuture<Void> done = rooms.submit(code, command);
        settle();
        return done;
    }

    CompletableFuture<Void> say(RecordingPeer who, ClientMessage.ToRoom message) {
        return submit(message.room(), new RoomCommand.Request(who.caller(0), message));
    }

    void join(RecordingPeer who, String code) {
        submit(code, new RoomCommand.Join(who.caller(0), who.visitor()));
    }

    /** Lets time pass a millisecond at a time, so that every alarm is punctual. */
    void pass(long millis) {
        long until = time.millis() + millis;
        while (time.millis() < until) {
            time.advance(Duration.ofMillis(1));
            settle();
        }
    }

    /** Runs what is ready. It stops once work has taken time, since a room that is behind always has more. */
    void settle() {
        long began = time.stopwatch();
        while (time.stopwatch() == began) {
            if (!tasks.isEmpty()) {
                tasks.remove().run();
            } else if (botsSteer && !inputSearches.isEmpty()) {
                inputSearches.remove().run();
            } else if (commits && !journal.inFlight().isEmpty()) {
                journal.succeed();
            } else {
                return;
            }
        }
        while (commits && !journal.inFlight().isEmpty()) {
            journal.succeed();
        }
    }
}
