import { Ellipsis, KeyRound, UserCog, UserMinus } from "lucide-react";
import { $api, type Schemas, useRefresh } from "@/api/client";
import { useCourse, useUser } from "@/app/session";
import { OneTimePasswordDialog } from "@/features/accounts/OneTimePasswords";
import { resetQuestion } from "@/features/accounts/resetQuestion";
import { IconButton, Menu, MenuItem, MenuSeparator, useConfirm } from "@/ui";
import type { CourseRole } from "./roles";

const ROLE_CHANGES: { role: CourseRole; action: string; body: string }[] = [
  {
    role: "student",
    action: "Make student",
    body: "Students see only their own work and released materials.",
  },
  {
    role: "assistant",
    action: "Make assistant",
    body: "Assistants see students’ work and staff-only materials.",
  },
  {
    role: "teacher",
    action: "Make teacher",
    body: "Teachers see everything in the course, and can change or delete it.",
  },
];

export function PersonActions({ person }: { person: Schemas["Person"] }) {
  const course = useCourse();
  const isSelf = useUser().id === person.user_id;
  const confirm = useConfirm();
  const refresh = useRefresh();
  const params = { path: { course: course.slug, user_id: person.user_id } };
  // One's own role is part of the list of courses.
  const thenRefresh = {
    onSuccess: () => refresh(isSelf ? "/api/v1/courses" : "/api/v1/courses/{course}/people"),
  };
  const change = $api.useMutation(
    "patch",
    "/api/v1/courses/{course}/people/{user_id}",
    thenRefresh,
  );
  const remove = $api.useMutation(
    "delete",
    "/api/v1/courses/{course}/people/{user_id}",
    thenRefresh,
  );
  const reset = $api.useMutation(
    "post",
    "/api/v1/courses/{course}/people/{user_id}/password-reset",
  );

  async function askToReset() {
    if (await confirm(resetQuestion(person.name))) reset.mutate({ params });
  }

  async function askToChange({ role, action, body }: (typeof ROLE_CHANGES)[number]) {
    if (await confirm({ title: `Change the role of ${person.name}?`, body, action }))
      change.mutate({ params, body: { role } });
  }

  async function askToRemove() {
    const body =
      "Their work is kept, and is theirs again if they rejoin. To keep them out, also make a new course code.";
    if (await confirm({ title: `Remove ${person.name}?`, body, action: "Remove", danger: true }))
      remove.mutate({ params });
  }

  const mayReset = person.role === "student";
  const mayManage = course.role === "teacher";
  if (!mayReset && !mayManage) return null;
  return (
    <>
      <Menu trigger={<IconButton label={`Actions for ${person.name}`} icon={Ellipsis} />}>
        {mayReset && (
          <MenuItem icon={KeyRound} onSelect={() => void askToReset()}>
            Reset password
          </MenuItem>
        )}
        {mayManage && (
          <>
            {ROLE_CHANGES.filter(({ role }) => role !== person.role).map((choice) => (
              <MenuItem key={choice.role} icon={UserCog} onSelect={() => void askToChange(choice)}>
                {choice.action}
              </MenuItem>
            ))}
            <MenuSeparator />
            <MenuItem icon={UserMinus} danger onSelect={() => void askToRemove()}>
              Remove from course
            </MenuItem>
          </>
        )}
      </Menu>
      {reset.data && <OneTimePasswordDialog account={reset.data} onClose={reset.reset} />}
    </>
  );
}
