package dev.parlour.server.limit;

/** What one address has left. All its connections share it. */
record Ledger(
        Allowance messages,
        Allowance bytes,
        Allowance guests,
        Allowance rooms,
        Allowance logins,
        Allowance guesses,
        Allowance requests,
        Allowance work) {}
