import { Suspense } from "react";
import { createBrowserRouter, Outlet, type RouteObject, ScrollRestoration } from "react-router";
import { Loading } from "@/ui";
import { Crashed, NotFound } from "./deadEnds";
import type { FeatureRoute } from "./feature";
import { CourseHome, Home, InCourse, Offered, SignedIn } from "./gates";
import { routes } from "./registry";
import { Shell } from "./shell/Shell";

function routesIn(scope: FeatureRoute["scope"]): RouteObject[] {
  return routes
    .filter((route) => (route.scope ?? "course") === scope)
    .map(({ path, roles, page: Page }) => ({
      path,
      element: roles ? (
        <Offered roles={roles}>
          <Page />
        </Offered>
      ) : (
        <Page />
      ),
      errorElement: <Crashed />,
    }));
}

const coursePages: RouteObject = {
  path: "c/:course",
  element: <InCourse />,
  children: [{ index: true, element: <CourseHome /> }, ...routesIn("course")],
};

const signedInPages: RouteObject = {
  element: (
    <SignedIn>
      <Shell />
    </SignedIn>
  ),
  children: [
    { index: true, element: <Home /> },
    coursePages,
    ...routesIn("site"),
    { path: "*", element: <NotFound /> },
  ],
};

export const router = createBrowserRouter([
  {
    element: (
      <Suspense fallback={<Loading />}>
        <Outlet />
        <ScrollRestoration />
      </Suspense>
    ),
    errorElement: <Crashed />,
    children: [...routesIn("public"), signedInPages],
  },
]);
