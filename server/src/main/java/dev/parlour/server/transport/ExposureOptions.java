package dev.parlour.server.transport;

import io.netty.handler.ipfilter.IpSubnetFilterRule;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of {@code serve} for a server that strangers can reach. */
public final class ExposureOptions {
    @Option(
            names = "--trusted-proxy",
            paramLabel = "ADDRESS",
            split = "[,\\s]+",
            splitSynopsisLabel = ",",
            converter = Network.class,
            description = "Address or range, like 10.0.0.0/8, of a proxy whose X-Forwarded-For is believed.")
    List<IpSubnetFilterRule> proxies = new ArrayList<>();

    public Exposure open() {
        return new Exposure(new TrustedProxies(List.copyOf(proxies)));
    }

    static final class Network implements ITypeConverter<IpSubnetFilterRule> {
        @Override
        public IpSubnetFilterRule convert(String text) {
            return TrustedProxies.network(text)
                    .orElseThrow(() -> new TypeConversionException(
                            "'" + text + "' is not an IP address, or a range like 10.0.0.0/8"));
        }
    }
}
