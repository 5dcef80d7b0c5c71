import { MessageCircleHeart, UsersRound } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STAFF, STUDENT } from "@/app/feature";

export default defineFeature({
  routes: [
    { path: "reflect", page: lazy(() => import("./ReflectPage")) },
    { path: "reflect/:id", page: lazy(() => import("./ReflectionPage")) },
    { path: "teams", page: lazy(() => import("./CoachPage")), roles: STAFF },
  ],
  nav: [
    { label: "Reflect", to: "reflect", icon: MessageCircleHeart, order: 65, roles: STUDENT },
    { label: "Teams", to: "teams", icon: UsersRound, order: 135, roles: STAFF },
  ],
});
