import { useMutation } from "@tanstack/react-query";
import { Download, Tags, Trash2 } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas, useRefresh } from "@/api/client";
import { upload } from "@/api/upload";
import { useCourse } from "@/app/session";
import { formatList, plural } from "@/lib/format";
import { onSubmit } from "@/lib/forms";
import {
  Button,
  buttonClass,
  Empty,
  Field,
  FormError,
  Input,
  Loaded,
  Notice,
  Section,
  Table,
  useConfirm,
} from "@/ui";
import { CODING, FRESH, usePath } from "./queries";

const PERCENT = new Intl.NumberFormat(undefined, { style: "percent" });
const ROWS_NAMED = 10;

export function Coding() {
  return (
    <Loaded query={$api.useQuery("get", CODING, { params: { path: usePath() } }, FRESH)}>
      {({ replies, read_by_model, comparisons }) =>
        replies === 0 ? (
          <Empty icon={Tags} title="No replies to code yet">
            Once students have reflected, people can code their replies blind, to see how far the
            program’s reading can be trusted.
          </Empty>
        ) : (
          <>
            <p className="font-serif text-lg">
              {plural(replies, "reply", "replies")} to code.
              {read_by_model > 0 && ` A language model read ${read_by_model} of them.`}
            </p>
            <Sheets />
            <TakeCodes />
            {comparisons.map((each) => (
              <Agreement key={JSON.stringify([each.first, each.second])} comparison={each} />
            ))}
          </>
        )
      }
    </Loaded>
  );
}

function useAddress(): string {
  return CODING.replace("{course}", encodeURIComponent(useCourse().slug));
}

function Sheets() {
  const address = useAddress();
  const [sample, setSample] = useState("");
  const size = Math.min(Math.floor(Number(sample)), 50_000);
  return (
    <Section
      title="Export"
      lead="The blind sheet has shuffled replies and empty columns, with no student, team or date. Names on the class list are replaced, but a nickname or a story can still give someone away."
    >
      <div className="flex flex-wrap items-end gap-3">
        <Field label="Sample size" className="w-32">
          <Input
            type="number"
            min={1}
            placeholder="All"
            value={sample}
            onChange={({ target }) => setSample(target.value)}
          />
        </Field>
        <a
          className={buttonClass()}
          href={`${address}/blind.csv${size > 0 ? `?sample=${size}` : ""}`}
        >
          <Download aria-hidden className="size-4" /> Blind sheet
        </a>
        <a className={buttonClass("ghost")} href={`${address}/reader.csv`}>
          <Download aria-hidden className="size-4" /> The reader’s codes
        </a>
      </div>
    </Section>
  );
}

function TakeCodes() {
  const address = useAddress();
  const refresh = useRefresh();
  const send = useMutation({
    meta: { inline: true },
    mutationFn: (form: FormData) => upload<Schemas["CodesTaken"]>(`${address}/codes`, form),
    onSuccess: () => refresh(CODING),
  });
  const unknown = send.data?.unknown_rows ?? [];
  return (
    <Section title="Take codes back in" lead="One sheet for each coder. Empty cells are left out.">
      <form onSubmit={onSubmit((_, form) => send.mutate(new FormData(form)))} className="space-y-3">
        <div className="flex flex-wrap items-end gap-3">
          <Field label="Coder" className="w-48">
            <Input name="coder" required maxLength={200} />
          </Field>
          <Field label="Coded sheet" className="min-w-0">
            <Input
              name="file"
              type="file"
              className="file:mr-3 file:font-medium file:text-accent"
              required
              accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
            />
          </Field>
          <Button type="submit" variant="primary" busy={send.isPending}>
            Upload
          </Button>
        </div>
        <FormError error={send.error} />
        {send.data && (
          <Notice tone={unknown.length > 0 ? "warn" : "good"}>
            Took codes for {plural(send.data.replies, "reply", "replies")}.
            {unknown.length > 0 &&
              ` ${plural(unknown.length, "row")} matched no reply here: ${formatList(unknown.slice(0, ROWS_NAMED).map(String))}.`}
          </Notice>
        )}
      </form>
    </Section>
  );
}

function Agreement({ comparison }: { comparison: Schemas["Comparison"] }) {
  const { first, second: coder, fields } = comparison;
  const path = usePath();
  const canRemove = useCourse().role === "teacher" && !first;
  const confirm = useConfirm();
  const refresh = useRefresh();
  const removal = $api.useMutation("delete", `${CODING}/codes`, {
    onSuccess: () => refresh(CODING),
  });
  async function remove() {
    if (await confirm({ title: `Remove ${coder}’s codes?`, action: "Remove", danger: true })) {
      removal.mutate({ params: { path, query: { coder } } });
    }
  }
  const title = `${coder} and ${first ?? "the reader"}`;
  const actions = canRemove && (
    <Button variant="ghost" size="sm" icon={Trash2} onClick={() => void remove()}>
      Remove codes
    </Button>
  );
  return (
    <Section title={title} actions={actions}>
      <Table
        label={`Agreement of ${title}`}
        rows={fields.filter(({ replies }) => replies > 0)}
        rowKey={({ field }) => field}
        columns={[
          { header: "Field", cell: ({ field }) => field.replace("_", " ") },
          { header: "Replies", align: "right", cell: ({ replies }) => replies },
          { header: "Agreed", align: "right", cell: (row) => PERCENT.format(row.agreement ?? 0) },
          {
            header: "Cohen’s kappa",
            align: "right",
            cell: ({ kappa }) => kappa?.toFixed(2) ?? "undefined",
          },
        ]}
      />
    </Section>
  );
}
