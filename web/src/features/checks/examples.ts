export const EXAMPLES = [
  {
    name: "An equation",
    problem: "Solve 3(x + 2) = 21",
    working: "3(x + 2) = 21\n3x + 2 = 21\n3x = 19\nx = 19/3",
  },
  {
    name: "A quadratic",
    problem: "Solve x^2 - 7x + 12 = 0",
    working: "x^2 - 7x + 12 = 0\n(x - 3)(x - 4) = 0\nx = 3 or x = 4",
  },
  {
    name: "A derivative",
    problem: "Differentiate y = (3x + 1)^4",
    working: "y = (3x + 1)^4\ndy/dx = 4(3x + 1)^3",
  },
  {
    name: "An integral",
    problem: "Find the integral of 6x^2 - 4x with respect to x",
    working: "∫ (6x^2 - 4x) dx = 6x^3/3 - 4x^2/2 + C\n= 2x^3 - 2x^2 + C",
  },
];
