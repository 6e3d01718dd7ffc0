package dev.parlour.server;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.plugin.Plugins;
import dev.parlour.protocol.TimeLimits;
import dev.parlour.server.account.Accounts;
import dev.parlour.server.account.LoginPolicy;
import dev.parlour.server.account.PasswordHasher;
import dev.parlour.server.account.TextValidator;
import dev.parlour.server.admin.AdminService;
import dev.parlour.server.bots.BotPool;
import dev.parlour.server.challenge.ChallengeInbox;
import dev.parlour.server.challenge.ChallengeSender;
import dev.parlour.server.cluster.ClusterDeployment;
import dev.parlour.server.deployment.Deployment;
import dev.parlour.server.deployment.DeploymentServices;
import dev.parlour.server.deployment.LocalDeployment;
import dev.parlour.server.director.Director;
import dev.parlour.server.director.DirectorServices;
import dev.parlour.server.director.TournamentCreator;
import dev.parlour.server.director.TournamentModeration;
import dev.parlour.server.director.Tournaments;
import dev.parlour.server.host.HistoryReader;
import dev.parlour.server.host.HostServices;
import dev.parlour.server.host.RoomCapacity;
import dev.parlour.server.limit.FairScheduler;
import dev.parlour.server.limit.Limits;
import dev.parlour.server.metrics.Metrics;
import dev.parlour.server.options.ServeOptions;
import dev.parlour.server.results.Webhook;
import dev.parlour.server.room.RoomChangeNotification;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.session.SessionServices;
import dev.parlour.server.store.ChatRetention;
import dev.parlour.server.store.Database;
import dev.parlour.server.store.GuestExpiry;
import dev.parlour.server.store.PlayerStore;
import dev.parlour.server.store.PublicQueries;
import dev.parlour.server.store.SqlEngine;
import dev.parlour.server.store.TimedJournal;
import dev.parlour.server.store.TournamentGames;
import dev.parlour.server.store.TournamentStore;
import dev.parlour.server.time.SystemTime;
import dev.parlour.server.time.TimeSource;
import dev.parlour.server.time.Uptime;
import dev.parlour.server.transport.BadCertificateException;
import dev.parlour.server.transport.EventLoops;
import dev.parlour.server.transport.ServerListener;
import dev.parlour.server.web.HttpRoutes;
import dev.parlour.server.web.ReplayService;
import dev.parlour.server.web.SchemaDocument;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A running server. Its constructor is the one place where the parts are wired together. */
public final class Server implements AutoCloseable {
    private final ServeOptions options;
    private final Deque<Runnable> shutdownSteps;
    private final Metrics metrics = new Metrics();
    private final Database database;
    private final RoomCapacity capacity;
    private final Deployment deployment;
    private final Director director;
    private final Tournaments tournaments;
    private final ServerListener listener;
    private final CompletableFuture<String> lost;

    private Server(ServeOptions options, Catalog catalog, TimeSource realTime, Deque<Runnable> shutdownSteps) {
        this.options = options;
        this.shutdownSteps = shutdownSteps;
        SecureRandom random = new SecureRandom();
        EventLoops loops = new EventLoops();
        shutdownSteps.push(metrics::close);
        shutdownSteps.push(loops::close);

        Uptime time = new Uptime(realTime);
        database = Database.open(engine(), time);
        shutdownSteps.push(database::close);
        capacity = new RoomCapacity(options.limits, options.noRateLimits);
        Limits limits = new Limits(options.limits, options.noRateLimits, realTime);
        TextValidator textValidator = new TextValidator(options.limits.maxName, options.limits.maxChat);
        FairScheduler scheduler = scheduler(limits);
        PasswordHasher passwords =
                new PasswordHasher(scheduler, options.limits.passwordQueue, metrics.waitRecorder("password"));
        Accounts accounts =
                new Accounts(new PlayerStore(database), passwords, textValidator, random, loginPolicy(realTime));

        deployment = deployment(
                new DeploymentServices(
                        hostServices(catalog, time, random, scheduler),
                        database,
                        time,
                        accounts.onlinePlayers(),
                        random,
                        metrics::recordQueueWait),
                loops);
        lost = deployment.lost().applyToEither(database.replaced(), reason -> reason);
        DirectorServices directing = directorServices(catalog, time);
        director = new Director(directing);
        shutdownSteps.push(director::close);
        tournaments = new Tournaments(
                director, new TournamentCreator(directing, textValidator, options.limits, options.noRateLimits));
        HttpRoutes routes = httpRoutes(catalog, accounts, scheduler, time, realTime);
        Webhook webhook = startWebhook(realTime);
        listener = listen(
                loops,
                new SessionServices(
                        catalog,
                        accounts,
                        deployment.matchmaker(),
                        deployment.rooms(),
                        historyReader(catalog, scheduler, realTime),
                        new ChallengeSender(database, accounts, deployment.rooms(), random, options.noRateLimits),
                        new ChallengeInbox(database, deployment.rooms(), time),
                        tournaments,
                        time,
                        metrics,
                        limits,
                        textValidator,
                        deployment.onlinePlayers(),
                        new TimeLimits(options.grace, options.idle)),
                routes);
        registerShutdown(webhook);

        measure(loops);
        new GuestExpiry(database, Duration.ofDays(options.timeouts.guestDays)).start();
        new ChatRetention(database).start();
        deployment.start();
        director.start();
    }

    private HttpRoutes httpRoutes(
            Catalog catalog, Accounts accounts, FairScheduler scheduler, Uptime time, TimeSource realTime) {
        ReplayService replays = new ReplayService(catalog, scheduler, realTime::millis, metrics.waitRecorder("replay"));
        SchemaDocument schema = new SchemaDocument(catalog, pool("schema", 1));
        OperatorEndpoints endpoints = new OperatorEndpoints(
                options,
                metrics,
                pool("metrics", 2),
                new AdminService(
                        database,
                        catalog,
                        accounts,
                        deployment.rooms(),
                        deployment.onlinePlayers(),
                        new TournamentModeration(director),
                        time),
                pool("admin", 2));
        shutdownSteps.push(endpoints::close);
        return new HttpRoutes(
                catalog,
                new PublicQueries(database),
                tournaments,
                deployment.matchmaker()::waiting,
                replays,
                schema,
                deployment::readiness,
                endpoints::answer);
    }

    /** The last step to be pushed is the first to run. */
    private void registerShutdown(Webhook webhook) {
        shutdownSteps.push(listener::close);
        shutdownSteps.push(database::close);
        shutdownSteps.push(webhook::close);
        shutdownSteps.push(() -> deployment.leave(listener::drain));
        shutdownSteps.push(listener::announceRestart);
    }

    private LoginPolicy loginPolicy(TimeSource realTime) {
        try {
            LoginPolicy policy = LoginPolicy.of(options.login, realTime, pool("login", 2));
            shutdownSteps.push(policy::close);
            return policy;
        } catch (IOException e) {
            throw new CannotStartException(String.valueOf(e.getMessage()), e);
        }
    }

    /** It must start before any game can end, since at first it posts only the games that end from then on. */
    private Webhook startWebhook(TimeSource realTime) {
        try {
            Webhook webhook = Webhook.start(options.webhook, database, realTime, metrics);
            shutdownSteps.push(webhook::close); // In case the rest of the start fails.
            return webhook;
        } catch (IOException e) {
            throw new CannotStartException(String.valueOf(e.getMessage()), e);
        }
    }

    private SqlEngine engine() {
        if (options.db == null) {
            return options.folder().map(SqlEngine::inFolder).orElseGet(SqlEngine::inMemory);
        }
        return SqlEngine.postgres(
                options.db, options.cluster.isGiven() ? options.cluster.node() : SqlEngine.STANDALONE);
    }

    /** There is a worker for each core, and one that the scheduler keeps for quick jobs. */
    private FairScheduler scheduler(Limits limits) {
        int workers = Runtime.getRuntime().availableProcessors() + 1;
        return new FairScheduler(pool("worker", workers), workers, limits);
    }

    private DirectorServices directorServices(Catalog catalog, TimeSource time) {
        return new DirectorServices(
                new TournamentStore(database),
                new TournamentGames(database),
                catalog,
                deployment.rooms(),
                time,
                pool("director", 3),
                metrics::recordPairing);
    }

    private HistoryReader historyReader(Catalog catalog, FairScheduler scheduler, TimeSource realTime) {
        return new HistoryReader(catalog, database, scheduler, realTime::millis, metrics.waitRecorder("history"));
    }

    private HostServices hostServices(Catalog catalog, TimeSource time, SecureRandom random, FairScheduler scheduler) {
        int spareCores = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        BotPool bots = new BotPool(
                pool("bot", spareCores),
                pool("steering", spareCores),
                spareCores,
                time,
                Duration.ofMillis(options.botDelay),
                new SplittableRandom());
        return new HostServices(
                catalog,
                new TimedJournal(database.journal(), metrics),
                time,
                options.roomTimeouts(),
                () -> Seed.draw(random),
                bots::createBot,
                HostServices.workQueue(scheduler, metrics.waitRecorder("labour")),
                capacity,
                this::rematch,
                this::tell);
    }

    private Deployment deployment(DeploymentServices services, EventLoops loops) {
        if (!options.cluster.isGiven()) {
            return LocalDeployment.on(services, loops::nearest);
        }
        try {
            Deployment node = new ClusterDeployment(options.cluster, services, options.limits.largestMessage());
            shutdownSteps.push(() -> node.leave(() -> {})); // In case the rest of the start fails.
            return node;
        } catch (IOException | BadCertificateException e) {
            throw new CannotStartException(String.valueOf(e.getMessage()), e);
        }
    }

    private void measure(EventLoops loops) {
        loops.reportLag(metrics::recordLoopLag);
        metrics.gauge("parlour.connections", "Open connections", listener::connections);
        metrics.gauge("parlour.rooms", "Rooms in memory", capacity::rooms);
        metrics.gauge("parlour.tournaments", "Tournaments in memory", director::size);
        metrics.gauge("parlour.store.up", "1 while the store takes writes", () -> database.isUp() ? 1 : 0);
    }

    /**
     * Starts a server in this process, with the flags of {@code serve}.
     *
     * @throws CannotStartException with one line of advice
     * @throws dev.parlour.server.store.CannotOpenStoreException likewise, if the store is at fault
     * @throws dev.parlour.plugin.BadPluginException likewise, if a plugin is
     */
    public static Server start(String... flags) {
        return start(ServeOptions.parse(Map.of(), flags));
    }

    /** Starts a server with the caller's games and clock, as tests do. */
    public static Server start(Catalog catalog, TimeSource time, String... flags) {
        return start(ServeOptions.parse(Map.of(), flags), catalog, time, new ArrayDeque<>());
    }

    static Server start(ServeOptions options) {
        return start(options, Plugins.catalog(options.plugins));
    }

    /** Starts a server on the system's clock, with those of the installed games that its options pick. */
    public static Server start(ServeOptions options, Catalog installed) {
        SystemTime time = new SystemTime(new DefaultThreadFactory("alarm", true));
        Deque<Runnable> shutdownSteps = new ArrayDeque<>();
        shutdownSteps.push(time::close);
        return start(options, installed, time, shutdownSteps);
    }

    private static Server start(ServeOptions options, Catalog catalog, TimeSource time, Deque<Runnable> shutdownSteps) {
        try {
            return new Server(options, offered(catalog, options.games), time, shutdownSteps);
        } catch (RuntimeException e) {
            shutdownSteps.forEach(Runnable::run);
            throw e;
        }
    }

    private static Catalog offered(Catalog installed, List<String> ids) {
        List<Rules> games = ids.stream()
                .filter(id -> !id.isBlank())
                .map(id -> installed
                        .find(id)
                        .orElseThrow(() -> new CannotStartException(
                                "--games names %s, which is not installed. The games here are: %s."
                                        .formatted(id.strip(), installed.ids()))))
                .toList();
        return games.isEmpty() ? installed : installed.only(games);
    }

    private ServerListener listen(EventLoops loops, SessionServices services, HttpRoutes routes) {
        try {
            return new ServerListener(options, loops, services, routes);
        } catch (BadCertificateException e) {
            throw new CannotStartException(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            throw new ListenAddress(options.bind, options.port, options.network.usesTls()).cannotListen(e);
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
        shutdownSteps.push(pool::shutdownNow);
        return metrics.timed(name, pool);
    }

    private void tell(RoomChangeNotification activity) {
        deployment.onlinePlayers().tell(activity);
    }

    private void rematch(RoomEffects.Rematch rematch) {
        deployment.matchmaker().rematch(rematch);
    }

    public int port() {
        return listener.port();
    }

    /** Counts the rooms in memory. */
    public int rooms() {
        return capacity.rooms();
    }

    /** Completes, with the reason, if the server has been put out of its cluster or replaced by another. */
    public CompletableFuture<String> lost() {
        return lost;
    }

    /** Gives the URL at which this machine reaches the server. */
    public String url() {
        return address().localUrl();
    }

    /** Says where the server listens, and how to play on it. */
    String greeting() {
        return address().greeting(database.location());
    }

    private ListenAddress address() {
        return new ListenAddress(options.bind, port(), options.network.usesTls());
    }

    @Override
    public synchronized void close() {
        while (!shutdownSteps.isEmpty()) {
            shutdownSteps.pop().run();
        }
    }
}
