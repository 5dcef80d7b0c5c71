import { $api, type Schemas } from "@/api/client";
import { coursePath } from "@/app/session";

export type Material = Schemas["Material"];
export type Passage = Schemas["PassageView"];

export const MATERIALS = "/api/v1/courses/{course}/materials";

const WHILE_BUSY_MS = 1000;

export function isBusy({ state }: Material): boolean {
  return state !== "ready" && state !== "failed";
}

export function useMaterials(course: string) {
  return $api.useQuery(
    "get",
    MATERIALS,
    { params: { path: { course } } },
    { refetchInterval: ({ state }) => (state.data?.some(isBusy) ? WHILE_BUSY_MS : false) },
  );
}

export function usePassage(course: string, id: string) {
  return $api.useQuery("get", "/api/v1/courses/{course}/passages/{passage_id}", {
    params: { path: { course, passage_id: id } },
  });
}

export function pageQuery(course: string, id: string, page: number) {
  return $api.queryOptions("get", "/api/v1/courses/{course}/materials/{document_id}/pages/{page}", {
    params: { path: { course, document_id: id, page } },
  });
}

export function apiPath(course: string, rest: string): string {
  return `/api/v1/courses/${encodeURIComponent(course)}/${rest}`;
}

export function readerPath(course: string, id: string, page = 1, passageId?: string): string {
  const marked = passageId ? `&passage=${passageId}` : "";
  return coursePath(course, `materials/${id}?page=${page}${marked}`);
}

export function passagePath(course: string, { document_id, page, id }: Passage): string {
  return readerPath(course, document_id, page, id);
}
