package dev.parlour.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** An HTTP client that knows only a server's OpenAPI description, and holds each request and response to it. */
final class DescribedApi {
    record Endpoint(String method, String path, JsonNode operation) {
        String id() {
            return operation.path("operationId").stringValue();
        }

        boolean needsToken() {
            return !operation.path("security").isEmpty();
        }
    }

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final SchemaRegistry registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private final List<Endpoint> endpoints = new ArrayList<>();
    private final Set<String> called = new HashSet<>();
    private final int port;
    private final String token;
    private final JsonNode schemas;

    DescribedApi(JsonNode document, int port, String token) {
        this.port = port;
        this.token = token;
        document.path("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) ->
                        endpoints.add(new Endpoint(method.toUpperCase(Locale.ROOT), path, operation))));

        // The description leaves room for later fields. Today's server must send none that it lacks.
        schemas = document.at("/components/schemas").deepCopy();
        schemas.valueStream()
                .filter(schema -> schema.has("properties"))
                .forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
    }

    List<Endpoint> endpoints() {
        return endpoints;
    }

    /** Gives the ids of the operations that {@link #call} has been used for. */
    Set<String> called() {
        return called;
    }

    /** Calls an operation. The arguments are names and values in turn, where {@code body} names the request's. */
    JsonNode call(String id, int status, String... arguments) {
        Endpoint endpoint = endpoints.stream()
                .filter(each -> each.id().equals(id))
                .findAny()
                .orElseThrow();
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < arguments.length; i += 2) {
            values.put(arguments[i], arguments[i + 1]);
        }
        String body = values.getOrDefault("body", "");
        if (values.remove("body") != null) {
            assertFits(endpoint.operation().at("/requestBody/content/application~1json/schema"), parse(body));
        }
        called.add(id);
        return checked(
                endpoint, status, send(endpoint.method(), target(endpoint, values), body, endpoint.needsToken()));
    }

    HttpResponse<String> send(String method, String target, String body, boolean withToken) {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + target))
                .timeout(Duration.ofMinutes(2))
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        if (withToken) {
            request.header("Authorization", "Bearer " + token);
        }
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** Asserts that a response has this status and is as described. Gives its body, if that is JSON. */
    JsonNode checked(Endpoint endpoint, int status, HttpResponse<String> response) {
        assertThat(response.statusCode())
                .as("%s gave %s", response.uri(), response.body())
                .isEqualTo(status);
        JsonNode content = endpoint.operation().at("/responses/" + status + "/content");
        String mediaType =
                response.headers().firstValue("content-type").orElseThrow().split(";", -1)[0];
        assertThat(content.propertyNames()).as("%s %d", endpoint.id(), status).containsAnyOf(mediaType, "*/*");
        if (!mediaType.equals("application/json")) {
            return JsonMapper.shared().missingNode();
        }
        JsonNode body = parse(response.body());
        assertFits(content.path(mediaType).path("schema"), body);
        return body;
    }

    private static String target(Endpoint endpoint, Map<String, String> values) {
        String path = endpoint.path();
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (JsonNode parameter : endpoint.operation().path("parameters")) {
            String name = parameter.path("name").stringValue();
            String value = values.remove(name);
            if (value == null) {
                assertThat(parameter.path("required").booleanValue())
                        .as("%s is required", name)
                        .isFalse();
            } else if (parameter.path("in").stringValue().equals("path")) {
                path = path.replace("{" + name + "}", value);
            } else {
                boolean pairs = parameter.at("/schema/type").stringValue().equals("object");
                query.add(pairs ? value : name + "=" + URLEncoder.encode(value, UTF_8));
            }
        }
        assertThat(values).as("parameters that %s lacks", endpoint.id()).isEmpty();
        return path + query;
    }

    private void assertFits(JsonNode schema, JsonNode value) {
        String whole = ((ObjectNode) schema.deepCopy()).set("$defs", schemas).toString();
        JsonNode root = parse(whole.replace("#/components/schemas/", "#/$defs/"));
        assertThat(registry.getSchema(root).validate(value))
                .as("%s as %s", value, schema)
                .isEmpty();
    }

    private static JsonNode parse(String json) {
        return JsonMapper.shared().readTree(json);
    }
}
