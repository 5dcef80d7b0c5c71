import type { ComponentProps } from "react";
import { Button } from "@/ui";
import { useCardsFromCourse } from "./adding";

export function AddDefinitions(look: Pick<ComponentProps<typeof Button>, "size" | "variant">) {
  return (
    <Button {...look} {...useCardsFromCourse()}>
      Add key definitions
    </Button>
  );
}
