import { UsersRound } from "lucide-react";
import { lazy } from "react";
import { defineFeature } from "@/app/feature";

export default defineFeature({
  routes: [
    { scope: "public", path: "sign-in", page: lazy(() => import("./SignInPage")) },
    { scope: "public", path: "first-password", page: lazy(() => import("./FirstPasswordPage")) },
    { scope: "site", path: "account", page: lazy(() => import("./AccountPage")) },
    {
      scope: "site",
      path: "admin/users",
      page: lazy(() => import("./UsersPage")),
      roles: ["admin"],
    },
  ],
  nav: [
    {
      scope: "site",
      label: "Users",
      to: "admin/users",
      icon: UsersRound,
      order: 210,
      roles: ["admin"],
    },
  ],
});
