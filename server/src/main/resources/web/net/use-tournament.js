// Provides the hook that follows a tournament for as long as a component is shown.
import { useLayoutEffect, useMemo, useState } from "parlour";
import { Follower } from "parlour-client/follower.js";
import { roomCode } from "parlour-client/room-tracker.js";
import { FollowedTournament } from "parlour-client/tournament.js";
import { useApp } from "../app.js";

/** @typedef {Omit<FollowedTournament, "info"> & {info?: FollowedTournament["info"]}} LiveTournament its `info` comes a moment later */

/**
 * @param {string} typed its code, in any letter case
 * @param {boolean} [brief] the player's own standing and games are enough
 * @returns {LiveTournament}
 */
export function useTournament(typed, brief = false) {
  const { client } = useApp().connection;
  const [, redraw] = useState({});
  const follower = useMemo(() => new Follower(client, roomCode(typed), brief), [typed, brief]);
  useLayoutEffect(() => {
    const stop = follower.on("change", () => redraw({}));
    follower.start();
    return () => {
      stop();
      follower.stop();
    };
  }, [follower]);
  return useMemo(() => new FollowedTournament(client, follower), [follower]);
}
