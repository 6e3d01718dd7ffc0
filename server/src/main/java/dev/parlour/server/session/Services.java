package dev.parlour.server.session;

import dev.parlour.match.Catalog;
import dev.parlour.server.account.Accounts;
import dev.parlour.server.account.Texts;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.limit.Limits;
import dev.parlour.server.lobby.Matchmaker;
import dev.parlour.server.metrics.Metrics;
import dev.parlour.server.time.Time;

/** What every session calls on. */
public record Services(
        Catalog catalog,
        Accounts accounts,
        Matchmaker lobby,
        Rooms rooms,
        Time time,
        Metrics metrics,
        Limits limits,
        Texts texts) {}
