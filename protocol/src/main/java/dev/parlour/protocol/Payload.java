package dev.parlour.protocol;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A game's options, move, view or event inside a message. For the sender it holds the game's own record, which is
 * written straight to the wire. For the receiver it holds JSON until that is bound to a record type.
 */
public final class Payload {
    private static final String KIND = "kind";

    record Kinded(String kind, @JsonUnwrapped Object fields) {}

    private final Object value;

    private Payload(Object value) {
        this.value = value;
    }

    /** Wraps options or a view: a record, or anything else that is written as a JSON object. */
    public static Payload of(Object value) {
        return new Payload(value);
    }

    /** Wraps a move or an event, whose {@code kind} is its record's name with a small first letter. */
    public static Payload ofKind(Object value) {
        return new Payload(new Kinded(SealedTypes.nameOf(value.getClass()), value));
    }

    /**
     * Wraps the text of a JSON object.
     *
     * @throws BadJsonException if it is anything else
     */
    public static Payload parse(String json) {
        return new Payload(Json.object(() -> Json.MAPPER.readTree(json)));
    }

    /** Gives the number or the truth value that a typed text spells, or else the text itself. */
    public static Object scalar(String text) {
        if (text.matches("-?\\d{1,18}")) {
            return Long.valueOf(text);
        }
        if (text.matches("-?\\d*\\.\\d+")) {
            return Double.valueOf(text);
        }
        return text.matches("(?i)true|false") ? Boolean.valueOf(text) : text;
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Payload read(ObjectNode json) {
        return new Payload(json);
    }

    @JsonValue
    Object value() {
        return value;
    }

    /**
     * Binds this to a record.
     *
     * @throws BadJsonException if it does not fit
     */
    public <T> T as(Class<T> type) {
        Object held = held();
        return type.isInstance(held) ? type.cast(held) : Json.bind(json(), type);
    }

    /**
     * Binds this to the record that its {@code kind} names, among those of a sealed interface. The type may also be a
     * single record.
     *
     * @throws BadJsonException if the kind is unknown or the fields do not fit
     */
    public <T> T asOneOf(Class<T> family) {
        Object held = held();
        return family.isInstance(held) ? family.cast(held) : SealedTypes.bind(json(), KIND, family);
    }

    /**
     * Binds this to the type of {@code defaults}, which also supplies every field that this lacks.
     *
     * @throws BadJsonException if a field does not fit, or the record's constructor refuses it
     */
    public <T> T over(T defaults, Class<T> type) {
        ObjectNode merged = Json.MAPPER.valueToTree(defaults);
        json().forEachEntry((name, field) -> {
            if (!field.isNull()) {
                merged.set(name, field);
            }
        });
        return Json.bind(merged, type);
    }

    /** Gives the {@code kind} of a move or an event, or the empty string if there is none. */
    public String kind() {
        return value instanceof Kinded kinded
                ? kinded.kind()
                : json().path(KIND).asString("");
    }

    /** Gives the JSON form, for code that knows no record for it. Do not change it. */
    public JsonNode json() {
        return value instanceof JsonNode node ? node : Json.MAPPER.valueToTree(value);
    }

    private Object held() {
        return value instanceof Kinded kinded ? kinded.fields() : value;
    }

    /** Payloads are equal when their JSON is, whichever side made them. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Payload payload && canonical().equals(payload.canonical());
    }

    @Override
    public int hashCode() {
        return canonical().hashCode();
    }

    /** Goes through text, because a tree made from a record would tell a long from an equal int. */
    private JsonNode canonical() {
        return Json.MAPPER.readTree(toString());
    }

    /** Gives the JSON text. */
    @Override
    public String toString() {
        return JsonWriter.write(value);
    }
}
