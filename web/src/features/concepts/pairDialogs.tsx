/** The edits that join two concepts, and so might close a cycle. */

import { useState } from "react";
import { $api } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { Checkbox, FormDialog } from "@/ui";
import type { Concept, Neighbour } from "./atlas";
import { ConceptPicker } from "./ConceptPicker";
import { MAP, useConceptParams, useEditOptions, useMapParams } from "./queries";

interface Props {
  concept: Concept;
  onClose: () => void;
}

const QUESTIONS = {
  needs: (name: string) => `What does “${name}” need?`,
  unlocks: (name: string) => `What does “${name}” unlock?`,
  related: (name: string) => `What is “${name}” related to?`,
};

export function LinkDialog({ way, ...props }: Props & { way: Neighbour }) {
  const params = useMapParams();
  const link = $api.useMutation("post", `${MAP}/links`, useEditOptions(props.onClose));
  const { id, name } = props.concept;
  function send(other: string, overrule: boolean) {
    const ends = way === "needs" ? { before: other, after: id } : { before: id, after: other };
    const relation = way === "related" ? "related-to" : "prerequisite-of";
    link.mutate({ ...params, body: { ...ends, relation, overrule } });
  }
  return (
    <PairDialog title={QUESTIONS[way](name)} action="Link" request={link} send={send} {...props} />
  );
}

export function MergeDialog(props: Props) {
  const params = useConceptParams(props.concept.id);
  const options = useEditOptions(props.onClose);
  const merge = $api.useMutation("post", `${MAP}/concepts/{concept_id}/merge`, options);
  return (
    <PairDialog
      title={`Merge “${props.concept.name}” into another`}
      description="Its name, pages, links and students’ progress go to the concept you choose."
      action="Merge"
      request={merge}
      send={(into, overrule) => merge.mutate({ ...params, body: { into, overrule } })}
      {...props}
    />
  );
}

interface PairProps extends Props {
  title: string;
  description?: string;
  action: string;
  request: { isPending: boolean; error: unknown; reset: () => void };
  send: (otherId: string, overrule: boolean) => void;
}

function PairDialog({ concept, send, ...dialog }: PairProps) {
  const [other, setOther] = useState<Concept>();
  return (
    <FormDialog
      {...dialog}
      disabled={!other}
      onSubmit={(field) => other && send(other.id, field("overrule") !== "")}
    >
      <ConceptPicker
        label="Concept"
        except={concept.id}
        onPick={(picked) => {
          setOther(picked);
          dialog.request.reset();
        }}
      />
      {hasStatus(dialog.request.error, 409) && (
        <Checkbox
          name="overrule"
          label="Overrule the map"
          hint="The least certain link on the cycle gives way, unless a teacher made it."
        />
      )}
    </FormDialog>
  );
}
