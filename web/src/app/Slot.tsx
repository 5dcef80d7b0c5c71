import { type ComponentType, Suspense } from "react";
import { isOffered, type Slots } from "./feature";
import { sections } from "./registry";
import { useRoles } from "./session";

/** Renders whatever the features have added to this place. */
export function Slot<Name extends keyof Slots>({ name, ...props }: { name: Name } & Slots[Name]) {
  const roles = useRoles();
  return sections
    .filter((section) => section.slot === name && isOffered(section, roles))
    .map((section, index) => {
      const Component = section.component as ComponentType<object>;
      return (
        <Suspense key={index}>
          <Component {...props} />
        </Suspense>
      );
    });
}
