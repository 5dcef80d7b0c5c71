import { Navigate, useParams } from "react-router";
import { useCourse } from "@/app/session";
import { Loaded, Page } from "@/ui";
import { passagePath, usePassage } from "./queries";
import { Withdrawn } from "./Withdrawn";

/** A passage's own address, which stays right when the passage moves to another page. */
export default function PassagePage() {
  const { slug } = useCourse();
  const query = usePassage(slug, useParams().id ?? "");
  return (
    <Page title="Source" width="text">
      <Withdrawn error={query.error}>
        <Loaded query={query}>
          {(passage) => <Navigate replace to={passagePath(slug, passage)} />}
        </Loaded>
      </Withdrawn>
    </Page>
  );
}
