package dev.parlour.server.address;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.nio.ByteBuffer;

/** The key for per-address limits: an IPv4 address, or an IPv6 /64, since one household has a whole /64. */
public record Address(boolean v6, long bits) {
    /** Stands for the server itself, when its bots, its alarms or its operator ask for something. No client has it. */
    public static final Address SERVER = new Address(false, Long.MAX_VALUE);

    public static Address of(InetAddress address) {
        ByteBuffer bytes = ByteBuffer.wrap(address.getAddress());
        return address instanceof Inet6Address
                ? new Address(true, bytes.getLong())
                : new Address(false, bytes.getInt());
    }
}
