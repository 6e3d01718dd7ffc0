// Shows the header's menu for sounds and notifications.
import { html, useEffect, useState } from "parlour";
import { openAudio } from "./audio.js";
import { permission } from "./notifications.js";
import { notifying, sounding } from "./settings.js";
import { play } from "./sounds.js";

const SPEAKER = "M4 9v6h4l5 4V5L8 9z";
const WAVES = "M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";
const CROSS = "M16.5 9.5l5 5m0-5l-5 5";

export function SettingsMenu() {
  const [, setDrawn] = useState({});
  const redraw = () => setDrawn({});
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);

  const sound = sounding.get();
  const notifications = notifying.get() && permission() === "granted";
  const toggleSound = () => {
    sounding.set(!sound);
    redraw();
    if (sound) return;
    openAudio();
    play("turn");
  };
  const toggleNotifications = async () => {
    notifying.set(!notifications && (await Notification.requestPermission()) === "granted");
    redraw();
  };
  const obstacle = !permission()
    ? "This browser has no notifications for this site."
    : permission() === "denied" && "Your browser blocks this site's notifications. Allow them in its settings.";
  const label = `Sounds and notifications${sound ? "" : " (muted)"}`;

  return html`<button class="alert-settings" popovertarget="alert-settings" aria-label=${label} title=${label} onClick=${redraw}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${SPEAKER + (sound ? WAVES : CROSS)} /></svg>
    </button>
    <div id="alert-settings" class="panel" popover="auto">
      <label><input type="checkbox" name="sound" checked=${sound} onChange=${toggleSound} /> Play sounds</label>
      <label>
        <input type="checkbox" name="notifications" checked=${notifications} disabled=${Boolean(obstacle)}
          onChange=${toggleNotifications} /> Notify me when this tab is hidden
      </label>
      <p class="quiet" role="status">${obstacle || "For your turn, a new game, a challenge and a low clock."}</p>
    </div>`;
}
