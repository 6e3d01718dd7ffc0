package dev.parlour.server.transport;

import io.netty.buffer.ByteBuf;

/**
 * Parses a WebSocket frame's length, so that {@link InboundFlowControl} can apply the limits before the payload is
 * buffered. Netty's decoder reveals a frame only once it is whole, and remains the one to validate it.
 */
final class FrameHeader {
    private static final int FINAL = 0x80;
    private static final int CONTROL = 0x08;
    private static final int MASKED = 0x80;
    private static final int MASK_BYTES = 4;
    private static final int TWO_BYTES_FOLLOW = 126;

    private int read;
    private int size = 2;
    private int flags;
    private boolean masked;
    private long length;

    /** Reads bytes, without consuming them, until the length is known. Returns how many it read. */
    int scan(ByteBuf bytes) {
        int scanned = 0;
        while (!isComplete() && scanned < bytes.readableBytes()) {
            accept(bytes.getUnsignedByte(bytes.readerIndex() + scanned++));
        }
        return scanned;
    }

    private void accept(int octet) {
        if (read == 0) {
            flags = octet;
        } else if (read == 1) {
            masked = (octet & MASKED) != 0;
            length = octet & ~MASKED;
            if (length >= TWO_BYTES_FOLLOW) {
                size += length == TWO_BYTES_FOLLOW ? Short.BYTES : Long.BYTES;
                length = 0;
            }
        } else {
            length = Math.min(length, Integer.MAX_VALUE) << Byte.SIZE | octet; // The cap prevents an overflow.
        }
        read++;
    }

    boolean isComplete() {
        return read == size;
    }

    boolean isControl() {
        return (flags & CONTROL) != 0;
    }

    boolean endsMessage() {
        return !isControl() && (flags & FINAL) != 0;
    }

    long length() {
        return length;
    }

    /** Returns the bytes of the frame that follow its length. */
    long rest() {
        return length + (masked ? MASK_BYTES : 0);
    }
}
