export { Chat, type ChatControls } from "./Chat";
export type { Turn } from "./useConversation";
