import type { Schemas } from "@/api/client";

export type CourseRole = Schemas["CourseView"]["role"];

export const ROLE_NAMES: Record<CourseRole, string> = {
  student: "Student",
  assistant: "Assistant",
  teacher: "Teacher",
};

export function RoleOptions() {
  return Object.entries(ROLE_NAMES).map(([role, name]) => (
    <option key={role} value={role}>
      {name}
    </option>
  ));
}
