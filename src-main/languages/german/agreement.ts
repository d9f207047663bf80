export { agrees, type Setting } from './agreement/check.ts';
