package dev.parlour.server;

import dev.parlour.server.admin.AdminRoutes;
import dev.parlour.server.admin.AdminService;
import dev.parlour.server.admin.AdminToken;
import dev.parlour.server.metrics.Metrics;
import dev.parlour.server.metrics.MetricsServer;
import dev.parlour.server.options.ServeOptions;
import dev.parlour.server.web.WebRequest;
import dev.parlour.server.web.WebResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sets up the operator's endpoints: the metrics, and the routes of {@code parlour admin}. */
final class OperatorEndpoints implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(OperatorEndpoints.class);

    private final Metrics metrics;
    private final Executor metricsPool;
    private final AdminRoutes admin;
    private final @Nullable MetricsServer metricsServer;

    OperatorEndpoints(
            ServeOptions options,
            Metrics metrics,
            Executor metricsPool,
            AdminService adminService,
            Executor adminPool) {
        this.metrics = metrics;
        this.metricsPool = metricsPool;
        admin = new AdminRoutes(token(options), adminService, adminPool);
        Integer port = options.operator.metricsPort;
        metricsServer = port == null ? null : listen(options.operator.metricsBind, port);
    }

    /** Answers {@code /metrics}, or a route under {@code /api/admin}. */
    CompletableFuture<WebResponse> answer(WebRequest request) {
        if (request.path().get(0).equals("api")) {
            return admin.answer(request);
        }
        return metricsServer == null
                ? CompletableFuture.supplyAsync(
                        () -> new WebResponse(200, Metrics.MEDIA_TYPE, metrics.scrape()), metricsPool)
                : CompletableFuture.completedFuture(WebResponse.notFound("The metrics have a port of their own."));
    }

    private static @Nullable AdminToken token(ServeOptions options) {
        Path file = options.adminTokenFile().orElse(null);
        try {
            return file == null ? null : AdminToken.loadOrCreate(file, new SecureRandom());
        } catch (IOException e) {
            throw new CannotStartException(String.valueOf(e.getMessage()), e);
        }
    }

    private MetricsServer listen(String bind, int port) {
        try {
            MetricsServer opened =
                    new MetricsServer(new InetSocketAddress(InetAddress.getByName(bind), port), metrics, metricsPool);
            LOG.info("Metrics are served on {} port {}", bind, opened.port());
            return opened;
        } catch (IOException e) {
            throw new CannotStartException(
                    "Cannot serve metrics on %s port %d (%s). Check --metrics-bind and --metrics-port."
                            .formatted(bind, port, e.getMessage()),
                    e);
        }
    }

    @Override
    public void close() {
        if (metricsServer != null) {
            metricsServer.close();
        }
    }
}
