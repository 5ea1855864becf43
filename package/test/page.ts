// A page's script, which is checked against the installed types and then bundled by Vite.
import { type PlanRequest, calculateDicePool, calculatePlan, calculateSvs } from "wartable";

const request: PlanRequest = { backpack: { widget: 3, "speedup-general": "0m" } };
const figures: number[] = [calculateDicePool({ dice: 2 }).all, calculatePlan(request).total, calculateSvs().battle.total];
console.log(figures.join(" "));

// @ts-expect-error: there is no such item.
export const misspelt: PlanRequest = { backpack: { widgets: 3 } };
