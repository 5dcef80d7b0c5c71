import { useNavigate } from "react-router";
import { onSubmit } from "@/lib/forms";
import { Button, Field, Input } from "@/ui";

export function JoinCodeForm({ code }: { code?: string }) {
  const navigate = useNavigate();
  // People paste the whole link as readily as the code at its end.
  const submit = onSubmit((field) => {
    const typed = field("code").trim().split("/").findLast(Boolean) ?? "";
    void navigate(`/join/${encodeURIComponent(typed)}`);
  });
  return (
    <form onSubmit={submit} className="flex max-w-sm items-end gap-2">
      <Field label="Course code" className="flex-1">
        <Input
          name="code"
          required
          defaultValue={code}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          className="font-mono tracking-widest uppercase"
        />
      </Field>
      <Button type="submit">Continue</Button>
    </form>
  );
}
