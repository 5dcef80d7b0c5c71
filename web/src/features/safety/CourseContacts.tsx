import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { formatList } from "@/lib/format";
import { Loaded, Section } from "@/ui";
import { ContactList } from "./ContactList";

const PATH = "/api/v1/courses/{course}/safety-contacts";

export default function CourseContacts() {
  const path = { course: useCourse().slug };
  const query = $api.useQuery("get", PATH, { params: { path } });
  const onSuccess = () => query.refetch();
  const add = $api.useMutation("post", PATH, { meta: { inline: true }, onSuccess });
  const remove = $api.useMutation("delete", `${PATH}/{contact_id}`, { onSuccess });
  return (
    <Section
      title="Safety contacts"
      lead="The teachers are told when a message may mean that a student is at risk. Add someone who does not teach or coach them, such as a counsellor."
    >
      <Loaded query={query}>
        {({ everyone, added }) => (
          <>
            <p className="mb-4 text-[0.9375rem]">Told now: {formatList(everyone) || "nobody"}.</p>
            <ContactList
              people={added}
              adding={add}
              onAdd={(login, onSuccess) =>
                add.mutate({ params: { path }, body: { login } }, { onSuccess })
              }
              onRemove={(id) => remove.mutate({ params: { path: { ...path, contact_id: id } } })}
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}
