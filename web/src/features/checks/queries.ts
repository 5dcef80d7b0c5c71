import { useQuery } from "@tanstack/react-query";
import { useParams } from "react-router";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";

export function checkQuery(course: string, id: string) {
  return $api.queryOptions(
    "get",
    "/api/v1/courses/{course}/checks/{check_id}",
    { params: { path: { course, check_id: id } } },
    { staleTime: 60_000 },
  );
}

/** The check that the page's address names. */
export function useCheck() {
  const { id = "" } = useParams();
  return useQuery(checkQuery(useCourse().slug, id));
}
