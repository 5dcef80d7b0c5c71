/** Between a recipe and what the editor's fields hold. */

import type { Schemas } from "@/api/client";

export type Recipe = Schemas["Recipe-Output"];

export interface Draft {
  /** Carries what the editor has no field for, such as a template's expected mistakes. */
  recipe: Recipe;
  distractors: string;
  accepted: string;
  /** In per cent. */
  tolerance: string;
  concepts: { id: string; name: string }[];
  forPractice: boolean;
  origin?: string;
}

export const BLANK: Recipe = {
  statement: "",
  answer: "",
  unit: "",
  parameters: "",
  distractors: [],
  accepted: [],
  kind: null,
  form: null,
  tolerance: null,
  hint: "",
  solution: "",
  mistakes: [],
  simpler: null,
  difficulty: 2,
  bloom: 3,
  concepts: [],
  codes: [],
};

export function draftOf(recipe: Recipe, rest: Partial<Draft> = {}): Draft {
  const { distractors, accepted, tolerance } = recipe;
  return {
    recipe,
    distractors: distractors.join("\n"),
    accepted: accepted.join("\n"),
    tolerance: tolerance === null ? "" : String(Number((tolerance * 100).toPrecision(10))),
    concepts: [],
    forPractice: true,
    ...rest,
  };
}

export function recipeOf({ recipe, distractors, accepted, tolerance }: Draft): Recipe {
  const lines = (text: string) => text.split("\n").filter((line) => line.trim());
  return {
    ...recipe,
    distractors: lines(distractors),
    accepted: lines(accepted),
    tolerance: tolerance === "" ? null : Number(tolerance) / 100,
    mistakes: recipe.mistakes.filter(({ answer, hint }) => answer.trim() || hint.trim()),
  };
}
