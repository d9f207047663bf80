import { approvalStatusOf, usageOf } from '../../terms/approval.ts';
import type { Concept } from '../../terms/concept.ts';
import { lookupTable } from '../../terms/data-categories.ts';
import { fieldNode, isDate, isTermNote, isUri, type FieldNode, type Ids } from './tbx-fields.ts';

/** Told of each thing that a format cannot hold. */
export type LeaveOut = (what: string) => void;

export type Level = 'concept' | 'language' | 'term';

const EVERYWHERE = 'note source transactionType externalCrossReference';
const CONCEPT_OR_TERM = 'customerSubset projectSubset crossReference';

/** The data categories of TBX-Basic, by the level at which they may stand. */
const CATEGORIES: Record<Level, readonly string[]> = {
  concept: `${EVERYWHERE} ${CONCEPT_OR_TERM} subjectField definition xGraphic`.split(' '),
  language: `${EVERYWHERE} definition xGraphic`.split(' '),
  term: `${EVERYWHERE} ${CONCEPT_OR_TERM} context administrativeStatus partOfSpeech grammaticalGender termType
    geographicalUsage termLocation`.split(/\s+/),
};

const picklist = (values: string, more = {}): ((word: string) => string | undefined) =>
  lookupTable({
    ...Object.fromEntries(values.split(/\s+/).map((x) => [x, x.toLowerCase().replace(/-/g, '')])),
    ...more,
  });

const PICKLISTS = new Map(
  Object.entries({
    administrativeStatus: picklist(`preferredTerm-admn-sts admittedTerm-admn-sts
      deprecatedTerm-admn-sts supersededTerm-admn-sts`),
    partOfSpeech: picklist('noun verb adjective adverb other'),
    grammaticalGender: picklist('masculine feminine neuter other'),
    termType: picklist('fullForm acronym abbreviation shortForm variant', {
      phrase: 'phrase phraseologicalunit',
    }),
    termLocation: picklist(`checkBox comboBox comboBoxElement dialogBox groupBox informativeMessage
      interactiveMessage menuItem progressBar pushButton radioButton slider spinBox tab tableText
      textBox toolTip user-definedType`),
    transactionType: picklist('modification', { origination: 'origination creation' }),
  }),
);

/** The names that other tools and spreadsheets give these categories. */
const categoryOf = picklist(Object.values(CATEGORIES).flat().join(' '), {
  geographicalUsage: 'geographicalusage region',
  customerSubset: 'customersubset customer client',
  projectSubset: 'projectsubset project',
  note: 'note usagenote',
});

/** The target of a link, if TBX-Basic allows it: a web address, or else an id in the file. */
function targetOf({ name, attributes }: FieldNode, ids: Ids): string | undefined {
  const target = attributes.get('target') ?? '';
  const isValid =
    name === 'crossReference'
      ? ids.targets.has(target)
      : /^https?:\/\/./.test(target) && isUri(target);
  return isValid ? target : undefined;
}

function mayStandUnder({ name, value }: FieldNode, head: string): boolean {
  if (head !== 'transactionType') return name === 'source' && /^(definition|context)$/.test(head);
  return name === 'responsibility' || (name === 'date' && isDate(value));
}

/** The fields of one level that TBX-Basic can hold. */
export function basicFields(
  nodes: readonly FieldNode[],
  level: Level,
  ids: Ids,
  omit: LeaveOut,
): FieldNode[] {
  const omitField = (name: string): void => omit(`the field “${name}” of a ${level}`);
  const seen = new Set<string>();
  const kept = nodes.flatMap((node) => {
    const name = /[/@]/.test(node.name) ? '' : (categoryOf(node.name) ?? '');
    const isProperNoun = name === 'partOfSpeech' && node.value === 'properNoun';
    if (isProperNoun) omit('the part of speech “name”, written as noun');
    const value = isProperNoun ? 'noun' : (PICKLISTS.get(name) ?? String)(node.value);
    const isLink = /rossReference$|^xGraphic$/.test(name);
    const target = isLink ? targetOf({ ...node, name }, ids) : undefined;
    const isRepeated = PICKLISTS.has(name) && name !== 'transactionType' && seen.has(name);
    if (
      !CATEGORIES[level].includes(name) ||
      value === undefined ||
      isRepeated ||
      (isLink && !target)
    ) {
      omitField(node.name);
      return [];
    }
    seen.add(name);
    const own = fieldNode(name, value);
    if (target) own.attributes.set('target', target);
    for (const key of node.attributes.keys()) {
      if (!own.attributes.has(key)) omitField(`${name}@${key}`);
    }
    for (const member of node.members) {
      const fits = mayStandUnder(member, name);
      const plain = fieldNode(member.name, member.value);
      if (fits) own.members.push(plain);
      const person = member.name === 'responsibility' ? member.attributes.get('target') : undefined;
      if (person && ids.targets.has(person)) plain.attributes.set('target', person);
      const keys = [...member.attributes.keys()].filter((key) => !plain.attributes.has(key));
      const lost = fits ? keys.map((key) => `@${key}`) : [''];
      for (const part of lost) omitField(`${name}/${member.name}${part}`);
    }
    return own;
  });
  return kept.sort((a, b) => Number(isTermNote(b)) - Number(isTermNote(a)));
}

/**
 * A concept with only its approved terms, since TBX-Basic has no process status and another tool
 * would enforce the others. Undefined if it has none.
 */
export function basicConcept(concept: Concept, omit: LeaveOut): Concept | undefined {
  const terms = concept.terms.flatMap((term) => {
    const status = usageOf(term);
    if (approvalStatusOf(term, concept) !== 'approved') {
      omit('terms that are not approved');
      return [];
    }
    if (status === 'forbidden') omit('the status “forbidden”, written as deprecated');
    return { ...term, status: status === 'forbidden' ? 'deprecated' : status };
  });
  if (terms.length === 0) return undefined;
  if (!concept.doNotTranslate) return { ...concept, terms };
  omit('the flag “do not translate”, written as a note');
  const note = ['Do not translate', concept.note].filter(Boolean).join('\n');
  return { ...concept, terms, note, doNotTranslate: false };
}
