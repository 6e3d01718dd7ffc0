package dev.parlour.server.cluster;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import java.io.NotSerializableException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.apache.pekko.serialization.SerializerWithStringManifest;

/** Serializes a {@link NodeMessage} as JSON. Pekko creates it by its name in {@code cluster.conf}. */
public final class NodeMessageSerializer extends SerializerWithStringManifest {
    private static final int IDENTIFIER = 7355;
    private static final Map<String, Class<?>> KINDS = Codec.variants(NodeMessage.class);

    @Override
    public int identifier() {
        return IDENTIFIER;
    }

    @Override
    public String manifest(Object message) {
        return Payload.ofKind(message).kind();
    }

    @Override
    public byte[] toBinary(Object message) {
        return Codec.write(message).getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public Object fromBinary(byte[] bytes, String manifest) throws NotSerializableException {
        Class<?> kind = KINDS.get(manifest);
        if (kind == null) {
            // The message is from a later release. This exception makes Pekko skip it.
            throw new NotSerializableException(manifest);
        }
        return Codec.read(new String(bytes, StandardCharsets.UTF_8), kind);
    }
}
