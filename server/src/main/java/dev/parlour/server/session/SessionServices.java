package dev.parlour.server.session;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.TimeLimits;
import dev.parlour.server.account.Accounts;
import dev.parlour.server.account.OnlinePlayers;
import dev.parlour.server.account.TextValidator;
import dev.parlour.server.challenge.ChallengeInbox;
import dev.parlour.server.challenge.ChallengeSender;
import dev.parlour.server.director.Tournaments;
import dev.parlour.server.host.HistoryReader;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.limit.Limits;
import dev.parlour.server.lobby.Matchmaker;
import dev.parlour.server.metrics.Metrics;
import dev.parlour.server.time.TimeSource;

/**
 * The services that all sessions share.
 *
 * @param timeLimits the time limits of a game between people with no clock
 */
public record SessionServices(
        Catalog catalog,
        Accounts accounts,
        Matchmaker matchmaker,
        Rooms rooms,
        HistoryReader history,
        ChallengeSender challengeSender,
        ChallengeInbox challengeInbox,
        Tournaments tournaments,
        TimeSource time,
        Metrics metrics,
        Limits limits,
        TextValidator textValidator,
        OnlinePlayers onlinePlayers,
        TimeLimits timeLimits) {}
