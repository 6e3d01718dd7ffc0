package dev.parlour.server.options;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of {@code serve} that make it a node of a cluster. */
public final class ClusterOptions {
    /** Where a node listens for the others. An IPv6 address keeps its brackets. */
    public record Endpoint(String host, int port) {
        @Override
        public String toString() {
            return host + ":" + port;
        }
    }

    @Option(
            names = "--cluster",
            paramLabel = "HOST:PORT",
            converter = EndpointConverter.class,
            description = "Be a node of a cluster, which the others reach at this address. It needs --db.")
    public @Nullable Endpoint address;

    @Option(
            names = "--cluster-bind",
            paramLabel = "HOST:PORT",
            converter = EndpointConverter.class,
            description = "Listen for the other nodes here, if --cluster is an address that is forwarded.")
    public @Nullable Endpoint bind;

    @Option(
            names = "--seeds",
            paramLabel = "HOST:PORT",
            split = "[,\\s]+",
            splitSynopsisLabel = ",",
            converter = EndpointConverter.class,
            description = "Nodes to join by, as their --cluster spells them. The first founds a new cluster.")
    public List<Endpoint> seeds = new ArrayList<>();

    @Option(
            names = "--cluster-cert",
            paramLabel = "FILE",
            description = "Use mutual TLS between nodes, with this PEM certificate.")
    public @Nullable Path certificate;

    @Option(names = "--cluster-key", paramLabel = "FILE", description = "That certificate's PEM key.")
    public @Nullable Path key;

    @Option(
            names = "--cluster-ca",
            paramLabel = "FILE",
            description = "The authority that signs the nodes' certificates, and no others.")
    public @Nullable Path authority;

    private @Nullable String node;

    public boolean isGiven() {
        return address != null;
    }

    /** Returns a name for this node that is different after each restart. */
    public String node() {
        if (node == null) {
            node = address + "/" + HexFormat.of().toHexDigits(new SecureRandom().nextInt());
        }
        return node;
    }

    /** Says what is wrong with these options taken together, if anything. */
    public Optional<String> conflict(boolean hasPostgres) {
        long files =
                Stream.of(certificate, key, authority).filter(Objects::nonNull).count();
        if (address == null) {
            return seeds.isEmpty() && bind == null && files == 0
                    ? Optional.empty()
                    : Optional.of(
                            "--seeds and the --cluster- options need --cluster HOST:PORT, this node's own address.");
        }
        if (Set.of("0.0.0.0", "[::]").contains(address.host())) {
            return Optional.of(
                    "--cluster is the address at which other nodes reach this one. To listen on all, add --cluster-bind.");
        }
        if (!hasPostgres) {
            return Optional.of("--cluster needs PostgreSQL: give every node the same --db.");
        }
        if (seeds.isEmpty()) {
            return Optional.of("--cluster needs --seeds: the addresses of two or three nodes, the same on each.");
        }
        return files % 3 == 0
                ? Optional.empty()
                : Optional.of("Give all of --cluster-cert, --cluster-key and --cluster-ca, or none.");
    }

    static final class EndpointConverter implements ITypeConverter<Endpoint> {
        private static final Pattern FORM = Pattern.compile("([a-z0-9.-]+|\\[[0-9a-f:.]+]):(\\d{1,5})");

        @Override
        public Endpoint convert(String text) {
            Matcher parts = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
            int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
            if (port < 1 || port > 65_535) {
                throw new TypeConversionException("'" + text + "' is not a host and a port, like 10.0.0.1:7355");
            }
            return new Endpoint(parts.group(1), port);
        }
    }
}
