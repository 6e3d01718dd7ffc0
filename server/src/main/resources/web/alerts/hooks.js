// Connects the page to the alerts, whose code the lobby's first load does without.
import { html, useEffect, useLayoutEffect, useState } from "parlour";
import { showNewsInTitle } from "../app.js";
import { openAudio } from "./audio.js";

/**
 * Passes the connection's messages to the alerts, from the first that is about a room.
 *
 * @param {import("../net/connection.js").Connection} connection
 * @param {(path: string) => void} go
 */
export function useAlerts(connection, go) {
  useLayoutEffect(() => {
    /** @type {Promise<import("./player-alerts.js").PlayerAlerts | undefined> | undefined} */
    let alerts;
    for (const gesture of ["click", "keyup"]) addEventListener(gesture, openAudio, true);
    return connection.listen((message) => {
      if (!message || !("room" in message)) return;
      // Games can be played without alerts, so a failure to load them is not shown.
      alerts ??= import("./player-alerts.js").then(
        ({ PlayerAlerts }) => new PlayerAlerts(connection, { go, showInTitle: showNewsInTitle }),
        () => undefined,
      );
      alerts.then((loaded) => loaded?.note(message));
    });
  }, []);
}

export function AlertSettings() {
  const [module, setModule] = useState(/** @type {typeof import("./settings-menu.js") | null} */ (null));
  useEffect(() => void import("./settings-menu.js").then(setModule, () => {}), []);
  return module && html`<${module.SettingsMenu} />`;
}
