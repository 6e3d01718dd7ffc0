package dev.parlour.server.transport;

import dev.parlour.protocol.Codec;
import dev.parlour.server.message.OutgoingMessage;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufOutputStream;
import io.netty.buffer.Unpooled;

/** Writes a message as a whole WebSocket frame. Netty's encoder would copy the text once more, into a buffer of its own. */
final class TextFrameWriter {
    private static final int FINAL_TEXT = 0x81;
    private static final int LONGEST_HEADER = 10;
    private static final int LONGEST_IN_ONE_BYTE = 125;
    private static final int TWO_BYTES_FOLLOW = 126;
    private static final int EIGHT_BYTES_FOLLOW = 127;
    private static final int USUAL_SIZE = 1024;

    /** Longer text is not copied, so that a crowd which is slow to read it holds it once. */
    private static final int LONGEST_COPIED = 4096;

    private TextFrameWriter() {}

    static ByteBuf encode(OutgoingMessage message, ByteBufAllocator allocator) {
        ByteBuf frame = allocator.ioBuffer(USUAL_SIZE).writerIndex(LONGEST_HEADER);
        try {
            Codec.encode(message.message(), message.re(), new ByteBufOutputStream(frame));
            return withHeader(frame, frame.writerIndex() - LONGEST_HEADER);
        } catch (RuntimeException e) {
            frame.release();
            throw e;
        }
    }

    static ByteBuf wrap(byte[] text, ByteBufAllocator allocator) {
        boolean copied = text.length <= LONGEST_COPIED;
        ByteBuf frame = allocator.ioBuffer(LONGEST_HEADER + (copied ? text.length : 0));
        withHeader(frame.writerIndex(LONGEST_HEADER), text.length);
        return copied ? frame.writeBytes(text) : Unpooled.wrappedBuffer(frame, Unpooled.wrappedBuffer(text));
    }

    /** Puts the header just before where the text begins. */
    private static ByteBuf withHeader(ByteBuf frame, int length) {
        int start;
        if (length <= LONGEST_IN_ONE_BYTE) {
            start = LONGEST_HEADER - 2;
            frame.setByte(start + 1, length);
        } else if (length <= Character.MAX_VALUE) {
            start = LONGEST_HEADER - 2 - Short.BYTES;
            frame.setByte(start + 1, TWO_BYTES_FOLLOW).setShort(start + 2, length);
        } else {
            start = 0;
            frame.setByte(1, EIGHT_BYTES_FOLLOW).setLong(2, length);
        }
        return frame.setByte(start, FINAL_TEXT).readerIndex(start);
    }
}
