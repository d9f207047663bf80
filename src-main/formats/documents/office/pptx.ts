import { ancestor, child, childElements, type XmlElement } from '../../xml.ts';
import { unitFormat } from '../units/unit-format.ts';
import type { Part } from '../units/unit.ts';
import { drawingPart, drawingUnits, graphicParts, textUnit } from './drawing.ts';
import {
  mainPart,
  openPackage,
  partsOfType,
  readPart,
  readTree,
  referencedPart,
  relationshipsOf,
} from './package.ts';
import type { Package } from './package.ts';

function isHiddenShape(element: XmlElement): boolean {
  for (let at: XmlElement | undefined = element; at; at = at.parent) {
    const properties = at.local === 'cNvPr' ? at : child(childElements(at)[0], 'cNvPr');
    if (/^(?:1|true)$/.test(properties?.attributes.hidden ?? '')) return true;
  }
  return false;
}

/** On a layout or a master, a placeholder holds only a prompt such as "Click to add a title". */
const isPlaceholder = (element: XmlElement): boolean =>
  child(ancestor(element, 'sp'), 'nvSpPr', 'nvPr', 'ph') !== undefined;

function commentsPart(source: Package, name: string): Part {
  return readPart(source, name, (xml, units) => (element) => {
    const found =
      element.local === 'text' ? [textUnit(element, 'comment')] : drawingUnits(xml, element);
    units.push(...found.map((unit) => ({ ...unit, role: 'comment' })));
    return false;
  });
}

export const PPTX = unitFormat(
  'PowerPoint presentation',
  ['.pptx', '.pptm', '.ppsx', '.potx'],
  async (file, { hidden }) => {
    const source = await openPackage(file);
    const main = mainPart(
      source,
      'presentation',
      'ppt/presentation.xml',
      'a PowerPoint presentation',
    );
    const related = relationshipsOf(source, main);
    const isShown = (slide: string): boolean =>
      !/^(?:0|false)$/.test(readTree(source, slide).attributes.show ?? '');
    const listed = childElements(child(readTree(source, main), 'sldIdLst'));
    const slides = [
      ...new Set(listed.flatMap((entry) => referencedPart(entry, related) ?? [])),
    ].filter((slide) => hidden || isShown(slide));
    const accepts = (element: XmlElement): boolean => hidden || !isHiddenShape(element);
    const ofType = (owners: readonly string[], type: string): string[] =>
      partsOfType(
        owners.flatMap((owner) => relationshipsOf(source, owner)),
        type,
      );

    const layouts = ofType(slides, 'slideLayout');
    const parts = [
      ...slides.flatMap((slide) => [
        drawingPart(source, slide, { accepts }),
        ...graphicParts(source, [slide]),
        ...ofType([slide], 'notesSlide').map((name) => drawingPart(source, name)),
        ...ofType([slide], 'comments').map((name) => commentsPart(source, name)),
      ]),
      ...[...layouts, ...ofType(layouts, 'slideMaster')].map((name) =>
        drawingPart(source, name, {
          isCopy: true,
          accepts: (element) => accepts(element) && !isPlaceholder(element),
        }),
      ),
    ];
    return {
      parts: [...new Map(parts.map((part) => [part.name, part])).values()],
      pack: source.zip.rewrite,
    };
  },
);
