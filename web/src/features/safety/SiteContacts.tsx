import { $api } from "@/api/client";
import { Loaded, Section } from "@/ui";
import { ContactList } from "./ContactList";

const PATH = "/api/v1/safety/contacts";

export default function SiteContacts() {
  const query = $api.useQuery("get", PATH);
  const onSuccess = () => query.refetch();
  const add = $api.useMutation("post", PATH, { meta: { inline: true }, onSuccess });
  const remove = $api.useMutation("delete", `${PATH}/{contact_id}`, { onSuccess });
  return (
    <Section
      title="Safety contacts"
      lead="These people see the safety concerns of every course, beside its teachers, who cannot remove them."
    >
      <Loaded query={query}>
        {(people) => (
          <ContactList
            people={people}
            adding={add}
            onAdd={(login, onSuccess) => add.mutate({ body: { login } }, { onSuccess })}
            onRemove={(id) => remove.mutate({ params: { path: { contact_id: id } } })}
          />
        )}
      </Loaded>
    </Section>
  );
}
