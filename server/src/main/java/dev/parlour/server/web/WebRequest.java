package dev.parlour.server.web;

import java.util.Arrays;
import java.util.List;

/**
 * What routes need to know of a request.
 *
 * @param method in capitals, with GET in place of HEAD
 * @param path its decoded segments
 * @param acceptEncoding the {@code Accept-Encoding} header, or the empty string
 * @param ifNoneMatch the {@code If-None-Match} header, likewise
 * @param authorization the {@code Authorization} header, likewise
 * @param body the text of a POST, or the empty string
 */
public record WebRequest(
        String method,
        List<String> path,
        QueryString query,
        String acceptEncoding,
        String ifNoneMatch,
        String authorization,
        String body) {

    /** The most bytes that a body may have. */
    public static final int LARGEST_BODY = 8 << 10;

    /** Leaves out the headers, one of which may hold the admin token. */
    @Override
    public String toString() {
        return method + " " + path;
    }

    /** Says whether the response reveals if the code of a room or a tournament exists. */
    public boolean namesACode() {
        return path.size() > 2
                && path.get(0).equals("api")
                && List.of("rooms", "replays", "tournaments").contains(path.get(1));
    }

    boolean acceptsGzip() {
        return Arrays.stream(acceptEncoding.split(",", -1))
                .anyMatch(each -> each.strip().matches("(?i)gzip(\\s*;\\s*q=(?!0(\\.0*)?$).*)?"));
    }

    boolean hasCached(String tag) {
        return ifNoneMatch.contains(tag.substring(tag.indexOf('"')));
    }
}
