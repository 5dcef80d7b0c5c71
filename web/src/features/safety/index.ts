export { SafetyReply } from "./SafetyReply";
export { WhoCanRead } from "./WhoCanRead";
