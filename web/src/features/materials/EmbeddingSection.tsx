import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { plural } from "@/lib/format";
import { onSubmit } from "@/lib/forms";
import {
  Button,
  Field,
  FormError,
  Input,
  Loaded,
  Notice,
  PasswordInput,
  Progress,
  Section,
  Select,
  toast,
} from "@/ui";

type Status = Schemas["EmbeddingStatus"];

const PATH = "/api/v1/settings/embeddings";
const WHILE_BEHIND_MS = 2000;

function isBehind({ source, files, files_embedded }: Status): boolean {
  return source !== "none" && files_embedded < files;
}

export default function EmbeddingSection() {
  const query = $api.useQuery("get", PATH, undefined, {
    refetchInterval: ({ state }) => (state.data && isBehind(state.data) ? WHILE_BEHIND_MS : false),
  });
  return (
    <Section
      title="Embedding model"
      lead="It lets search find a passage by its meaning as well as by its words. After a change, every course is embedded again, and keyword search works meanwhile."
    >
      <Loaded query={query}>{(saved) => <Form saved={saved} onSaved={query.refetch} />}</Loaded>
    </Section>
  );
}

function Form({ saved, onSaved }: { saved: Status; onSaved: () => unknown }) {
  const [source, setSource] = useState(saved.source);
  const save = $api.useMutation("put", PATH, {
    meta: { inline: true },
    onSuccess() {
      toast.success("The embedding model is saved.");
      return onSaved();
    },
  });
  const submit = onSubmit((field) =>
    save.mutate({
      body: { source, model: field("model"), url: field("url"), key: field("key") || null },
    }),
  );
  const usual = source === "local" ? saved.default_model : "";
  const model = source === saved.source ? saved.model : usual;
  return (
    <form onSubmit={submit} className="space-y-4">
      <Field label="Where it runs">
        <Select value={source} onChange={({ target }) => setSource(target.value as typeof source)}>
          <option value="local">On this server</option>
          <option value="hosted">On an OpenAI-compatible server</option>
          <option value="none">Nowhere: search by keywords alone</option>
        </Select>
      </Field>
      {source !== "none" && (
        <Field
          label="Name of the embedding model"
          hint={source === "local" && "Any that fastembed supports. It is downloaded once."}
        >
          <Input key={source} required name="model" defaultValue={model} spellCheck={false} />
        </Field>
      )}
      {source === "hosted" && (
        <>
          <Field label="Embedding server">
            <Input
              required
              name="url"
              defaultValue={saved.url}
              placeholder="http://localhost:11434/v1"
            />
          </Field>
          <Field
            label="Its key, if it needs one"
            hint={saved.has_key && "Leave this empty to keep the stored key."}
          >
            <PasswordInput name="key" autoComplete="off" />
          </Field>
          <Notice tone="warn">
            That server receives every course’s materials, and what students ask and search for.
          </Notice>
        </>
      )}
      {isBehind(saved) && (
        <div className="space-y-1.5 text-sm text-muted">
          <Progress label="Embedding" value={saved.files_embedded / saved.files} />
          <p>
            {saved.files_embedded} of {plural(saved.files, "file")} embedded.
          </p>
        </div>
      )}
      <FormError error={save.error} />
      <Button type="submit" busy={save.isPending}>
        Test and save
      </Button>
    </form>
  );
}
