// The W3C's Internationalization Tag Set. A local attribute goes before a global rule, the last
// rule before earlier ones, and all of them before the preset.
import { InputError } from '../../../platform/errors.ts';
import { linePlace } from '../../encoding.ts';
import { child, childElements, textOf, type XmlElement } from '../../xml.ts';
import type { LinkedFiles } from '../document.ts';
import { isIts, isRuleList, ITS, ruleLists, type ParsedXml, type RuleList } from './its-lists.ts';
import type { Rules } from './rules.ts';
import { namespaceOf, selectorOf, type Selector } from './selectors.ts';

const MAX_RULES = 200;
const MAX_SELECTOR_LENGTH = 1000;

function localValue(element: XmlElement, local: string): string | undefined {
  for (const [name, value] of Object.entries(element.attributes)) {
    if (name === local && element.local === 'span' && isIts(element)) return value;
    if (name.endsWith(`:${local}`) && namespaceOf(element, name.split(':')[0]!) === ITS)
      return value;
  }
  return undefined;
}

function refuse(cause: string, { file }: RuleList, { start }: XmlElement): never {
  throw new InputError(file.name, cause, linePlace(file.xml, start));
}

function selectorIn(list: RuleList, rule: XmlElement): Selector {
  const written = (rule.attributes.selector ?? '')
    .slice(0, 2 * MAX_SELECTOR_LENGTH)
    .replace(/\$([\w.-]+)/g, (all, key: string) => {
      const value = list.parameters.get(key)?.slice(0, MAX_SELECTOR_LENGTH);
      return value === undefined ? all : `"${value}"`;
    });
  const selector = written.length <= MAX_SELECTOR_LENGTH ? selectorOf(written, rule) : undefined;
  const cause = `the ITS selector "${written.slice(0, 200)}" is not read. Use paths of names, with tests of attributes, parents, ancestors or children`;
  return selector ?? refuse(cause, list, rule);
}

/** The preset, overridden by what the file says in ITS. Throws an InputError for a rule that cannot be followed. */
export function withIts(preset: Rules, document: ParsedXml, linked: LinkedFiles = {}): Rules {
  if (!document.xml.includes(ITS)) return preset;
  const lists = ruleLists(document, (path) => {
    if (Object.hasOwn(linked, path)) return linked[path]!;
    throw new InputError(path, 'it was not read with the document');
  });
  function globalRules(
    local: string,
  ): (element: XmlElement, attribute?: string) => XmlElement | undefined {
    const rules = lists.flatMap((list) =>
      childElements(list.element, local).map((rule) => [list, rule] as const),
    );
    if (rules[MAX_RULES])
      refuse(`it is over the limit of ${MAX_RULES} ITS rules of one kind`, ...rules[MAX_RULES]);
    const selectors = rules.map(([list, rule]) => selectorIn(list, rule));
    return (element, attribute) =>
      rules.findLast((_, at) => selectors[at]!(element, attribute))?.[1];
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
      if (element.parent && isRuleList(element)) return false;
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
