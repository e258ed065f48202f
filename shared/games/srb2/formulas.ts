/** Works out the recipes of `recipes.ts`. */
import type { Fields, FieldValue } from '../../base/elements';
import { numbersIn, rowsOf, wordsOf } from '../tables/notation';
import { RECIPE_TERMS } from './recipes';

/** What the words of a recipe are for one element. An absent one is 0. */
export type Readings = Fields;

export interface Recipe {
  /** In UDMF. */
  readonly number: number;
  readonly placeInRow: number;
  readonly entries: readonly string[];
  readonly lostWhen: string;
}

/** Keeps a product such as 0.01 x 700 from falling just short of its whole number. */
const NUDGE = 1 + 1e-12;

/** By the binary number. */
export function parseRecipes(table: string): Map<number, Recipe> {
  const recipes = new Map<number, Recipe>();
  for (const {
    cells: [numbers, result, args = '', lostWhen = '0'],
  } of rowsOf(table)) {
    const entries = args
      .split(';')
      .map((entry) => entry.trim())
      .filter(Boolean);
    numbersIn(numbers).forEach((old, placeInRow) => {
      recipes.set(old, {
        number: result === '=' ? old : Number(result),
        placeInRow,
        entries,
        lostWhen,
      });
    });
  }
  return recipes;
}

function factor(word: string, readings: Readings): number {
  if (word.startsWith('!')) return Number(!factor(word.slice(1), readings));
  if (/^-?\d/.test(word)) return Number(word);
  const term = RECIPE_TERMS[word];
  return term ? valueOf(term, readings) : Number(readings[word] ?? 0);
}

function valueOf(formula: string, readings: Readings): number {
  const products = formula
    .split('+')
    .map((term) => wordsOf(term).reduce((product, word) => product * factor(word, readings), 1));
  return Math.trunc(products.reduce((sum, product) => sum + product) * NUDGE);
}

/** The fields that a recipe sets. Those that come to nothing are unset. */
export function follow(recipe: Recipe, given: Readings): { fields: Fields; isWhole: boolean } {
  const readings: Readings = { ...given, n: recipe.placeInRow };
  const fields: Record<string, FieldValue | undefined> = {};
  let [numbers, texts] = [0, 0];
  for (const entry of recipe.entries) {
    if (entry.startsWith('$')) {
      const word = entry.slice(1);
      fields[`stringarg${texts++}`] = /^[A-Z]/.test(word) ? word : readings[word] || undefined;
    } else {
      const [formula, field = `arg${numbers++}`] = entry.split(':').reverse();
      fields[field] = valueOf(formula, readings) || undefined;
    }
  }
  return { fields, isWhole: valueOf(recipe.lostWhen, readings) === 0 };
}
