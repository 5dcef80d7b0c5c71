import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import type { ReadField } from "@/lib/forms";
import { Field, FormDialog, Input, Select } from "@/ui";
import { type Atlas, type Concept, NO_TOPIC, type Topic } from "./atlas";
import { usePlace } from "./place";
import { MAP, useConceptParams, useEditOptions, useMapParams } from "./queries";

interface Props {
  atlas: Atlas;
  onClose: () => void;
}

function NameField({ name }: { name?: string }) {
  return (
    <Field label="Name">
      <Input name="name" required autoComplete="off" defaultValue={name} />
    </Field>
  );
}

function TopicField({ atlas, topicId }: { atlas: Atlas; topicId?: string | null }) {
  const topics = [...atlas.topics.values()].filter((topic) => topic.id !== NO_TOPIC);
  return (
    <Field label="Topic">
      <Select name="topic" defaultValue={topicId ?? ""}>
        {!topicId && <option value="">Wherever the materials explain it</option>}
        {topics.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function AddConceptDialog({ atlas, onClose }: Props) {
  const params = useMapParams();
  const { go } = usePlace();
  const options = useEditOptions(onClose);
  const add = $api.useMutation("post", `${MAP}/concepts`, {
    ...options,
    onSuccess: ({ id }) => options.onSuccess().then(() => go({ concept: id })),
  });
  const submit = (field: ReadField) =>
    add.mutate({ ...params, body: { name: field("name"), topic_id: field("topic") || null } });
  return (
    <FormDialog
      title="Add a concept"
      action="Add"
      request={add}
      onSubmit={submit}
      onClose={onClose}
    >
      <NameField />
      <TopicField atlas={atlas} />
    </FormDialog>
  );
}

export function ChangeConceptDialog({ atlas, concept, onClose }: Props & { concept: Concept }) {
  const params = useConceptParams(concept.id);
  const change = $api.useMutation("patch", `${MAP}/concepts/{concept_id}`, useEditOptions(onClose));
  function submit(field: ReadField) {
    // What is sent is fixed for good, so what is unchanged is left to follow the materials.
    const changed = (name: string, old: string | null) =>
      (field(name) !== old && field(name)) || null;
    const body = {
      name: changed("name", concept.name),
      topic_id: changed("topic", concept.topic_id),
    };
    change.mutate({ ...params, body });
  }
  return (
    <FormDialog
      title="Rename or move"
      action="Save"
      request={change}
      onSubmit={submit}
      onClose={onClose}
    >
      <NameField name={concept.name} />
      <TopicField atlas={atlas} topicId={concept.topic_id} />
    </FormDialog>
  );
}

export function RenameTopicDialog({ topic, onClose }: { topic: Topic; onClose: () => void }) {
  const params = { path: { course: useCourse().slug, topic_id: topic.id } };
  const rename = $api.useMutation("patch", `${MAP}/topics/{topic_id}`, useEditOptions(onClose));
  const submit = (field: ReadField) => rename.mutate({ params, body: { name: field("name") } });
  return (
    <FormDialog
      title="Rename the topic"
      action="Save"
      request={rename}
      onSubmit={submit}
      onClose={onClose}
    >
      <NameField name={topic.name} />
    </FormDialog>
  );
}
