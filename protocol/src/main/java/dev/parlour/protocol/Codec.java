package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reads and writes the protocol's JSON. Reading is strict about types and required fields, ignores unknown fields, and
 * reports every fault as a {@link BadJsonException}. Enums are written in {@code snake_case}.
 */
public final class Codec {
    /** The protocol version that {@code hello} names. */
    public static final int PROTOCOL = 1;

    private static final String TYPE = "type";
    private static final int USUAL_LENGTH = 800;

    private record Wire(
            String type,
            @Nullable RequestId id,
            @Nullable RequestId re,
            @JsonUnwrapped Object fields) {
        Wire(Object message, @Nullable RequestId id, @Nullable RequestId re) {
            this(SealedTypes.nameOf(message.getClass()), id, re, message);
        }
    }

    private static final ObjectWriter WIRE = Json.MAPPER.writerFor(Wire.class);

    private Codec() {}

    /** Writes a request. */
    public static String encode(ClientMessage message, @Nullable RequestId id) {
        return write(new Wire(message, id, null));
    }

    /** Writes a server's message, as the answer to {@code re} if that is given. */
    public static String encode(ServerMessage message, @Nullable RequestId re) {
        JsonShape shape = JsonShape.of(message);
        if (shape.kind() != JsonShape.Kind.RECORD) {
            return write(new Wire(message, null, re));
        }
        StringBuilder text = new StringBuilder(USUAL_LENGTH).append("{\"type\":\"");
        text.append(SealedTypes.nameOf(message.getClass())).append('"');
        if (re != null) {
            text.append(",\"re\":").append(re);
        }
        new JsonWriter(text).members(message, shape.members(), 1);
        return text.toString();
    }

    /** Writes a server's message as UTF-8, with no copy between. The stream stays open. */
    public static void encode(ServerMessage message, @Nullable RequestId re, OutputStream out) {
        WIRE.writeValue(out, new Wire(message, null, re));
    }

    /** Reads a request. */
    public static Envelope<ClientMessage> decodeClient(String text) {
        return request(Json.object(() -> Json.MAPPER.readTree(text)));
    }

    static Envelope<ClientMessage> request(JsonNode json) {
        ClientMessage usual = usualRequest(json);
        JsonNode id = json.path("id");
        return usual != null && (id.isMissingNode() || id.isInt())
                ? new Envelope<>(usual, id.isInt() ? new RequestId(id) : null)
                : open(json, "id", ClientMessage.class);
    }

    /** Takes a well-formed move or input from its tree, where binding it would copy the game's part of the tree. */
    private static @Nullable ClientMessage usualRequest(JsonNode json) {
        String type = json.path(TYPE).stringValue("");
        boolean isMove = "move".equals(type);
        JsonNode room = json.path("room");
        JsonNode number = json.path(isMove ? "turn" : "n");
        if (!(isMove || "input".equals(type))
                || !(json.path(type) instanceof ObjectNode payload)
                || !room.isString()
                || !(number.isInt() || number.isMissingNode())) {
            return null;
        }
        return isMove
                ? new ClientMessage.Move(
                        room.stringValue(), Payload.read(payload), number.isInt() ? number.intValue() : null)
                : new ClientMessage.Input(
                        room.stringValue(), Payload.read(payload), number.isInt() ? number.longValue() : null);
    }

    /** Reads a server's message, or nothing if its type is from a later release. */
    public static Optional<Envelope<ServerMessage>> decodeServer(String text) {
        return decodeServer(Json.object(() -> Json.MAPPER.readTree(text)));
    }

    static Optional<Envelope<ServerMessage>> decodeServer(JsonNode json) {
        JsonNode type = json.path(TYPE);
        return type.isString() && !variants(ServerMessage.class).containsKey(type.stringValue())
                ? Optional.empty()
                : Optional.of(open(json, "re", ServerMessage.class));
    }

    /** Writes any record by the protocol's conventions. */
    public static String write(Object value) {
        return JsonWriter.write(value);
    }

    /** Reads any record by the protocol's conventions. */
    public static <T> T read(String text, Class<T> type) {
        return Json.bind(Json.object(() -> Json.MAPPER.readTree(text)), type);
    }

    /** Gives an enum constant as the wire spells it. */
    public static String word(Enum<?> constant) {
        return Json.MAPPER.valueToTree(constant).asString();
    }

    /** Gives the records of a sealed interface, or a lone record, each by its {@code type} or {@code kind}. */
    public static Map<String, Class<?>> variants(Class<?> family) {
        return SealedTypes.of(family);
    }

    /** Gives the classes with which {@code type} fills in the type parameters of {@code generic}. */
    public static List<Class<?>> typeArguments(Class<?> type, Class<?> generic) {
        JavaType[] arguments =
                Json.MAPPER.getTypeFactory().findTypeParameters(Json.MAPPER.constructType(type), generic);
        return Arrays.stream(arguments).<Class<?>>map(JavaType::getRawClass).toList();
    }

    private static <T> Envelope<T> open(JsonNode json, String idField, Class<T> family) {
        RequestId id = null;
        try {
            id = json.hasNonNull(idField) ? id(json.path(idField)) : null;
            return new Envelope<>(SealedTypes.bind(json, TYPE, family), id);
        } catch (BadJsonException e) {
            JsonNode type = json.path(TYPE);
            throw new BadJsonException(
                    e.getMessage(), id, type.isString() && type.stringValue().equals("input"));
        }
    }

    private static RequestId id(JsonNode json) {
        if (json.isNumber() || (json.isString() && json.stringValue().length() <= RequestId.MAX_LENGTH)) {
            return new RequestId(json);
        }
        throw new BadJsonException(
                "\"id\" must be a number, or a string of at most " + RequestId.MAX_LENGTH + " characters.");
    }
}
