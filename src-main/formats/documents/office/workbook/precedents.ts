// Finds the text cells that must stay as they are for a workbook to compute the same values.
//
// Each formula is followed to its precedents, with the use that it makes of them. Say that A2 holds
// "Open", A3 "Closed", and B2 `=A2`. B2 only shows its precedent, so it keeps nothing.
// `COUNTIF(A:A,"open")` keeps A2, but not A3, whose translation will not match either. `LEN(B2)`
// uses the letters of B2, and through it keeps A2. `COUNTIF(A:A,D1)` keeps D1 and all of column A,
// since the workbook's user may put any of those values into D1.
import type { Formula, Name } from './formula.ts';
import { effectsOf, givesNumber, type Comparison, type Use } from './functions.ts';
import { gridOf, type Area, type Grid } from './grid.ts';
import { anywhere, areasOf, namedAreas, tableColumns } from './ranges.ts';
import type { Cell, Rule, Scope, Workbook } from './workbook.ts';

interface Precedents {
  /** For each text cell that must not change, the formula or rule that needs it. */
  readonly kept: ReadonlyMap<Cell, Rule>;
  /** The formulas whose result may show the text of other cells. */
  readonly showing: ReadonlySet<Rule>;
}

/** Text that a calculation would turn into a number or a date: `1.5`, `12%`, `1 March 2024`. */
const NUMBER_AS_TEXT =
  /^\P{L}*\d\P{L}*$|^\d+\W+\p{L}+\W+\d+$|^\p{L}+\W+\d+\W+\d+$|^[\d:]+ ?[ap]m$/iu;

/** Excel ignores case when it compares, and takes `ß` for `ss`. */
const folded = (text: string): string => text.normalize('NFKC').toUpperCase();

/** The texts that a constant stands for. Undefined if it is not constant, or matches by a pattern. */
function constantsOf(formula: Formula, by: Comparison['by']): string[] | undefined {
  if (formula.kind === 'call' && formula.name === '{') {
    const items = formula.args.map((item) => constantsOf(item, by));
    return items.includes(undefined) ? undefined : (items as string[][]).flat();
  }
  if (formula.kind === 'number') return [];
  if (formula.kind !== 'string') return undefined;
  const sign = by === 'criterion' ? (/^(?:<>|[<>]?=|[<>])/.exec(formula.text)?.[0] ?? '') : '';
  const text = formula.text.slice(sign.length);
  if (text === '') return [];
  if (/^[<>]=?$/.test(sign)) return /\p{L}/u.test(text) ? undefined : [];
  if (by === 'order') return undefined;
  if (by === 'equality' || !/[*?~]/.test(text)) return [text];
  return /^(?:\*+\??|\?\*)\**$/.test(text) ? [] : undefined;
}

export function findPrecedents(workbook: Workbook): Precedents {
  const kept = new Map<Cell, Rule>();
  const showing = new Set<Rule>();
  if (workbook.rules.length === 0) return { kept, showing };

  const texts = workbook.cells.filter(({ text }) => text !== undefined);
  const formulas = workbook.cells.filter(({ rule }) => rule);
  const byText = Map.groupBy(texts, ({ text }) => folded(text!));
  const unkept = {
    letters: gridOf(texts),
    number: gridOf(texts.filter(({ text }) => NUMBER_AS_TEXT.test(text!))),
  };
  const unkeptByText = new Map<string, Grid<Cell>>();
  const unfollowed = { letters: gridOf(formulas), number: gridOf(formulas) };
  const isText = ({ text, cached }: Cell): boolean => (text ?? cached) !== undefined;
  const textual = gridOf(workbook.cells.filter(isText));
  const numeric = gridOf(workbook.cells.filter((cell) => cell.isNumber));
  const followedNames = new Set<string>();
  /** Grows while it is worked through, so that a long chain of formulas needs no deep recursion. */
  const pending = workbook.rules.map((rule): [Formula, Use, Scope, Rule] => [
    rule.formula,
    rule.use,
    rule.scope,
    rule,
  ]);
  let rule: Rule;
  /** The parts of the current formula that have been followed, with their uses. */
  const followed = new Map<Formula, Use[]>();

  function keep(cells: readonly Cell[]): void {
    for (const cell of cells) if (!kept.has(cell)) kept.set(cell, rule);
  }

  function followFormulas(area: Area, use: 'letters' | 'number'): void {
    for (const { rule: own } of unfollowed[use].take(area))
      pending.push([own!.formula, use, own!.scope, rule]);
  }

  function useAreas(areas: readonly Area[], use: Use): void {
    if (use === 'shown' && areas.some((area) => textual.has(area))) showing.add(rule);
    if (use === 'shown' || use === 'ignored') return;
    for (const area of areas) {
      keep(unkept[use].take(area));
      followFormulas(area, use);
    }
  }

  function useName(name: Name, use: Use, scope: Scope): void {
    const key = `${use} ${scope.sheet} ${name.name}`;
    if (use === 'shown') showing.add(rule);
    if (followedNames.has(key)) return;
    followedNames.add(key);
    for (const formula of workbook.names.get(name.name) ?? [])
      pending.push([formula, use, anywhere(scope), rule]);
  }

  /** A formula names a table's columns by the text of their header cells. */
  function keepHeaders(name: Name): void {
    for (const { table, named } of tableColumns(workbook, name)) {
      const { sheet, rows } = table.area;
      for (const at of table.hasHeader ? named : [])
        keep(unkept.letters.take({ sheet, rows: [rows[0], rows[0]], columns: [at, at] }));
    }
  }

  function follow(formula: Formula, use: Use, scope: Scope): void {
    const uses = followed.get(formula) ?? [];
    if (uses.includes(use)) return;
    followed.set(formula, [...uses, use]);
    const areas = areasOf(workbook, formula, scope);
    if (formula.kind === 'name') {
      keepHeaders(formula);
      useName(formula, areas ? 'ignored' : use, scope);
    }
    const isIndirect = formula.kind === 'call' && formula.name === 'INDIRECT';
    const isChoice = isIndirect && rule.isList && formula.args[0]?.kind !== 'string';
    if (areas) useAreas(isChoice ? namedAreas(workbook, scope) : areas, use);
    if (formula.kind !== 'call') return;
    if (areas || formula.name === 'column' || formula.name === 'row') {
      for (const [index, arg] of formula.args.entries()) {
        const inner = isIndirect ? 'letters' : index > 0 ? 'number' : areas ? 'ignored' : use;
        follow(arg, inner, scope);
      }
      return;
    }
    for (const effect of effectsOf(formula)) {
      if ('by' in effect) compare(effect, scope);
      else follow(effect.value, effect.use === 'shown' ? use : effect.use, scope);
    }
  }

  function isNumber(formula: Formula, scope: Scope): boolean {
    const areas = areasOf(workbook, formula, scope);
    if (areas) return areas.some((x) => numeric.has(x)) && !areas.some((x) => textual.has(x));
    if (formula.kind !== 'call') return formula.kind === 'number';
    // A criterion such as `">"&B1`.
    const isSign = (x: Formula): boolean => x.kind === 'string' && /^[<>=]+$/.test(x.text);
    if (formula.name === '&') return formula.args.every((x) => isSign(x) || isNumber(x, scope));
    return givesNumber(formula);
  }

  function keepEqual(values: Formula, constants: readonly string[], scope: Scope): void {
    const areas = areasOf(workbook, values, scope);
    if (!areas) return follow(values, constants.length > 0 ? 'letters' : 'ignored', scope);
    follow(values, 'ignored', scope);
    for (const text of constants.map(folded)) {
      if (!unkeptByText.has(text)) unkeptByText.set(text, gridOf(byText.get(text) ?? []));
      for (const area of areas) {
        keep(unkeptByText.get(text)!.take(area));
        followFormulas(area, 'letters');
      }
    }
  }

  function compare({ values, wanted, by }: Comparison, scope: Scope): void {
    const sides = [values, wanted];
    if (sides.some((side) => isNumber(side, scope))) {
      for (const side of sides) follow(side, by === 'criterion' ? 'number' : 'ignored', scope);
      return;
    }
    const constants = constantsOf(wanted, by);
    if (constants) return keepEqual(values, constants, scope);
    const reversed = by === 'equality' && constantsOf(values, by);
    if (reversed) return keepEqual(wanted, reversed, scope);
    for (const side of sides) follow(side, 'letters', scope);
  }

  for (const [formula, use, scope, cause] of pending) {
    rule = cause;
    followed.clear();
    follow(formula, use, scope);
  }
  return { kept, showing };
}
