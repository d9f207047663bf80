import { ancestor, child, childElements, lineage, type XmlElement } from '../../xml.ts';
import type { DocumentFile } from '../document.ts';
import { unitFormat, type Parsing } from '../units/unit-format.ts';
import type { ParsedFile, Part } from '../units/unit.ts';
import { drawingPart, drawingUnits, graphicParts, textUnit } from './drawing.ts';
import { mainPart, openPackage, readPart, type Package } from './package.ts';

const isHiddenShape = (element: XmlElement): boolean =>
  lineage(element).some((at) => {
    const properties = at.local === 'cNvPr' ? at : child(childElements(at)[0], 'cNvPr');
    return /^(?:1|true)$/.test(properties?.attributes.hidden ?? '');
  });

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

async function parse(file: DocumentFile, { hidden }: Parsing): Promise<ParsedFile> {
  const source = await openPackage(file);
  const { open, related, referenced } = source;
  const main = mainPart(source, 'ppt');
  const listed = childElements(child(open(main).root, 'sldIdLst'));
  const slides = [...new Set(listed.flatMap((entry) => referenced(main, entry) ?? []))].filter(
    (slide) => hidden || !/^(?:0|false)$/.test(open(slide).root.attributes.show ?? ''),
  );
  const accepts = (element: XmlElement): boolean => hidden || !isHiddenShape(element);
  const isFixedText = (element: XmlElement): boolean => accepts(element) && !isPlaceholder(element);
  const layouts = related(slides, 'slideLayout');
  const parts = [
    ...slides.flatMap((slide) => [
      drawingPart(source, slide, { accepts }),
      ...graphicParts(source, [slide]),
      ...related([slide], 'notesSlide').map((name) => drawingPart(source, name)),
      ...related([slide], 'comments').map((name) => commentsPart(source, name)),
    ]),
    ...[...layouts, ...related(layouts, 'slideMaster')].map((name) =>
      drawingPart(source, name, { isCopy: true, accepts: isFixedText }),
    ),
  ];
  const distinct = new Map(parts.map((part) => [part.name, part]));
  return { parts: [...distinct.values()], pack: source.zip.rewrite };
}

export const PPTX = unitFormat(
  'PowerPoint presentation',
  ['.pptx', '.pptm', '.ppsx', '.potx'],
  parse,
);
