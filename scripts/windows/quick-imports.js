// Every process under Wine loads this first. There it takes a millisecond to ask whether a file
// exists, and Node would spend most of a start on asking that for each import statement.
import { registerHooks } from 'node:module';

registerHooks({
  resolve(specifier, context, next) {
    // The command line is the built one, which is also what the installer has.
    const wanted = specifier.replace(/\/src-main\/cli\/main\.ts$/, '/out/main/cli.js');
    const isPath = context.conditions.includes('import') && /^\.\.?\/.*\.[jt]s$/.test(wanted);
    if (!isPath) return next(wanted, context);
    return { url: new URL(wanted, context.parentURL).href, shortCircuit: true };
  },
});
