export { AssignmentPolicy } from "./AssignmentPolicy";
