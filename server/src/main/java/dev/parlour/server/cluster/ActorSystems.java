package dev.parlour.server.cluster;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import dev.parlour.server.options.ClusterOptions;
import dev.parlour.server.transport.BadCertificateException;
import dev.parlour.server.transport.PemFiles;
import io.netty.handler.ssl.SslContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pekko.actor.Address;
import org.apache.pekko.actor.BootstrapSetup;
import org.apache.pekko.actor.setup.ActorSystemSetup;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.remote.artery.tcp.SSLEngineProviderSetup;

/** Starts Pekko for a node. */
final class ActorSystems {
    private static final String SYSTEM = "parlour";
    private static final long SPARE_FRAME_BYTES = 2 << 20;

    private ActorSystems() {}

    static Address address(ClusterOptions.Endpoint endpoint) {
        return new Address("pekko", SYSTEM, endpoint.host(), endpoint.port());
    }

    /** Listens for other nodes, and joins none yet. */
    static ActorSystem<Void> start(ClusterOptions options, int largestMessage)
            throws IOException, BadCertificateException {
        ClusterOptions.Endpoint own = Objects.requireNonNull(options.address);
        ActorSystemSetup setup = ActorSystemSetup.empty();
        boolean secure = false;
        if (options.certificate != null && options.key != null && options.authority != null) {
            List<SslContext> ends =
                    new PemFiles(options.certificate, options.key, "--cluster-").loadMutual(options.authority);
            setup = setup.and(SSLEngineProviderSetup.create(system -> new MutualTls(ends.get(0), ends.get(1))));
            secure = true;
        }
        ClusterOptions.Endpoint bind = Objects.requireNonNullElse(options.bind, own);
        requireFree(bind);
        Config config = ConfigFactory.parseMap(Map.of(
                        "pekko.cluster.roles",
                        List.of(ClusterMembers.ROLE + options.node(), ClusterMembers.HEARTBEAT_ROLE),
                        "pekko.remote.artery.canonical.hostname",
                        own.host(),
                        "pekko.remote.artery.canonical.port",
                        own.port(),
                        "pekko.remote.artery.bind.hostname",
                        bind.host(),
                        "pekko.remote.artery.bind.port",
                        bind.port(),
                        "pekko.remote.artery.transport",
                        secure ? "tls-tcp" : "tcp",
                        // A client's message travels as a string, whose escapes may double it.
                        "pekko.remote.artery.advanced.maximum-frame-size",
                        2L * largestMessage + SPARE_FRAME_BYTES))
                .withFallback(ConfigFactory.parseResources(ActorSystems.class.getClassLoader(), "cluster.conf"));
        return ActorSystem.create(
                Behaviors.empty(), SYSTEM, setup.and(BootstrapSetup.create(ConfigFactory.load(config))));
    }

    /** Checks that the port is free, because Pekko would report a busy one in pages of stack traces. */
    private static void requireFree(ClusterOptions.Endpoint own) throws IOException {
        try (ServerSocket probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(InetAddress.getByName(own.host()), own.port()));
        } catch (IOException e) {
            throw new IOException(
                    "Cannot listen for other nodes on %s (%s). Check --cluster.".formatted(own, e.getMessage()), e);
        }
    }
}
