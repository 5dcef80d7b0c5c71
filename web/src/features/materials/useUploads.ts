import { useEffect, useRef, useState } from "react";
import { type Schemas, useRefresh } from "@/api/client";
import { errorMessage } from "@/api/errors";
import { upload } from "@/api/upload";
import type { Picked } from "./picking";
import { apiPath, MATERIALS } from "./queries";
import { type Release, restrictions } from "./Release";

export type Receipt = Schemas["UploadReceipt"];

function refusal(file: string, error: string): Receipt[] {
  return [{ file, status: "failed", document_id: null, error }];
}

/** Sends files one at a time, so that each is read while the next is on its way. */
export function useUploads(course: string) {
  const refresh = useRefresh();
  const queue = useRef(Promise.resolve());
  const [left, setLeft] = useState(0);
  const [sending, setSending] = useState<{ name: string; share: number }>();
  const [receipts, setReceipts] = useState<Receipt[]>([]);

  const isBusy = left > 0;
  useEffect(() => {
    if (!isBusy) return;
    const warn = (event: BeforeUnloadEvent) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [isBusy]);

  async function post({ name, file }: Picked, release: Release): Promise<Receipt[]> {
    if (!file) return refusal(name, "This file could not be opened on your device.");
    const form = new FormData();
    form.append("files", file, name);
    for (const [field, value] of Object.entries(restrictions(release))) {
      if (value) form.append(field, String(value));
    }
    const onProgress = (share: number) => setSending({ name, share });
    onProgress(0);
    return upload<Receipt[]>(apiPath(course, "materials"), form, { onProgress }).catch(
      (error: unknown) => refusal(name, errorMessage(error)),
    );
  }

  async function sendOne(picked: Picked, release: Release) {
    const received = await post(picked, release);
    setReceipts((earlier) => [...earlier, ...received]);
    setLeft((count) => count - 1);
    void refresh(MATERIALS);
  }

  function send(files: Picked[], release: Release) {
    if (!isBusy) setReceipts([]);
    setLeft((count) => count + files.length);
    for (const file of files) queue.current = queue.current.then(() => sendOne(file, release));
  }

  return { send, left, sending: isBusy ? sending : undefined, receipts };
}
