/** Any text as an XML id. What a name cannot hold is written `_xHHHH_`, as in SQL/XML and .NET. */
export const encodeId = (id: string): string =>
  id.replace(
    /^[\d.-]|_(?=x[\dA-F]{4})|[^\w.À-ÖØ-öø-ÿ-]/g,
    (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

export const decodeId = (id: string): string =>
  id.includes('_x')
    ? id.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    : id;
