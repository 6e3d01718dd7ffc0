package dev.parlour.server.address;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The proxies whose {@code X-Forwarded-For} header is trusted. No DNS lookup is ever made. */
public record TrustedProxies(List<IpSubnetFilterRule> networks) {
    private static final Pattern NETWORK = Pattern.compile("([^/]+)(?:/(\\d{1,3}))?");
    private static final Pattern WITH_PORT = Pattern.compile("(\\[.+]|[\\d.]+):\\d+");

    /** Reads an address, or a range such as {@code 10.0.0.0/8}. */
    public static Optional<IpSubnetFilterRule> parseNetwork(String text) {
        Matcher parts = NETWORK.matcher(text.strip());
        InetAddress address = parts.matches() ? NetUtil.createInetAddressFromIpAddressString(parts.group(1)) : null;
        if (address == null) {
            return Optional.empty();
        }
        int bits = address.getAddress().length * Byte.SIZE;
        int prefix = parts.group(2) == null ? bits : Integer.parseInt(parts.group(2));
        return prefix > bits
                ? Optional.empty()
                : Optional.of(new IpSubnetFilterRule(address, prefix, IpFilterRuleType.ACCEPT));
    }

    public boolean contains(InetAddress address) {
        return networks.stream().anyMatch(network -> network.matches(new InetSocketAddress(address, 0)));
    }

    /**
     * Finds the client in the {@code X-Forwarded-For} lines of a trusted peer. Each proxy appends the address that it
     * saw, so the client is the rightmost untrusted hop, and anything left of that may be forged.
     */
    public Optional<InetAddress> client(InetAddress peer, List<String> forwardedFor) {
        if (forwardedFor.isEmpty() || !contains(peer)) {
            return Optional.empty();
        }
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        InetAddress client = peer;
        for (int i = hops.length - 1; i >= 0 && contains(client); i--) {
            InetAddress hop = address(hops[i].strip());
            if (hop == null) {
                break;
            }
            client = hop;
        }
        return Optional.of(client);
    }

    private static @Nullable InetAddress address(String hop) {
        Matcher withPort = WITH_PORT.matcher(hop);
        return NetUtil.createInetAddressFromIpAddressString(withPort.matches() ? withPort.group(1) : hop);
    }
}
