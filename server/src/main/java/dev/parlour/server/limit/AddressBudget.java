package dev.parlour.server.limit;

/** The token buckets of one address, which all its connections share. */
record AddressBudget(
        TokenBucket messages,
        TokenBucket bytes,
        TokenBucket guests,
        TokenBucket rooms,
        TokenBucket logins,
        TokenBucket guesses,
        TokenBucket requests,
        TokenBucket work) {}
