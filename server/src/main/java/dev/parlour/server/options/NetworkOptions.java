package dev.parlour.server.options;

import dev.parlour.server.address.Origin;
import dev.parlour.server.address.TrustedProxies;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of {@code serve} for a public server: TLS, allowed origins and trusted proxies. */
public final class NetworkOptions {
    private static final String SEPARATOR = "[,\\s]+";

    @Option(
            names = "--tls-cert",
            paramLabel = "FILE",
            description = "Serve https and wss with this PEM certificate, followed by its issuers.")
    public @Nullable Path certificate;

    @Option(names = "--tls-key", paramLabel = "FILE", description = "The certificate's PEM key, with no passphrase.")
    public @Nullable Path key;

    @Option(
            names = "--allow-origin",
            paramLabel = "ORIGIN",
            split = SEPARATOR,
            splitSynopsisLabel = ",",
            converter = OriginConverter.class,
            description =
                    "A site whose pages may connect and read the public routes, like https://example.org, or * for all.")
    public List<Origin> origins = new ArrayList<>();

    @Option(
            names = "--trusted-proxy",
            paramLabel = "ADDRESS",
            split = SEPARATOR,
            splitSynopsisLabel = ",",
            converter = NetworkConverter.class,
            description = "Address or range, like 10.0.0.0/8, of a proxy whose X-Forwarded-For is believed.")
    public List<IpSubnetFilterRule> proxies = new ArrayList<>();

    public boolean usesTls() {
        return certificate != null;
    }

    static final class OriginConverter implements ITypeConverter<Origin> {
        @Override
        public Origin convert(String text) {
            return text.equals("*")
                    ? Origin.ANY
                    : Origin.parse(text)
                            .orElseThrow(() -> new TypeConversionException(
                                    "'" + text + "' is not an origin like https://example.org, with no path"));
        }
    }

    static final class NetworkConverter implements ITypeConverter<IpSubnetFilterRule> {
        @Override
        public IpSubnetFilterRule convert(String text) {
            return TrustedProxies.parseNetwork(text)
                    .orElseThrow(() -> new TypeConversionException(
                            "'" + text + "' is not an IP address, or a range like 10.0.0.0/8"));
        }
    }
}
