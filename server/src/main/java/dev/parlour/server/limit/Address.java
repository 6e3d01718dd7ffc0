package dev.parlour.server.limit;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.nio.ByteBuffer;

/** Whom a limit is held against: an IPv4 address, or the /64 of an IPv6 one, since one household has all of that. */
record Address(boolean v6, long bits) {
    static Address of(InetAddress address) {
        ByteBuffer bytes = ByteBuffer.wrap(address.getAddress());
        return address instanceof Inet6Address
                ? new Address(true, bytes.getLong())
                : new Address(false, bytes.getInt());
    }
}
