package dev.parlour.server.schema;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an HTTP route takes and gives. The server dispatches by it, and {@link OpenApi} publishes it.
 *
 * @param path a template, with each parameter's name in braces
 * @param body the record that the request holds as JSON
 * @param responses all but the errors that any route may give
 */
public record Operation(
        String method,
        String path,
        String summary,
        List<Parameter> parameters,
        @Nullable Class<?> body,
        List<Response> responses) {

    public static final String JSON = "application/json";

    /**
     * One status of an operation.
     *
     * @param mediaType null if there is no body
     * @param type of a JSON body: a record, or an array of them
     */
    public record Response(
            int status,
            String description,
            @Nullable String mediaType,
            @Nullable Class<?> type) {}

    public static Operation get(String path, String summary, Parameter... parameters) {
        return new Operation("GET", path, summary, List.of(parameters), null, List.of());
    }

    public static Operation post(String path, String summary, Parameter... parameters) {
        return new Operation("POST", path, summary, List.of(parameters), null, List.of());
    }

    public Operation takes(Class<?> json) {
        return new Operation(method, path, summary, parameters, json, responses);
    }

    public Operation gives(Class<?> json) {
        return with(new Response(200, "OK", JSON, json));
    }

    /** Adds a response that is no record. */
    public Operation gives(int status, @Nullable String mediaType, String description) {
        return with(new Response(status, description, mediaType, null));
    }

    public Operation fails(int status, String description) {
        return with(new Response(status, description, JSON, Problem.class));
    }

    private Operation with(Response response) {
        List<Response> more = new ArrayList<>(responses);
        more.add(response);
        return new Operation(method, path, summary, parameters, body, List.copyOf(more));
    }
}
