// The W3C's Internationalization Tag Set. A local attribute goes before a global rule, the last
// rule before earlier ones, and all of them before the preset.
import { InputError } from '../../../platform/errors.ts';
import { linePlace } from '../../encoding.ts';
import {
  attribute,
  child,
  childElements,
  descendants,
  textOf,
  type XmlElement,
} from '../../xml.ts';
import type { Rules } from './rules.ts';
import { namespaceOf, selectorOf } from './selectors.ts';

const ITS = 'http://www.w3.org/2005/11/its';
const MAX_RULES = 200;
const MAX_SELECTOR_LENGTH = 1000;

const isIts = (element: XmlElement): boolean =>
  namespaceOf(element, element.name.slice(0, Math.max(0, element.name.indexOf(':')))) === ITS;

function localValue(element: XmlElement, local: string): string | undefined {
  for (const [name, value] of Object.entries(element.attributes)) {
    if (name === local && element.local === 'span' && isIts(element)) return value;
    if (name.endsWith(`:${local}`) && namespaceOf(element, name.split(':')[0]!) === ITS)
      return value;
  }
  return undefined;
}

/** The preset, overridden by what the file says in ITS. Throws an InputError for a rule that cannot be followed. */
export function withIts(preset: Rules, name: string, xml: string, root: XmlElement): Rules {
  if (!xml.includes(ITS)) return preset;
  const refuse = (cause: string, { start }: XmlElement): never => {
    throw new InputError(name, cause, linePlace(xml, start));
  };
  const lists = descendants(root, 'rules').filter(isIts);
  for (const list of lists) {
    const link = attribute(list, 'href');
    if (link) refuse(`its ITS rules are in another file, ${link}. Copy them into this one`, list);
  }
  const parameters = new Map(
    lists
      .flatMap((list) => childElements(list, 'param'))
      .map((x) => [x.attributes.name, `"${textOf(x).slice(0, MAX_SELECTOR_LENGTH)}"`]),
  );
  function globalRules(
    local: string,
  ): (element: XmlElement, attribute?: string) => XmlElement | undefined {
    const rules = lists.flatMap((list) => childElements(list, local));
    if (rules[MAX_RULES])
      refuse(`it is over the limit of ${MAX_RULES} ITS rules of one kind`, rules[MAX_RULES]);
    const selectors = rules.map((rule) => {
      const written = (rule.attributes.selector ?? '')
        .slice(0, 2 * MAX_SELECTOR_LENGTH)
        .replace(/\$([\w.-]+)/g, (all, key: string) => parameters.get(key) ?? all);
      const selector =
        written.length <= MAX_SELECTOR_LENGTH ? selectorOf(written, rule) : undefined;
      const cause = `the ITS selector "${written.slice(0, 200)}" is not read. Use paths of names, with tests of attributes`;
      return selector ?? refuse(cause, rule);
    });
    return (element, attribute) => rules.findLast((_, at) => selectors[at]!(element, attribute));
  }
  const translateRule = globalRules('translateRule');
  const withinTextRule = globalRules('withinTextRule');
  const spaceRule = globalRules('preserveSpaceRule');
  const noteRule = globalRules('locNoteRule');
  const isYes = (value: string | undefined): boolean | undefined =>
    value ? value === 'yes' : undefined;
  return {
    ...preset,
    translate(element) {
      if (lists.includes(element)) return false;
      const value =
        localValue(element, 'translate') ?? translateRule(element)?.attributes.translate;
      return isYes(value) ?? preset.translate(element);
    },
    translateAttribute: (element, name, isKept) =>
      isYes(translateRule(element, name)?.attributes.translate) ??
      preset.translateAttribute?.(element, name, isKept),
    withinText(element) {
      const value =
        localValue(element, 'withinText') ?? withinTextRule(element)?.attributes.withinText;
      return value === 'yes' || value === 'no' || value === 'nested'
        ? value
        : preset.withinText(element);
    },
    preservesSpace(element) {
      const rule = spaceRule(element);
      return rule ? rule.attributes.space === 'preserve' : preset.preservesSpace?.(element);
    },
    notes(element) {
      const note = localValue(element, 'locNote') ?? textOf(child(noteRule(element), 'locNote'));
      return note ? [note.replace(/\s+/g, ' ').trim()] : preset.notes?.(element);
    },
  };
}
