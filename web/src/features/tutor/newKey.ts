/** Names one message, so that sending it twice saves it once. `randomUUID` would need HTTPS. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
