package dev.parlour.server;

import dev.parlour.match.Catalog;
import dev.parlour.match.Seed;
import dev.parlour.plugin.Plugins;
import dev.parlour.protocol.TimeLimits;
import dev.parlour.server.account.Accounts;
import dev.parlour.server.account.Passwords;
import dev.parlour.server.account.Texts;
import dev.parlour.server.admin.Steward;
import dev.parlour.server.bots.BotPool;
import dev.parlour.server.cluster.ClusterVenue;
import dev.parlour.server.host.Hosting;
import dev.parlour.server.host.Occupancy;
import dev.parlour.server.limit.FairScheduler;
import dev.parlour.server.limit.Limits;
import dev.parlour.server.metrics.Metrics;
import dev.parlour.server.room.Patience;
import dev.parlour.server.room.Reaction;
import dev.parlour.server.room.RoomNews;
import dev.parlour.server.session.Services;
import dev.parlour.server.store.ChatRetention;
import dev.parlour.server.store.Database;
import dev.parlour.server.store.GuestExpiry;
import dev.parlour.server.store.Players;
import dev.parlour.server.store.Records;
import dev.parlour.server.store.TimedJournal;
import dev.parlour.server.time.SystemTime;
import dev.parlour.server.time.Time;
import dev.parlour.server.time.Uptime;
import dev.parlour.server.transport.BadCertificateException;
import dev.parlour.server.transport.Listener;
import dev.parlour.server.transport.Loops;
import dev.parlour.server.venue.Fittings;
import dev.parlour.server.venue.LocalVenue;
import dev.parlour.server.venue.Venue;
import dev.parlour.server.web.Projector;
import dev.parlour.server.web.Routes;
import dev.parlour.server.web.SchemaDocument;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A running server. Its constructor is the one place where the parts meet. */
public final class Server implements AutoCloseable {
    private final Settings settings;
    private final Deque<Runnable> stops;
    private final Metrics metrics = new Metrics();
    private final Database database;
    private final Occupancy occupancy;
    private final Venue venue;
    private final Listener listener;
    private final CompletableFuture<String> lost;

    private Server(Settings settings, Catalog catalog, Time realTime, Deque<Runnable> stops) {
        this.settings = settings;
        this.stops = stops;
        SecureRandom random = new SecureRandom();
        Loops loops = new Loops();
        stops.push(metrics::close);
        stops.push(loops::close);

        Uptime time = new Uptime(realTime);
        database = Database.open(settings.engine(), time);
        stops.push(database::close);
        occupancy = new Occupancy(settings.limits, settings.noRateLimits);
        Limits limits = new Limits(settings.limits, settings.noRateLimits, realTime);
        Texts texts = new Texts(settings.limits.longestName(), settings.limits.longestChat());
        FairScheduler scheduler = scheduler(limits);
        Passwords passwords = new Passwords(scheduler, settings.limits.passwordQueue(), metrics.waits("password"));
        Accounts accounts = new Accounts(new Players(database, time), passwords, texts, random);

        venue = venue(
                new Fittings(
                        hosting(catalog, time, random, scheduler),
                        database,
                        time,
                        accounts.attendance(),
                        random,
                        metrics::leftQueue),
                loops);
        lost = venue.lost().applyToEither(database.replaced(), reason -> reason);
        Projector projector = new Projector(catalog, scheduler, realTime::millis, metrics.waits("replay"));
        SchemaDocument schema = new SchemaDocument(catalog, pool("schema", 1));
        Operating operating = new Operating(
                settings,
                metrics,
                pool("metrics", 2),
                new Steward(database, catalog, accounts, venue.rooms(), venue.roll(), time),
                pool("admin", 2));
        stops.push(operating::close);
        Routes routes = new Routes(
                catalog,
                new Records(database),
                venue.lobby()::waiting,
                projector,
                schema,
                venue::readiness,
                operating.routes());
        listener = listen(
                settings,
                loops,
                new Services(
                        catalog,
                        accounts,
                        venue.lobby(),
                        venue.rooms(),
                        time,
                        metrics,
                        limits,
                        texts,
                        venue.roll(),
                        timeLimits(settings.patience())),
                routes);
        stops.push(listener::close);

        stops.push(database::close);
        stops.push(() -> venue.leave(listener::drain));
        stops.push(listener::announceRestart);
        measure(loops);
        new GuestExpiry(database, time, Duration.ofDays(settings.upkeep.guestDays)).begin();
        new ChatRetention(database, time).begin();
        venue.begin();
    }

    private static TimeLimits timeLimits(Patience patience) {
        return new TimeLimits(
                (int) patience.grace().toSeconds(), (int) patience.idle().toSeconds());
    }

    /** There is a worker for each core, and one that the scheduler keeps for quick jobs. */
    private FairScheduler scheduler(Limits limits) {
        int workers = Runtime.getRuntime().availableProcessors() + 1;
        return new FairScheduler(pool("worker", workers), workers, limits);
    }

    private Hosting hosting(Catalog catalog, Time time, SecureRandom random, FairScheduler scheduler) {
        int spareCores = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        BotPool bots = new BotPool(pool("bot", spareCores), spareCores, time, Duration.ofMillis(settings.botDelay));
        return new Hosting(
                catalog,
                new TimedJournal(database.journal(), metrics),
                time,
                settings.patience(),
                () -> Seed.draw(random),
                bots::hire,
                Hosting.workQueue(scheduler, metrics.waits("labour")),
                occupancy,
                this::rematch,
                this::tell);
    }

    private Venue venue(Fittings fittings, Loops loops) {
        if (!settings.cluster.isGiven()) {
            return new LocalVenue(fittings, loops::nearest);
        }
        try {
            Venue node = new ClusterVenue(settings.cluster, fittings, settings.limits.largestMessage());
            stops.push(() -> node.leave(() -> {})); // In case the rest of the start fails.
            return node;
        } catch (IOException | BadCertificateException e) {
            throw new CannotStartException(String.valueOf(e.getMessage()), e);
        }
    }

    private void measure(Loops loops) {
        loops.reportLag(metrics::loopLagged);
        metrics.gauge("parlour.connections", "Open connections", listener::connections);
        metrics.gauge("parlour.rooms", "Rooms in memory", occupancy::rooms);
        metrics.gauge("parlour.store.up", "1 while the store takes writes", () -> database.isUp() ? 1 : 0);
    }

    /**
     * Starts a server in this process, with the flags of {@code serve}.
     *
     * @throws CannotStartException with one line of advice
     * @throws dev.parlour.server.store.CannotOpenException likewise, if the store is at fault
     * @throws dev.parlour.plugin.BadPluginException likewise, if a plugin is
     */
    public static Server start(String... flags) {
        return start(parse(flags));
    }

    /** Starts a server with games and a clock of the caller's own. */
    public static Server start(Catalog catalog, Time time, String... flags) {
        return start(parse(flags), catalog, time, new ArrayDeque<>());
    }

    static Server start(Settings settings) {
        Catalog catalog = Plugins.catalog(settings.plugins);
        SystemTime time = new SystemTime(new DefaultThreadFactory("alarm", true));
        Deque<Runnable> stops = new ArrayDeque<>();
        stops.push(time::close);
        return start(settings, catalog, time, stops);
    }

    private static Server start(Settings settings, Catalog catalog, Time time, Deque<Runnable> stops) {
        try {
            return new Server(settings, catalog, time, stops);
        } catch (RuntimeException e) {
            stops.forEach(Runnable::run);
            throw e;
        }
    }

    private static Settings parse(String... flags) {
        Settings settings = new Settings();
        Settings.parser(settings, Map.of()).parseArgs(flags);
        return settings;
    }

    private static Listener listen(Settings settings, Loops loops, Services services, Routes routes) {
        try {
            InetAddress bind = InetAddress.getByName(settings.bind);
            return new Listener(
                    new InetSocketAddress(bind, settings.port),
                    settings.exposure.open(bind),
                    settings.upkeep.outboxes(),
                    loops,
                    services,
                    routes);
        } catch (BadCertificateException e) {
            throw new CannotStartException(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            String advice = String.valueOf(e.getMessage()).contains("in use")
                    ? "Port %d is in use. Stop what is using it, or choose another with --port."
                            .formatted(settings.port)
                    : "Cannot listen on %s port %d (%s). Check --bind and --port."
                            .formatted(settings.bind, settings.port, e.getMessage());
            throw new CannotStartException(advice, e);
        }
    }

    private Executor pool(String name, int threads) {
        ExecutorService pool = new ThreadPoolExecutor(
                threads,
                threads,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                new DefaultThreadFactory(name, true),
                new ThreadPoolExecutor.DiscardPolicy());
        stops.push(pool::shutdownNow);
        return metrics.timed(name, pool);
    }

    private void tell(RoomNews news) {
        venue.roll().tell(news);
    }

    private void rematch(Reaction.Rematch rematch) {
        venue.lobby().rematch(rematch);
    }

    public int port() {
        return listener.port();
    }

    /** Counts the rooms in memory. */
    public int rooms() {
        return occupancy.rooms();
    }

    /** Completes, with the reason, if the server has been put out of its cluster or replaced by another. */
    public CompletableFuture<String> lost() {
        return lost;
    }

    /** Says where the server listens, and how to play on it. */
    String greeting() {
        String host = settings.bind.contains(":") ? "[" + settings.bind + "]" : settings.bind;
        String reachable = host.equals("0.0.0.0") || host.equals("[::]") ? "127.0.0.1" : host;
        String address = reachable + ":" + port();
        String scheme = settings.exposure.usesTls() ? "https://" : "http://";
        String typed = settings.exposure.usesTls() ? scheme + address : address;
        String flag = typed.equals("127.0.0.1:8080") ? "" : " --server " + typed;
        return "Parlour is listening on %s:%d and keeps its games in %s%nTo play in a browser: %s%nTo play in a terminal: ./parlour play%s%n"
                .formatted(scheme + host, port(), database.place(), scheme + address, flag);
    }

    @Override
    public synchronized void close() {
        while (!stops.isEmpty()) {
            stops.pop().run();
        }
    }
}
