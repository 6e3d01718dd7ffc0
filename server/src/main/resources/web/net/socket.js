// Opens a WebSocket to the server that the page came from.
export const openSocket = () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
