import { queryOptions } from "@tanstack/react-query";
import { createContext, use } from "react";
import { $api, api, type Schemas, unwrap } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { type Role, STAFF } from "./feature";

export type User = Schemas["Account"];

export type Course = Schemas["CourseView"] & {
  isStaff: boolean;
  /** The address of one of the course's pages. */
  path: (page?: string) => string;
};

/** The signed-in user, or null. */
export const userQuery = queryOptions({
  queryKey: ["get", "/api/v1/me"],
  queryFn: () =>
    unwrap(api.GET("/api/v1/me")).catch((error: unknown) => {
      if (hasStatus(error, 401)) return null;
      throw error;
    }),
  staleTime: 60_000,
});

export function useCourses() {
  return $api.useQuery("get", "/api/v1/courses", undefined, {
    select: toCourses,
    staleTime: 60_000,
  });
}

export function coursePath(slug: string, page?: string): string {
  return `/c/${encodeURIComponent(slug)}${page ? `/${page}` : ""}`;
}

function toCourses(views: Schemas["CourseView"][]): Course[] {
  return views.map((view) => ({
    ...view,
    isStaff: STAFF.includes(view.role),
    path: (page) => coursePath(view.slug, page),
  }));
}

export const UserContext = createContext<User | undefined>(undefined);
export const CourseContext = createContext<Course | undefined>(undefined);

export function useUser(): User {
  const user = use(UserContext);
  if (!user) throw new Error("useUser is for pages that need a sign-in.");
  return user;
}

export function useCourse(): Course {
  const course = use(CourseContext);
  if (!course) throw new Error("useCourse is for the pages of a course.");
  return course;
}

export function rolesOf(user: User, course?: Course): Role[] {
  const roles: Role[] = course ? [course.role] : [];
  if (user.is_admin) roles.push("admin");
  if (user.is_researcher) roles.push("researcher");
  return roles;
}

export function useRoles(): Role[] {
  return rolesOf(useUser(), use(CourseContext));
}
