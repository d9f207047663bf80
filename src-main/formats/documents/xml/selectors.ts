// The part of XPath that the selectors of ITS rules use: paths of names, with tests of attributes and of relatives.
import { childElements, lineage, type XmlElement } from '../../xml.ts';

/** Whether a selector takes an element or, if a name is given, that attribute of it. */
export type Selector = (element: XmlElement, attribute?: string) => boolean;

const NAME = String.raw`(?:[\p{L}_][\p{L}\d_.-]*:)?(?:[\p{L}_][\p{L}\d_.-]*|\*)`;
const STEP = new RegExp(String.raw`(//?)(@?)(${NAME})((?:\[[^\]]*\])*)`, 'guy');
const TEST = new RegExp(
  String.raw`^(not\s*\()?\s*@(${NAME})\s*(?:(!?=)\s*(?:'([^']*)'|"([^"]*)"))?\s*\)?$`,
  'u',
);

const RELATIVE = new RegExp(
  String.raw`^(not\s*\()?\s*(?:(self|child|parent|ancestor|ancestor-or-self)::)?(${NAME})\s*\)?$`,
  'u',
);

/** The namespace that a prefix has at an element. */
export function namespaceOf(element: XmlElement, prefix: string): string {
  const name = prefix ? `xmlns:${prefix}` : 'xmlns';
  return lineage(element).find(({ attributes }) => name in attributes)?.attributes[name] ?? '';
}

const split = (name: string): [prefix: string, local: string] => [
  name.slice(0, Math.max(0, name.indexOf(':'))),
  name.slice(name.indexOf(':') + 1),
];

function attributeTest(written: string): Selector | undefined {
  const [all, not, name = '', operator, single, value = single] = TEST.exec(written.trim()) ?? [];
  if (!all) return undefined;
  return ({ attributes }, attribute) =>
    !not ===
    (!attribute &&
      name in attributes &&
      (!operator || (attributes[name] === value) === (operator === '=')));
}

function nameTest(name: string, rule: XmlElement): Selector {
  const [prefix, local] = split(name);
  const namespace = prefix && namespaceOf(rule, prefix);
  return (element, attribute) => {
    const [ownPrefix, ownLocal] = split(attribute ?? element.name);
    if (local !== '*' && local !== ownLocal) return false;
    const own = attribute && !ownPrefix ? '' : namespaceOf(element, ownPrefix);
    return name === '*' || own === namespace;
  };
}

/** The elements on an axis. The parent of an attribute is the element that has it. */
function relativesOf(axis: string, element: XmlElement, attribute?: string): XmlElement[] {
  if (axis === 'self') return attribute ? [] : [element];
  if (axis === 'child') return attribute ? [] : childElements(element);
  const above = lineage(attribute || axis === 'ancestor-or-self' ? element : element.parent);
  return axis === 'parent' ? above.slice(0, 1) : above;
}

function relativeTest(written: string, rule: XmlElement): Selector | undefined {
  const [all, not, axis = 'child', name = ''] = RELATIVE.exec(written.trim()) ?? [];
  if (!all) return undefined;
  const isNamed = nameTest(name, rule);
  return (element, attribute) =>
    !not === relativesOf(axis, element, attribute).some((relative) => isNamed(relative));
}

function pathOf(path: string, rule: XmlElement): Selector | undefined {
  const found = [...path.matchAll(STEP)];
  if (!path || found.map(([step]) => step).join('') !== path) return undefined;
  // Each step narrows the one before it. Undefined stands for the document.
  let matches = (element: XmlElement | undefined, attribute?: string): boolean =>
    !element && !attribute;
  for (const [, axis, isAttribute, name = '', predicates = ''] of found) {
    const tests = [...predicates.matchAll(/\[([^\]]*)\]/g)]
      .flatMap(([, predicate]) => predicate!.split(/\sand\s/))
      .map((test) => attributeTest(test) ?? relativeTest(test, rule));
    if (tests.includes(undefined)) return undefined;
    tests.unshift(nameTest(name, rule));
    const before = matches;
    const above = new Map<XmlElement | undefined, boolean>();
    const follows = (parent: XmlElement | undefined): boolean => {
      if (!above.has(parent))
        above.set(parent, before(parent) || (axis === '//' && !!parent && follows(parent.parent)));
      return above.get(parent)!;
    };
    matches = (element, attribute) => {
      if (!element || !isAttribute !== !attribute) return false;
      const passes = tests.every((test) => test!(element, attribute));
      return passes && follows(attribute ? element : element.parent);
    };
  }
  return matches;
}

/** Undefined if the selector is beyond this part of XPath. Its prefixes are those of the rule. */
export function selectorOf(written: string, rule: XmlElement): Selector | undefined {
  const paths = written.split('|').map((path) => pathOf(path.trim(), rule));
  if (paths.includes(undefined)) return undefined;
  return (element, attribute) => paths.some((path) => path!(element, attribute));
}
