import { Merge, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api } from "@/api/client";
import { Button, Menu, MenuItem, MenuSeparator, useConfirm } from "@/ui";
import type { Atlas, Concept } from "./atlas";
import { ChangeConceptDialog } from "./nameDialogs";
import { MergeDialog } from "./pairDialogs";
import { MAP, useConceptParams, useEditOptions } from "./queries";

interface Props {
  atlas: Atlas;
  concept: Concept;
  onDeleted: () => void;
}

export function ConceptActions({ atlas, concept, onDeleted }: Props) {
  const [dialog, setDialog] = useState<"change" | "merge">();
  const close = () => setDialog(undefined);
  const confirm = useConfirm();
  const params = useConceptParams(concept.id);
  const { onSuccess: refresh } = useEditOptions();
  const remove = $api.useMutation("delete", `${MAP}/concepts/{concept_id}`, {
    onSuccess() {
      onDeleted();
      return refresh();
    },
  });

  async function askToDelete() {
    const title = `Delete “${concept.name}”?`;
    const body = "It stays off the map when the materials change. You can restore it later.";
    if (await confirm({ title, body, action: "Delete", danger: true })) remove.mutate(params);
  }

  const trigger = (
    <Button size="sm" variant="ghost" icon={Pencil}>
      Edit concept
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuItem icon={Pencil} onSelect={() => setDialog("change")}>
          Rename or move
        </MenuItem>
        <MenuItem icon={Merge} onSelect={() => setDialog("merge")}>
          Merge into another
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onSelect={() => void askToDelete()}>
          Delete
        </MenuItem>
      </Menu>
      {dialog === "change" && (
        <ChangeConceptDialog atlas={atlas} concept={concept} onClose={close} />
      )}
      {dialog === "merge" && <MergeDialog concept={concept} onClose={close} />}
    </>
  );
}
