package dev.parlour.server.address;

import io.netty.util.NetUtil;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A web page's origin, in lower case and with an explicit port. */
public record Origin(String scheme, String host, int port) {
    public static final Origin ANY = new Origin("*", "*", 0);

    /** {@link java.net.URI} finds no host in a name with an underscore, which browsers accept. */
    private static final Pattern FORM =
            Pattern.compile("([a-z][a-z0-9+.-]*)://([\\w.-]+|\\[[0-9a-f:.]+])(?::(\\d{1,5}))?/?");

    public static Optional<Origin> parse(String text) {
        Matcher parts = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        int usualPort = parts.group(1).equals("https") ? 443 : 80;
        int port = parts.group(3) == null ? usualPort : Integer.parseInt(parts.group(3));
        return Optional.of(new Origin(parts.group(1), parts.group(2), port));
    }

    /** Compares with a {@code Host} header. The scheme is ignored, since a proxy may have terminated TLS. */
    public boolean matchesHost(String authority) {
        return parse(scheme + "://" + authority.strip()).filter(this::equals).isPresent();
    }

    /** Says whether the host is a domain name, which its owner can point at any address. */
    public boolean needsDns() {
        return !(host.equals("localhost")
                || host.endsWith(".localhost")
                || NetUtil.createByteArrayFromIpAddressString(host) != null);
    }
}
