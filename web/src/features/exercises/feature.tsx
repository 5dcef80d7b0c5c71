import { Library } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STAFF } from "@/app/feature";

const EditorPage = lazy(() => import("./EditorPage"));

export default defineFeature({
  routes: [
    { path: "bank", page: lazy(() => import("./BankPage")), roles: STAFF },
    { path: "bank/new", page: EditorPage, roles: STAFF },
    { path: "bank/:id", page: EditorPage, roles: STAFF },
  ],
  nav: [{ label: "Exercises", to: "bank", icon: Library, order: 114, roles: STAFF }],
});
