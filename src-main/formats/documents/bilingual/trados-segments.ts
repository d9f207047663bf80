import { child, descendants, prefixOf, textOf, type XmlElement } from '../../xml.ts';
import { content, insertion, splice, whole, type Edit } from '../splice.ts';
import { isTranslatable } from './xliff-inline.ts';

/**
 * Trados converts a file first and segments it later, so the copy in a project's source folder has
 * no segments yet. Gives such a file with one segment a paragraph, and undefined for any other.
 */
export function withSegments(xml: string, root: XmlElement, sdl: string): string | undefined {
  if (/\smtype\s*=\s*["']seg["']/.test(xml)) return undefined;
  const units = descendants(root, 'trans-unit').filter(
    (unit) => isTranslatable(unit) && textOf(child(unit, 'source')).trim() !== '',
  );
  const edits = units.flatMap((unit, index): Edit[] => {
    const [source, segmented] = [child(unit, 'source')!, child(unit, 'seg-source')];
    const target = child(unit, 'target');
    const x = prefixOf(source);
    const marked = (name: string, holder: XmlElement): string => {
      const { start, end } = content(holder);
      const mark = `<${x}mrk mtype="seg" mid="${index + 1}">${xml.slice(start, end)}</${x}mrk>`;
      return `<${x}${name}>${mark}</${x}${name}>`;
    };
    const definitions = `<${sdl}seg-defs><${sdl}seg id="${index + 1}"/></${sdl}seg-defs>`;
    return [
      { ...whole(segmented ?? insertion(source.end, '')), text: marked('seg-source', source) },
      ...(target ? [{ ...whole(target), text: marked('target', target) }] : []),
      ...(child(unit, 'seg-defs') ? [] : [insertion(unit.contentEnd, definitions)]),
    ];
  });
  return edits.length > 0 ? splice(xml, edits) : undefined;
}
