import { CalendarClock, Lock } from "lucide-react";
import { useState } from "react";
import { $api, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { formatDateTime } from "@/lib/format";
import { Badge, Field, FormDialog, Input, Select } from "@/ui";
import { type Material, MATERIALS } from "./queries";

/** `from` is a local date and time, as its field spells it. */
export interface Release {
  audience: "everyone" | "staff" | "later";
  from: string;
}

export const AT_ONCE: Release = { audience: "everyone", from: "" };

export function restrictions({ audience, from }: Release) {
  const release_at = audience === "later" ? new Date(from).toISOString() : null;
  return { staff_only: audience === "staff", release_at };
}

function releaseOf({ staff_only, released, release_at }: Material): Release {
  if (staff_only) return { audience: "staff", from: "" };
  if (released || !release_at) return AT_ONCE;
  const moment = new Date(release_at);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return { audience: "later", from: local.toISOString().slice(0, 16) };
}

export function ReleaseBadge({ file }: { file: Material }) {
  if (file.released) return null;
  const dated = !file.staff_only && file.release_at;
  const Icon = dated ? CalendarClock : Lock;
  return (
    <Badge tone="warn">
      <Icon aria-hidden className="size-3" />
      {dated ? `From ${formatDateTime(dated)}` : "Staff only"}
    </Badge>
  );
}

interface ReleaseFieldsProps {
  label: string;
  value: Release;
  onChange: (release: Release) => void;
}

export function ReleaseFields({ label, value, onChange }: ReleaseFieldsProps) {
  return (
    <div className="flex flex-wrap gap-3 text-left *:min-w-0 *:flex-1 *:basis-52">
      <Field label={label}>
        <Select
          value={value.audience}
          onChange={({ target }) =>
            onChange({ ...value, audience: target.value as Release["audience"] })
          }
        >
          <option value="everyone">Everyone in the course</option>
          <option value="staff">Staff only</option>
          <option value="later">Students from a date</option>
        </Select>
      </Field>
      {value.audience === "later" && (
        <Field label="Release date, in your time zone">
          <Input
            required
            type="datetime-local"
            max="2999-12-31T23:59"
            value={value.from}
            onChange={({ target }) => onChange({ ...value, from: target.value })}
          />
        </Field>
      )}
    </div>
  );
}

export function ReleaseDialog({ file, onClose }: { file: Material; onClose: () => void }) {
  const { slug } = useCourse();
  const refresh = useRefresh();
  const [release, setRelease] = useState(() => releaseOf(file));
  const change = $api.useMutation("patch", `${MATERIALS}/{document_id}`, {
    meta: { inline: true },
    onSuccess: () => refresh(MATERIALS).then(onClose),
  });
  const params = { path: { course: slug, document_id: file.id } };
  return (
    <FormDialog
      title={file.name}
      description="While a file is hidden, students cannot open it or find it, and the tutor does not use it."
      action="Save"
      request={change}
      onSubmit={() => change.mutate({ params, body: restrictions(release) })}
      onClose={onClose}
    >
      <ReleaseFields label="Who can see it" value={release} onChange={setRelease} />
    </FormDialog>
  );
}
