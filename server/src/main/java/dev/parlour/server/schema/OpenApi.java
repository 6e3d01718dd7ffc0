package dev.parlour.server.schema;

import static dev.parlour.server.schema.SchemaConventions.node;
import static dev.parlour.server.schema.SchemaConventions.ofType;

import com.github.victools.jsonschema.generator.SchemaBuilder;
import dev.parlour.protocol.Codec;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Writes the OpenAPI 3.1 description of the HTTP routes, with schemas generated from their records. */
public final class OpenApi {
    private static final String ADMIN_TOKEN = "adminToken";
    private static final String INTRODUCTION = """
            The HTTP routes of a Parlour server. Games are played over the WebSocket at `/ws`; `/api/schema` describes \
            its messages, and each game's options, moves and views. Dates are milliseconds since 1970. Every GET also \
            answers HEAD. Any other path outside `/api` belongs to the web page.""";

    private final SchemaBuilder records = SchemaConventions.builder("", Set.of());
    private final ObjectNode paths = node();

    private OpenApi() {}

    /** Each map has its operations by id. Those of the admin need its token. */
    public static String of(Map<String, Operation> open, Map<String, Operation> admin) {
        OpenApi api = new OpenApi();
        open.forEach((id, operation) -> api.add(id, "public", operation).putArray("security"));
        admin.forEach((id, operation) -> api.add(
                        id, "admin", operation.fails(401, "`bad_token`: the admin token is wrong or missing."))
                .putArray("security")
                .addObject()
                .putArray(ADMIN_TOKEN));
        return api.document().toPrettyString();
    }

    private ObjectNode document() {
        ObjectNode document = node().put("openapi", "3.1.0");
        document.putObject("info")
                .put("title", "Parlour")
                .put("version", String.valueOf(Codec.PROTOCOL))
                .put("description", INTRODUCTION);
        document.putArray("servers").addObject().put("url", "/");
        document.putArray("tags")
                .add(node().put("name", "public").put("description", "For anyone."))
                .add(node().put("name", "admin")
                        .put("description", "For the operator's back end. A server with no admin token answers 404."));
        document.set("paths", paths);
        ObjectNode components = document.putObject("components");
        components.set("schemas", records.collectDefinitions("components/schemas"));
        components
                .putObject("securitySchemes")
                .putObject(ADMIN_TOKEN)
                .put("type", "http")
                .put("scheme", "bearer")
                .put("description", "The text of `admin-token` in the data folder, or of `--admin-token-file`.");
        return document;
    }

    private ObjectNode add(String id, String tag, Operation operation) {
        ObjectNode described = paths.withObjectProperty(operation.path())
                .putObject(operation.method().toLowerCase(Locale.ROOT))
                .put("operationId", id)
                .put("summary", operation.summary());
        described.putArray("tags").add(tag);
        for (Parameter parameter : operation.parameters()) {
            boolean inPath = operation.path().contains("{" + parameter.name() + "}");
            described.withArrayProperty("parameters").add(parameter(parameter, inPath));
        }
        if (operation.body() != null) {
            described
                    .putObject("requestBody")
                    .put("required", true)
                    .set("content", content(Operation.JSON, operation.body()));
        }
        ObjectNode responses = described.putObject("responses");
        operation
                .fails(429, "`rate_limited`: this address has made too many requests.")
                .responses()
                .forEach(response -> responses.set(String.valueOf(response.status()), response(response)));
        responses.set(
                "default",
                response(new Operation.Response(
                        0,
                        "Another error, such as 503 `unavailable`, after which to try again.",
                        Operation.JSON,
                        Problem.class)));
        return described;
    }

    private static ObjectNode parameter(Parameter parameter, boolean inPath) {
        ObjectNode schema = switch (parameter.kind()) {
            case REQUIRED_TEXT, OPTIONAL_TEXT -> ofType("string");
            case NUMBER -> ofType("integer");
            case PAIRS -> ofType("object").set("additionalProperties", ofType("string"));
        };
        Parameter.Range range = parameter.range();
        if (range != null) {
            schema.put("minimum", range.min()).put("maximum", range.max()).put("default", range.fallback());
        }
        return node().put("name", parameter.name())
                .put("in", inPath ? "path" : "query")
                .put("description", parameter.description())
                .put("required", parameter.kind() == Parameter.Kind.REQUIRED_TEXT)
                .set("schema", schema);
    }

    private ObjectNode response(Operation.Response response) {
        ObjectNode described = node().put("description", response.description());
        String mediaType = response.mediaType();
        return mediaType == null ? described : described.set("content", content(mediaType, response.type()));
    }

    private ObjectNode content(String mediaType, @Nullable Class<?> type) {
        ObjectNode content = node();
        ObjectNode media = content.putObject(mediaType);
        if (type != null) {
            media.set("schema", schema(type));
        } else if (mediaType.equals(Operation.JSON)) {
            media.set("schema", SchemaConventions.anyObject());
        } else if (mediaType.startsWith("text/")) {
            media.set("schema", ofType("string"));
        }
        return content;
    }

    private ObjectNode schema(Class<?> type) {
        return type.isArray()
                ? ofType("array").set("items", schema(type.getComponentType()))
                : records.createSchemaReference(type);
    }
}
