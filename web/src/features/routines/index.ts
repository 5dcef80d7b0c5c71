export { outcomeOf } from "./outcomes";
export { type Run, RUNS, useRoutines, useRun } from "./queries";
export { RunChat } from "./RunChat";
