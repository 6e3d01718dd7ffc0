package dev.parlour.server.results;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.Database;
import dev.parlour.server.store.FeedCursor;
import dev.parlour.server.store.ResultFeed;
import dev.parlour.server.web.QueryString;
import dev.parlour.server.web.WebResponse;

/** Answers {@code GET /api/admin/results}. It waits for the store, and is not for an event loop. */
public final class ResultRoute {
    private static final int LARGEST_PAGE = 100;

    private final ResultFeed feed;

    public ResultRoute(Database database) {
        feed = new ResultFeed(database);
    }

    public WebResponse answer(QueryString query) {
        FeedCursor after = query.text("after").map(ResultRoute::cursor).orElse(FeedCursor.START);
        int size = query.text("size").isPresent() ? query.page().size() : LARGEST_PAGE;
        return feed.after(after, size)
                .map(WebResponse::json)
                .orElseGet(() -> WebResponse.problem(
                        409,
                        "unknown_cursor",
                        "\"after\" is from another database, or from before a backup was restored. Read again"
                                + " without it, and skip the rooms that you have."));
    }

    private static FeedCursor cursor(String text) {
        return FeedCursor.parse(text)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.BAD_MESSAGE,
                        "\"after\" is the \"next\" of an earlier answer. Leave it out to read from the first result."));
    }
}
