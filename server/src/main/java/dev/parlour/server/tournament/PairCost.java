package dev.parlour.server.tournament;

/** Two players who may be paired, by their ranks from 0 with the higher first, and what speaks against it. */
record PairCost(int higher, int lower, int cost) {}
