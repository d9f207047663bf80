// The lists of ITS rules in a document, and in the files that they link to. A link leads only to a
// file within the document's folder.
import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { InputError } from '../../../platform/errors.ts';
import { linePlace } from '../../encoding.ts';
import { attribute, childElements, descendants, parseXml, textOf } from '../../xml.ts';
import type { XmlElement } from '../../xml.ts';
import { excerpt } from '../faults.ts';
import { namespaceOf } from './selectors.ts';

export const ITS = 'http://www.w3.org/2005/11/its';
const MAX_LINKS = 20;

export interface ParsedXml {
  /** Stands for the file in messages. */
  readonly name: string;
  readonly xml: string;
  readonly root: XmlElement;
}

/** An `its:rules` element, with the values of the parameters that its selectors may name. */
export interface RuleList {
  readonly file: ParsedXml;
  readonly element: XmlElement;
  readonly parameters: ReadonlyMap<string | undefined, string>;
}

export const isIts = (element: XmlElement): boolean =>
  namespaceOf(element, element.name.slice(0, Math.max(0, element.name.indexOf(':')))) === ITS;

export const isRuleList = (element: XmlElement): boolean =>
  element.local === 'rules' && isIts(element);

/** Where a link in the file at this path leads, unless that is outside of the document's folder. */
function pathOf(link: string, from: string): string | undefined {
  const written = unescape(link.trim().replace(/#.*/s, '')).replaceAll('\\', '/');
  const path = posix.join(posix.dirname(from), written);
  return /^\/|[:\p{Cc}]/u.test(written) || /^\.\.(?:\/|$)/.test(path) ? undefined : path;
}

/**
 * The lists in the order in which they apply: linked ones before the list that links to them. `textAt`
 * gives a linked file by its path from the document's folder, or throws an InputError.
 */
export function ruleLists(document: ParsedXml, textAt: (path: string) => string): RuleList[] {
  let links = 0;
  function listsIn(file: ParsedXml, chain: string[], outer: RuleList['parameters']): RuleList[] {
    const { root } = file;
    const elements = [...(chain[0] ? [root] : []), ...descendants(root, 'rules')].filter(
      isRuleList,
    );
    const own = elements
      .flatMap((element) => childElements(element, 'param'))
      .map((x) => [x.attributes.name, textOf(x)] as const);
    const parameters = new Map([...outer, ...own]);
    return elements.flatMap((element) => {
      const list = { file, element, parameters };
      const link = attribute(element, 'href');
      if (!link) return list;
      const refuse = (cause: string): never => {
        const message = `it links to ITS rules in "${excerpt(link, 100)}", but ${cause}`;
        throw new InputError(file.name, message, linePlace(file.xml, element.start));
      };
      const path =
        pathOf(link, chain.at(-1) ?? '') ??
        refuse(
          "only a relative path within the document's folder is followed. Put the rules there",
        );
      if (chain.includes(path)) refuse('the links go round in a circle');
      if (++links > MAX_LINKS) refuse(`that is over the limit of ${MAX_LINKS} links`);
      let xml: string;
      try {
        xml = textAt(path);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return refuse(`that file cannot be used (${error.message})`);
      }
      const name = `${document.name}, ${path}`;
      const linked = listsIn(
        { name, xml, root: parseXml(xml, name) },
        [...chain, path],
        parameters,
      );
      return linked.length > 0 ? [...linked, list] : refuse('that file has none');
    });
  }
  return listsIn(document, [], new Map());
}
