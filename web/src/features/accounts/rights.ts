export const RIGHTS = [
  { field: "can_teach", label: "Teacher", hint: "Can create courses." },
  { field: "is_researcher", label: "Researcher", hint: "For someone who studies how courses go." },
  { field: "is_admin", label: "Admin", hint: "Can manage every account, course and setting." },
] as const;
