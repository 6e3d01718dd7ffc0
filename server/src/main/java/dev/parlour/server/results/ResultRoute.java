package dev.parlour.server.results;

import dev.parlour.server.store.Database;
import dev.parlour.server.web.QueryString;
import dev.parlour.server.web.WebResponse;

/** Answers {@code GET /api/admin/results}. */
public final class ResultRoute {
    public ResultRoute(Database database) {}

    public WebResponse answer(QueryString query) {
        return WebResponse.notFound("There is no feed.");
    }
}
