/** The intake's questions, by the profile's field and then by its value. */
export const QUESTIONS = {
  level: {
    question: "How much of this subject have you met before?",
    label: "Starting point",
    answers: { new: "It is new to me", some: "Some of it", confident: "Most of it" },
  },
  difficulty: {
    question: "How hard should exercises be?",
    label: "Exercises",
    answers: { gentle: "Gentle", balanced: "Balanced", stretching: "Stretching" },
  },
  style: {
    question: "What helps you most with a new idea?",
    label: "Helps most",
    answers: {
      examples: "A worked example",
      questions: "Leading questions",
      theory: "The reasons first",
      pictures: "Pictures and analogies",
    },
  },
} as const;

export type Asked = keyof typeof QUESTIONS;

export const ASKED = Object.keys(QUESTIONS) as Asked[];
