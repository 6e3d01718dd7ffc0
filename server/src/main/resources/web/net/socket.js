export const openSocket = () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
