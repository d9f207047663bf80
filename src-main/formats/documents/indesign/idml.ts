import { InputError } from '../../../platform/errors.ts';
import { childElements, descendants, lineage } from '../../xml.ts';
import type { Format } from '../document.ts';
import { RIGHT_TO_LEFT } from '../office/direction.ts';
import { openPackage, readPart } from '../office/package.ts';
import { unitFormat } from '../units/unit-format.ts';
import { inLanguage } from './language.ts';
import { storyUnits } from './story.ts';

/** Stories come in the order of their frames in the spreads, and then those that are anchored in text. */
const STORIES = unitFormat('InDesign document', ['.idml'], async (file, { hidden }) => {
  const source = await openPackage(file);
  if (!source.zip.has('designmap.xml'))
    throw new InputError(file.name, 'it is a zip archive, but not an InDesign document');
  const { root } = source.open('designmap.xml');
  const partsOf = (kind: string): string[] => [
    ...new Set(childElements(root, kind).flatMap(({ attributes }) => attributes.src ?? [])),
  ];
  const hiddenLayers = new Set<string | undefined>(
    childElements(root, 'Layer').flatMap(({ attributes: { Visible, Self = '' } }) =>
      Visible === 'false' ? Self : [],
    ),
  );
  const ranks = new Map<string, number>();
  const shown = new Set<string>();
  for (const spread of [...partsOf('Spread'), ...partsOf('MasterSpread')]) {
    const page = source.open(spread).root;
    for (const frame of [...descendants(page, 'TextFrame'), ...descendants(page, 'TextPath')]) {
      const story = frame.attributes.ParentStory ?? '';
      if (!ranks.has(story)) ranks.set(story, ranks.size);
      const isHidden = lineage(frame).some(
        ({ attributes }) =>
          attributes.Visible === 'false' || hiddenLayers.has(attributes.ItemLayer),
      );
      if (hidden || !isHidden) shown.add(story);
    }
  }
  const stories = partsOf('Story').map((name) => {
    let rank = ranks.size;
    const part = readPart(source, name, (xml, units) => (element) => {
      if (element.name !== 'Story') return false;
      const id = element.attributes.Self ?? '';
      rank = ranks.get(id) ?? rank;
      if (shown.has(id) || !ranks.has(id)) for (const x of storyUnits(xml, element)) units.push(x);
      return true;
    });
    return { part, rank };
  });
  const parts = stories.sort((a, b) => a.rank - b.rank).map(({ part }) => part);
  return { parts, pack: source.zip.rewrite };
});

export const IDML: Format = {
  ...STORIES,
  async write(file, segments, options) {
    const bytes = await STORIES.write(file, segments, options);
    if (bytes === file.bytes) return bytes;
    const turned = segments.filter(({ source }) => RIGHT_TO_LEFT.test(source.text));
    return inLanguage({ name: file.name, bytes }, options.to, 2 * turned.length > segments.length);
  },
};
