// The parts that every new Office file needs (ECMA-376, part 2: Open Packaging Conventions).

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SCHEMAS = 'http://schemas.openxmlformats.org';
export const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;

type TypedPaths = readonly (readonly [type: string, path: string])[];

/** A relationships part. The ids are rId1, rId2 and so on. */
export function relationshipsPart(targets: TypedPaths): string {
  const all = targets.map(
    ([type, path], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${type}" Target="${path}"/>`,
  );
  return `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${all.join('')}</Relationships>`;
}

/** The list of content types, for the parts in one folder that are written in one markup language. */
export function contentTypesPart(folder: string, language: string, parts: TypedPaths): string {
  const overrides = parts.map(
    ([type, path]) =>
      `<Override PartName="/${folder}/${path}" ContentType="application/vnd.openxmlformats-officedocument.${language}.${type}+xml"/>`,
  );
  return (
    `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
    `<Default Extension="xml" ContentType="application/xml"/>${overrides.join('')}</Types>`
  );
}

/** The name of a spreadsheet's column, counted from 1: `A`, `Z`, `AA`. */
export const columnName = (column: number): string =>
  column > 0
    ? columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26))
    : '';
