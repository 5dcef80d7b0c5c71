import { useState } from "react";
import { IntakeDialog } from "@/features/learners/IntakeDialog";
import { useCoursePath, useProfileChange } from "@/features/learners/queries";
import { Button } from "@/ui";

export function IntakeOffer() {
  const path = useCoursePath();
  const skip = useProfileChange();
  const [open, setOpen] = useState(false);
  return (
    <div className="mt-4 flex flex-wrap items-center gap-x-2 gap-y-3 rounded-lg bg-accent-soft px-5 py-3">
      <p className="flex-1 basis-64 text-[0.9375rem]">
        Four quick questions help the tutor suit you.
      </p>
      <Button size="sm" onClick={() => setOpen(true)}>
        Tell it how you learn
      </Button>
      <Button
        size="sm"
        variant="ghost"
        busy={skip.isPending}
        onClick={() => skip.mutate({ params: { path }, body: {} })}
      >
        Skip
      </Button>
      {open && <IntakeDialog onClose={() => setOpen(false)} />}
    </div>
  );
}
