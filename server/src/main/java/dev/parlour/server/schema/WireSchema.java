package dev.parlour.server.schema;

import static dev.parlour.server.schema.SchemaConventions.node;
import static dev.parlour.server.schema.SchemaConventions.ofType;

import com.github.victools.jsonschema.generator.SchemaBuilder;
import dev.parlour.match.Catalog;
import dev.parlour.match.JsonTypes;
import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.RequestId;
import dev.parlour.protocol.ServerMessage;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Lays out the document: {@code client} and {@code server}, then four definitions for each game. */
public final class WireSchema {
    private static final String DEFINITIONS = "$defs";

    private WireSchema() {}

    /** Writes the schema of the protocol and of the newest rules of each game. */
    public static String of(Catalog catalog) {
        ObjectNode schema = node().put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", "Parlour protocol, version " + Codec.PROTOCOL);
        schema.putArray("anyOf").add(reference("client")).add(reference("server"));
        ObjectNode definitions = schema.putObject(DEFINITIONS).setAll(messages());
        catalog.games().forEach(rules -> definitions.setAll(game(rules)));
        return schema.toPrettyString();
    }

    private static ObjectNode messages() {
        SchemaBuilder records = SchemaConventions.builder("", Set.of());
        ObjectNode definitions = node();
        definitions.set("client", envelope(records, ClientMessage.class, "id"));
        ObjectNode server = envelope(records, ServerMessage.class, "re");
        server.withArrayProperty("oneOf").add(patch());
        definitions.set("server", server);
        return definitions.setAll(records.collectDefinitions(DEFINITIONS));
    }

    /** A patch has no record, and the shape of its other fields depends on the update before it. */
    private static ObjectNode patch() {
        ObjectNode patch = node();
        patch.putArray("required").add("room");
        patch.putObject("properties")
                .set("room", ofType("string"))
                .putObject("type")
                .put("const", "patch");
        return patch;
    }

    private static ObjectNode envelope(SchemaBuilder records, Class<?> family, String idField) {
        ObjectNode message = oneOf(records, "type", List.of(family));
        ObjectNode id = message.withObjectProperty("properties").putObject(idField);
        id.putArray("type").add("number").add("string").add("null");
        id.put("maxLength", RequestId.MAX_LENGTH);
        return message;
    }

    private static ObjectNode game(Rules rules) {
        JsonTypes types = rules.jsonTypes();
        String prefix = rules.id() + ".";
        SchemaBuilder records = SchemaConventions.builder(prefix, Set.of(types.options()));
        ObjectNode definitions = node();
        definitions.set(prefix + "options", records.createSchemaReference(types.options()));
        definitions.set(prefix + "move", oneOf(records, "kind", List.of(types.move())));
        definitions.set(prefix + "view", records.createSchemaReference(types.view()));
        definitions.set(prefix + "event", oneOf(records, "kind", types.events()));
        return definitions.setAll(records.collectDefinitions(DEFINITIONS));
    }

    /** The tag stays out of a record's own definition, since the same record has none when a view holds it. */
    private static ObjectNode oneOf(SchemaBuilder records, String tag, List<Class<?>> families) {
        ObjectNode tagged = ofType("object");
        tagged.putArray("required").add(tag);
        tagged.putObject("properties").set(tag, ofType("string"));
        families.stream()
                .flatMap(family -> Codec.variants(family).entrySet().stream())
                .distinct()
                .forEach(member -> {
                    ArrayNode variants = tagged.withArrayProperty("oneOf");
                    ObjectNode variant = variants.addObject();
                    variant.putObject("properties").putObject(tag).put("const", member.getKey());
                    variant.putArray("allOf").add(records.createSchemaReference(member.getValue()));
                });
        return tagged;
    }

    private static ObjectNode reference(String name) {
        return node().put("$ref", "#/" + DEFINITIONS + "/" + name);
    }
}
