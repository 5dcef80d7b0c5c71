import type { Schemas } from "@/api/client";

const ORIGINS = {
  definition: "Definition",
  mistake: "From your mistake",
  model: "Written by the model",
  own: "Your own",
};

export function cardFacts({ origin, concept }: Schemas["CardView"]): string {
  return [ORIGINS[origin], concept?.name].filter(Boolean).join(" · ");
}
