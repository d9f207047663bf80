/**
 * electron-builder signs and notarises by itself when it finds its variables. This removes those
 * that a workflow has set to nothing, and gives the options for Azure's signing, which has none.
 * @param {NodeJS.ProcessEnv} env
 */
export function prepareSigning(env) {
  for (const [name, value] of Object.entries(env)) {
    if (value === '' && /^(?:(?:WIN_)?CSC|APPLE|AZURE)_/.test(name)) delete env[name];
  }
  const {
    AZURE_SIGNING_ENDPOINT: endpoint,
    AZURE_SIGNING_ACCOUNT: codeSigningAccountName,
    AZURE_SIGNING_PROFILE: certificateProfileName,
    AZURE_SIGNING_PUBLISHER: publisherName,
  } = env;
  if (!endpoint) return {};
  if (!codeSigningAccountName || !certificateProfileName || !publisherName) {
    throw new Error(
      'Set AZURE_SIGNING_ACCOUNT, AZURE_SIGNING_PROFILE and AZURE_SIGNING_PUBLISHER.',
    );
  }
  const options = { endpoint, codeSigningAccountName, certificateProfileName, publisherName };
  return { win: { azureSignOptions: options } };
}
