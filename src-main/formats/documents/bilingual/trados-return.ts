import { childElements, descendants, textOf, type XmlElement } from '../../xml.ts';
import { canonicalLanguage } from '../../../text/language.ts';
import { attributesEdit, splice, whole, type Edit } from '../splice.ts';

/**
 * The project file of a return package. It keeps the languages that `isKept`, and of the tasks only
 * the translator's own in them. Like one that Trados writes, it has no automatic tasks, reports or
 * termbase settings.
 */
export function returnProject(
  xml: string,
  root: XmlElement,
  isKept: (language: string | undefined) => boolean,
): string {
  const isOther = (code = ''): boolean => !isKept(canonicalLanguage(code));
  const all = (local: string): XmlElement[] => descendants(root, local);
  const files = all('LanguageFile').filter(({ attributes }) => isOther(attributes.LanguageCode));
  const fileIds = new Set(files.map(({ attributes }) => attributes.Guid));
  const isOfOther = ({ attributes }: XmlElement): boolean =>
    fileIds.has(attributes.LanguageFileGuid ?? '');
  const tasks = all('ManualTask').filter((task) => {
    const own = descendants(task, 'TaskFile');
    return own.length > 0 && own.every(isOfOther);
  });
  const taskIds = new Set(
    [...tasks, ...all('AutomaticTask')].map(({ attributes }) => attributes.Guid),
  );
  const dropped = [
    ...files,
    ...tasks,
    ...all('AutomaticTask'),
    ...all('TermbaseConfiguration'),
    ...all('Reports').flatMap((reports) => childElements(reports)),
    ...[...all('TaskFile'), ...all('OutputFile')].filter(isOfOther),
    ...all('TaskRef').filter(({ attributes }) => taskIds.has(attributes.TaskGuid ?? '')),
    ...all('LanguageDirection').filter(({ attributes }) => isOther(attributes.TargetLanguageCode)),
    ...all('SpecificTargetLanguages').flatMap((list) =>
      childElements(list).filter((x) => isOther(textOf(x))),
    ),
  ];
  const edits = dropped.map((element): Edit => {
    const indent = /\s*$/.exec(xml.slice(Math.max(0, element.start - 100), element.start))![0];
    return { ...whole(element), start: element.start - indent.length, text: '' };
  });
  return splice(xml, [attributesEdit(xml, root, { PackageType: 'ReturnPackage' }), ...edits]);
}
