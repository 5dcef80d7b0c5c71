import { Layers } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STUDENT } from "@/app/feature";

export default defineFeature({
  routes: [{ path: "cards", page: lazy(() => import("./CardsPage")) }],
  nav: [{ label: "Cards", to: "cards", icon: Layers, order: 60, roles: STUDENT }],
  sections: [
    {
      slot: "concept-panel",
      order: 40,
      component: lazy(() => import("./AddForConcept")),
      roles: STUDENT,
    },
  ],
});
