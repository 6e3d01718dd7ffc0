package dev.parlour.server.limit;

/** What one address has left. All its connections share it. */
record AddressBudget(
        TokenBucket messages,
        TokenBucket bytes,
        TokenBucket guests,
        TokenBucket rooms,
        TokenBucket logins,
        TokenBucket guesses,
        TokenBucket requests,
        TokenBucket work) {}
