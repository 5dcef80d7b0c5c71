import { PlugZap } from "lucide-react";
import { $api } from "@/api/client";
import { Button, Field, FormError, Input, Notice, PasswordInput, Select } from "@/ui";
import { blankChoice, type Choice, PROVIDERS } from "./providers";

interface ModelFieldsProps {
  label: string;
  hint?: string;
  /** Null is no model. Undefined, where `canInherit`, is the main one. */
  value: Choice | null | undefined;
  canInherit?: boolean;
  timeout: number;
  onChange: (value: Choice | null | undefined) => void;
}

export function ModelFields({
  label,
  hint,
  value,
  canInherit,
  timeout,
  onChange,
}: ModelFieldsProps) {
  function choose(option: string) {
    if (option in PROVIDERS) onChange(blankChoice(option as Choice["provider"]));
    else onChange(option === "none" ? null : undefined);
  }
  return (
    <div role="group" aria-label={`${label} settings`} className="grid gap-4 sm:grid-cols-2">
      <Field label={label} hint={hint}>
        <Select
          value={value === undefined ? "main" : (value?.provider ?? "none")}
          onChange={({ target }) => choose(target.value)}
        >
          {canInherit && <option value="main">The main model</option>}
          <option value="none">No model</option>
          {Object.entries(PROVIDERS).map(([id, provider]) => (
            <option key={id} value={id}>
              {provider.label}
            </option>
          ))}
        </Select>
      </Field>
      {value && (
        <>
          <Details value={value} onChange={(change) => onChange({ ...value, ...change })} />
          <Trial key={JSON.stringify(value)} model={value} timeout={timeout} />
        </>
      )}
    </div>
  );
}

function Details({
  value,
  onChange,
}: {
  value: Choice;
  onChange: (part: Partial<Choice>) => void;
}) {
  const provider = PROVIDERS[value.provider];
  const plain = { autoCapitalize: "none", spellCheck: false };
  return (
    <>
      <Field label="Model name" hint={provider.nameHint}>
        <Input
          {...plain}
          required
          value={value.name}
          onChange={({ target }) => onChange({ name: target.value })}
        />
      </Field>
      <Field label="Address" hint={provider.addressHint}>
        <Input
          {...plain}
          type="url"
          placeholder={provider.address}
          value={value.url ?? ""}
          onChange={({ target }) => onChange({ url: target.value, keep_key: false })}
        />
      </Field>
      <Field
        label="API key"
        hint={
          value.keep_key
            ? "Leave it empty to keep the stored key."
            : "Stored encrypted. Your own server may not need one."
        }
      >
        <PasswordInput
          autoComplete="new-password"
          placeholder={value.keep_key ? "A key is stored" : undefined}
          value={value.key ?? ""}
          onChange={({ target }) => onChange({ key: target.value })}
        />
      </Field>
    </>
  );
}

export function Trial({ model, timeout }: { model: Choice; timeout: number }) {
  const trial = $api.useMutation("post", "/api/v1/models/trial", { meta: { inline: true } });
  const result = trial.data;
  return (
    <div className="space-y-3 sm:col-span-2">
      <Button
        size="sm"
        icon={PlugZap}
        busy={trial.isPending}
        disabled={!model.name.trim()}
        onClick={() => trial.mutate({ body: { model, timeout_seconds: timeout } })}
      >
        Test the connection
      </Button>
      <FormError error={trial.error} />
      {result &&
        (result.failure ? (
          <Notice tone="bad" title="It did not work">
            {result.failure}
          </Notice>
        ) : (
          <Notice tone="good" title="It works">
            The model gave a well-formed answer in {result.seconds.toFixed(1)} s, for{" "}
            {result.input_tokens + result.output_tokens} tokens.
          </Notice>
        ))}
    </div>
  );
}
